import os

import pytest
from click.testing import CliRunner
from fastapi.testclient import TestClient
from hypothesis import settings

from fingerpost.api.app import create_app
from fingerpost.cli.main import main
from fingerpost.store.database import configured_url
from fingerpost.store.migrate import open_database
from tests.support import corridor
from tests.support.api import install, new_key
from tests.support.postgres import Postgres

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail if any test is skipped.")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def _away_from_real_data(tmp_path_factory):
    os.environ["FINGERPOST_HOME"] = str(tmp_path_factory.mktemp("home"))
    os.environ.pop("FINGERPOST_DATABASE_URL", None)


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FINGERPOST_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, home):
    if request.param == "sqlite":
        return configured_url()
    return request.getfixturevalue("postgres").new_database_url()


@pytest.fixture
def db(database_url):
    database = open_database(database_url)
    yield database
    database.close()


@pytest.fixture
def client(db):
    """An admin of a server whose site is empty."""
    with TestClient(create_app(db.url), headers=new_key(db, "admin")) as client:
        yield client


@pytest.fixture
def model_id(db):
    """The corridor's model, active on the default site."""
    return install(db, corridor.model())


@pytest.fixture
def fingerpost(home, tmp_path, monkeypatch):
    """Runs a command in a scratch folder, and checks its exit status."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0, **given):
        words = list(map(str, arguments))
        result = CliRunner().invoke(main, words, catch_exceptions=False, **given)
        assert result.exit_code == status, result.output
        return result

    return run
