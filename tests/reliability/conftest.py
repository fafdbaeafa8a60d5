import pytest

from fingerpost.demo.server import running_server
from tests.support.api import new_key


@pytest.fixture
def admin(db):
    return new_key(db, "admin")


@pytest.fixture
def serving(db, home):
    """Starts a real server on the test's database."""
    return lambda *arguments: running_server(home, arguments, {"FINGERPOST_DATABASE_URL": db.url})
