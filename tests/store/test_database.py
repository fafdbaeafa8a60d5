import subprocess
import sys

import pytest
from sqlalchemy.exc import IntegrityError

from fingerpost.errors import FingerpostError, UnavailableError
from fingerpost.store import floors, sites
from fingerpost.store.database import Database, sqlite_url
from fingerpost.store.migrate import open_database

READ_THEN_WRITE = """
import sys
from fingerpost.store import sites
from fingerpost.store.database import Database
db = Database(sys.argv[1])
for _ in range(50):
    with db.write() as tx:
        seen = sites.lock(tx, "default").revision
        tx.exec_driver_sql(f"UPDATE sites SET revision = {seen + 1}")
"""


def test_writers_in_different_processes_take_turns(db):
    writers = [subprocess.Popen([sys.executable, "-c", READ_THEN_WRITE, db.url]) for _ in range(3)]
    assert [writer.wait() for writer in writers] == [0] * 3
    with db.read() as tx:
        assert sites.get(tx, "default").revision == 150


def test_a_writer_that_waits_too_long_is_told_so(db):
    impatient = Database(db.url, lock_wait_s=0.05)
    with db.write() as holder:
        sites.lock(holder, "default")
        with pytest.raises(UnavailableError), impatient.write() as tx:
            sites.lock(tx, "default")


def test_foreign_keys_hold_and_a_failure_undoes_all(db):
    def write_orphan():
        with db.write() as tx:
            sites.ensure(tx, "annexe")
            floors.ensure(tx, 999, ["1"])

    with pytest.raises(IntegrityError):
        write_orphan()
    with db.read() as tx:
        assert len(sites.every(tx)) == 1


def test_an_odd_folder_holds_private_files(tmp_path):
    home = tmp_path / "100% sûr ?x=1 #"
    home.mkdir()
    db = open_database(sqlite_url(home))
    with db.write() as tx:
        sites.ensure(tx, "annexe")
    assert (home / "fingerpost.db").exists()
    assert {path.stat().st_mode & 0o077 for path in home.iterdir()} == {0}


@pytest.mark.parametrize("url", ["nonsense", "mysql://user:secret@host/db", "sqlite://"])
def test_an_unusable_address_is_named_without_its_password(url):
    with pytest.raises(FingerpostError, match="FINGERPOST_DATABASE_URL") as refusal:
        Database(url)
    assert "secret" not in str(refusal.value)
