import io
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest
from PIL import Image

from fingerpost.demo.server import running_server
from fingerpost.service import sites
from fingerpost.service.access import keys
from fingerpost.service.surveying import floors
from fingerpost.site.access import Role
from fingerpost.store.database import Database, sqlite_url
from fingerpost.store.migrate import open_database
from tests.console.browser import Console, chromium
from tests.support import corridor
from tests.support.api import bearer, install


@dataclass
class Site:
    """A site of its own on the server that these tests share."""

    name: str
    url: str
    home: Path
    db: Database

    def key(self, role="admin"):
        return keys.create(self.db, Role(role), self.name)

    def client(self, key=None):
        headers, query = bearer(key or self.key()), {"site": self.name}
        return httpx.Client(
            base_url=self.url, headers=headers, params=query, timeout=60, trust_env=False
        )


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("console")
    with running_server(home) as running:
        db = open_database(sqlite_url(home))
        yield running, home, db
        db.close()


@pytest.fixture
def site(server, request):
    running, home, db = server
    sites.ensure(db, request.node.name)
    return Site(request.node.name, running.url, home, db)


@pytest.fixture
def admin(site):
    with site.client() as client:
        yield client


@pytest.fixture
def planned(site):
    """The corridor's model on a plan that spans x from −2 to 18, and y from −5 to 5."""
    image = io.BytesIO()
    Image.new("RGB", (400, 200), "white").save(image, "png")
    floors.set_plan(site.db, site.name, "1", image.getvalue(), 20, (-2, -5))
    return install(site.db, corridor.model(), site.name)


@pytest.fixture(scope="module")  # Playwright's event loop must be gone before other tests run.
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def url(site):
    return site.url


@pytest.fixture
def console(browser, url):
    """Fails its test if the browser logged anything, or asked anyone but the server."""
    opened = Console(browser, url)
    yield opened
    complaints = list(opened.complaints)
    opened.page.context.close()
    assert complaints == []
    assert all(address.removeprefix("blob:").startswith(opened.url) for address in opened.addresses)
