import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from fingerpost.errors import FingerpostError
from fingerpost.store import sites
from fingerpost.store.database import Database
from fingerpost.store.migrate import migrate
from fingerpost.store.schema import metadata


def test_migrations_make_the_declared_schema(db):
    with db.read() as tx:
        assert compare_metadata(MigrationContext.configure(tx), metadata) == []


def test_processes_may_migrate_together(database_url):
    code = (
        "import sys, alembic.command; from fingerpost.store.migrate import open_database;"
        "print(flush=True); sys.stdin.read(); open_database(sys.argv[1])"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    racers = [
        subprocess.Popen([sys.executable, "-c", code, database_url], **pipes) for _ in range(4)
    ]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.close()
    assert [racer.wait() for racer in racers] == [0] * 4
    with Database(database_url).read() as tx:
        assert [site.name for site in sites.every(tx)] == ["default"]


def test_a_newer_database_is_left_alone(db):
    with db.write() as tx:
        tx.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(FingerpostError, match="newer Fingerpost"):
        migrate(db)
