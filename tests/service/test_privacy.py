import subprocess

import pytest
from fastapi.testclient import TestClient

from fingerpost.api.app import create_app
from fingerpost.clock import DAY_MS, now_ms
from fingerpost.service.locating import privacy
from fingerpost.store.schema import metadata
from tests.support.api import history, new_key, post
from tests.support.corridor import scan
from tests.support.waiting import eventually


def everything(db):
    with db.read() as tx:
        return str([tx.execute(table.select()).all() for table in metadata.sorted_tables])


def on_disk(home):
    """Read by another process, or SQLite would lose its locks."""
    return b"".join(subprocess.check_output(["cat", path]) for path in home.glob("*.db*"))


def test_a_server_forgets_scans_after_90_days_but_never_the_survey(client, db, model_id):
    post(client, *[scan(0)] * 700, device="departed")
    post(client, scan(0, rp="rp0"))
    with db.write() as tx:
        tx.exec_driver_sql(f"UPDATE scans SET received_ms = {now_ms() - 91 * DAY_MS}")
    kept = post(client, scan(1, time="2019-01-01T00:00:00Z"))  # Old, but only just received.

    with TestClient(create_app(db.url)):
        eventually(lambda: "departed" not in everything(db))
    assert history(client) == kept
    assert len(client.get("/survey").json()["scans"]) == 1


def test_zero_days_means_for_ever(client, db, monkeypatch):
    post(client, scan(0))
    monkeypatch.setenv(privacy.RETENTION_VARIABLE, "0")
    privacy.chore(db).step()
    assert len(history(client)) == 1


def test_an_erased_device_leaves_no_trace_but_the_map(client, db, model_id, home):
    key = new_key(db, "surveyor")
    post(client, *[scan(0)] * 600, scan(0, rp="rp0"), device="private-phone", headers=key)
    others = post(client, scan(1))
    assert client.delete("/devices?device=private-phone").status_code == 204
    assert "private-phone" not in everything(db)
    assert b"private-phone" not in on_disk(home)
    assert client.get("/me", headers=key).status_code == 401
    assert (history(client), len(client.get("/survey").json()["scans"])) == (others, 1)
    assert client.delete("/devices?device=private-phone").status_code == 404


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_an_erasure_beside_a_long_read_is_finished_afterwards(client, db, model_id, home, caplog):
    post(client, scan(0), device="private-phone")
    with db.read() as export:
        export.exec_driver_sql("SELECT * FROM scans").all()
        privacy.erase_device(db, "default", "private-phone")
        assert "write-ahead log" in caplog.text
        assert post(client, scan(0))[0]["status"] == "ok"
    assert b"private-phone" in on_disk(home)
    privacy.chore(db).step()
    assert b"private-phone" not in on_disk(home)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_removed_site_leaves_nothing_on_disk(client, home):
    client.post("/sites", json={"name": "annexe"})
    post(client, scan(0), device="private-phone", params={"site": "annexe"})
    assert client.delete("/sites?site=annexe").status_code == 204
    assert b"private-phone" not in on_disk(home)


def test_a_trickle_of_expiring_scans_does_not_keep_a_departed_device(client, db):
    post(client, scan(0), device="departed")
    assert not privacy.expire(db, now_ms() + 1)
    assert "departed" not in everything(db)
