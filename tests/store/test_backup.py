import pytest

from fingerpost.demo.plan import plan_png
from fingerpost.errors import ConflictError, FingerpostError
from fingerpost.service import sites
from fingerpost.service.access import keys
from fingerpost.service.integrations import webhooks
from fingerpost.service.surveying import floors
from fingerpost.site.access import Role
from fingerpost.store.backup import back_up, restore
from fingerpost.store.database import sqlite_url
from fingerpost.store.migrate import open_database
from fingerpost.store.schema import metadata
from tests.support import corridor
from tests.support.api import bearer, install, post
from tests.support.corridor import scan


def contents(db):
    with db.read() as tx:
        return {
            table.name: sorted(map(str, tx.execute(table.select())))
            for table in metadata.sorted_tables
        }


@pytest.fixture
def other(tmp_path):
    return open_database(sqlite_url(tmp_path))


def test_a_backup_restores_whole_into_postgresql(client, db, model_id, postgres, tmp_path):
    post(client, scan(0, id="a", rp="hall"), scan(1))
    back_up(db, tmp_path / "backup", None)
    target = open_database(postgres.new_database_url())
    restore(target, tmp_path / "backup", replace=False)
    assert contents(target) == contents(db)
    assert install(target, corridor.model()) > model_id
    with pytest.raises(ConflictError, match="--replace"):
        restore(target, tmp_path / "backup", replace=False)


def test_one_sites_backup_holds_nothing_of_the_others(client, db, other, tmp_path):
    install(db, corridor.model(), "annexe")
    post(client, scan(0), device="private-phone")
    back_up(db, tmp_path / "backup", "annexe")
    assert b"private-phone" not in (tmp_path / "backup").read_bytes()
    restore(other, tmp_path / "backup", replace=False)
    assert [(site.name, site.rps) for site in sites.every(other)] == [("annexe", 4), ("default", 0)]


def test_a_running_server_follows_a_restore(client, db, model_id, other, tmp_path):
    post(client, scan(0))
    secret = keys.create(other, Role.ADMIN, None)
    assert install(other, corridor.model(mirrored=True)) == model_id
    back_up(other, tmp_path / "backup", None)
    restore(db, tmp_path / "backup", replace=True)
    assert client.post("/scans", json={"device": "a", "scans": []}).status_code == 401
    assert post(client, scan(0), headers=bearer(secret))[0]["rp"] == "rp3"


@pytest.mark.parametrize("keep", [0, 10, 50_000])
def test_a_damaged_backup_changes_nothing(db, model_id, tmp_path, keep):
    path, before = tmp_path / "backup", contents(db)
    back_up(db, path, None)
    path.write_bytes(path.read_bytes()[:keep])
    with pytest.raises(FingerpostError, match="not a whole"):
        restore(db, path, replace=True)
    assert contents(db) == before


def test_a_sites_backup_keeps_what_hangs_from_its_floors_and_models(db, other, tmp_path):
    install(db, corridor.model(), "annexe")
    for site in "default", "annexe":
        floors.set_plan(db, site, "1", plan_png(), 50, (0, 0))
    back_up(db, tmp_path / "backup", "annexe")
    restore(other, tmp_path / "backup", replace=False)
    assert floors.every(other, "annexe") == floors.every(db, "annexe")
    assert len(contents(other)["plans"]) == 1


def test_a_webhook_alone_is_data_that_a_restore_would_lose(db, other, tmp_path):
    back_up(other, tmp_path / "backup", None)
    webhooks.add(db, "default", "http://127.0.0.1/unsent")
    with pytest.raises(ConflictError, match="--replace"):
        restore(db, tmp_path / "backup", replace=False)
