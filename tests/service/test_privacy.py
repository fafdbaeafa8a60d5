import subprocess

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
    for path in home.glob("*.db*"):  # Read by another process, or SQLite would lose its locks.
        assert b"private-phone" not in subprocess.check_output(["cat", path])
    assert client.get("/me", headers=key).status_code == 401
    assert (history(client), len(client.get("/survey").json()["scans"])) == (others, 1)
    assert client.delete("/devices?device=private-phone").status_code == 404
