import json
import resource
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from fingerpost.store.database import SQLITE_FILE
from tests.support.corridor import MACS, survey_csv
from tests.support.fleet import Fleet, client_of, logged
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("model_id")


def only(database):
    return pytest.mark.parametrize("database_url", [database], indirect=True)


def test_sigkill_during_load(db, serving, admin):
    with serving() as first, Fleet(first.url, admin) as fleet:
        fleet.wait_for_more()
        first.process.kill()
        first.process.wait()
        fleet.check(db)
        with serving() as second:
            fleet.url = second.url
            fleet.wait_for_more()
    fleet.check(db)
    assert fleet.refusals.keys() == {"no answer"}


@only("sqlite")
def test_sigterm_answers_all_that_it_stored_and_leaves_a_home_that_can_be_copied(
    db, serving, admin, home
):
    db.close()
    with serving() as server, Fleet(server.url, admin) as fleet:
        fleet.wait_for_more()
        server.process.terminate()
        server.process.wait(30)
    assert not (home / f"{SQLITE_FILE}-wal").exists()
    assert logged(db).keys() == set(fleet.acknowledged)


@only("sqlite")
@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk(db, serving, admin):
    """A cap on its files' size makes the server's writes fail part way, as a full disk does."""
    unlimited = resource.RLIM_INFINITY
    with serving() as server, Fleet(server.url, admin) as fleet:
        fleet.wait_for_more()
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (70_000, unlimited))
        eventually(lambda: fleet.refusals[503] > 12)
        assert client_of(server, admin).get("/locate?device=p0").is_success
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        fleet.wait_for_more()
    fleet.check(db)
    assert fleet.refusals.keys() <= {503, "no answer"}
    with db.read() as tx:
        assert tx.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"


@only("sqlite")
def test_a_locked_database(db, serving, admin, home):
    with serving() as server, Fleet(server.url, admin) as fleet:
        fleet.wait_for_more()
        with closing(sqlite3.connect(home / SQLITE_FILE, timeout=60)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            assert client_of(server, admin).get("/locate?device=p0").is_success
            eventually(lambda: fleet.refusals[503])
        fleet.wait_for_more()
    fleet.check(db)

    entries = [json.loads(line) for line in server.log]
    assert any("locked" in entry["message"] for entry in entries)
    assert any("kept for 90 days" in entry["message"] for entry in entries)
    for secret in admin["Authorization"].split()[1], MACS[0], "rp0", "p0":
        assert secret not in str([entry["message"].replace(str(home), "") for entry in entries])


def test_commands_write_beside_the_server(db, serving, admin, fingerpost, monkeypatch):
    monkeypatch.setenv("FINGERPOST_DATABASE_URL", db.url)
    Path("survey.csv").write_text(survey_csv(scans_each=30))
    with serving() as server:
        with Fleet(server.url, admin) as fleet:
            fleet.wait_for_more()
            before = set(fleet.acknowledged)
            assert "Added 120" in fingerpost("import", "survey.csv").stdout
            fingerpost("backup", "backup.db")
            fleet.wait_for_more()
        fleet.check(db)
        assert not fleet.refusals

        fingerpost("restore", "backup.db", "--replace")
        assert before <= logged(db).keys() < set(fleet.acknowledged)
        with Fleet(server.url, admin) as again:
            again.wait_for_more(len(fleet.acknowledged))
    again.check(db)


@only("postgresql")
def test_a_postgresql_crash_and_restart(db, serving, admin, postgres):
    with serving() as server, Fleet(server.url, admin) as fleet:
        fleet.wait_for_more()
        client = client_of(server, admin)
        postgres.stop("immediate")
        try:
            eventually(lambda: fleet.refusals[503] > 12)
            assert [client.get(path).status_code for path in ("/health", "/ready")] == [200, 503]
        finally:
            postgres.start()
        fleet.wait_for_more()
    fleet.check(db)
    assert "fault" not in fleet.refusals
