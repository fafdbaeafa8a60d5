"""What any release stored opens whole in this one, and gives the same fixes."""

import gzip
import json
import math
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from fingerpost.api.app import create_app
from fingerpost.service.locating import privacy
from fingerpost.store.backup import restore
from fingerpost.store.database import SQLITE_FILE, sqlite_url
from tests.support.api import bearer, post

FORMATS = Path(__file__).parent.glob("format-*")
pytestmark = pytest.mark.parametrize("folder", sorted(FORMATS), ids=lambda folder: folder.name)


@pytest.fixture
def expected(folder):
    return json.loads(gzip.decompress((folder / "expected.json.gz").read_bytes()))


def assert_same_fixes(fixes, earlier):
    for fix, old in zip(fixes, earlier, strict=True):
        for field in "status", "rp", "floor", "x", "y", "radius", "confidence":
            assert fix[field] == pytest.approx(old[field], abs=0.02), field


def assert_holds(now, then):
    """Later releases may add fields, but change none."""
    if isinstance(then, dict):
        for field in then:
            assert_holds(now[field], then[field])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then


def test_the_database_opens_and_its_device_is_tracked(folder, expected, tmp_path, monkeypatch):
    monkeypatch.setenv(privacy.RETENTION_VARIABLE, "0")
    (tmp_path / SQLITE_FILE).write_bytes(gzip.decompress((folder / "database.gz").read_bytes()))
    with TestClient(create_app(sqlite_url(tmp_path)), headers=bearer(expected["key"])) as client:
        for path, listing in expected["listings"].items():
            assert_holds(client.get(path).json(), listing)
        assert_holds(post(client, *expected["walk"][:5]), expected["logged"])
        # The filter may improve, so these need only be as near the old fixes as those claimed.
        for fix, old in zip(post(client, *expected["walk"][5:]), expected["tracked"], strict=True):
            assert math.dist((fix["x"], fix["y"]), (old["x"], old["y"])) < old["radius"] / 2


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_the_model_file_uploads(folder, expected, client):
    uploaded = client.post("/models", content=(folder / "floor.model").read_bytes()).json()
    client.post(f"/models/{uploaded['id']}/activate")
    fixes = [client.post("/locate", json=scan).json() for scan in expected["walk"]]
    assert_same_fixes(fixes, expected["lone"])


def test_the_database_restores_as_a_backup(folder, expected, db, tmp_path, monkeypatch):
    monkeypatch.setenv(privacy.RETENTION_VARIABLE, "0")
    (tmp_path / "backup").write_bytes(gzip.decompress((folder / "database.gz").read_bytes()))
    restore(db, tmp_path / "backup", replace=False)
    with TestClient(create_app(db.url), headers=bearer(expected["key"])) as client:
        for path, listing in expected["listings"].items():
            assert_holds(client.get(path).json(), listing)
