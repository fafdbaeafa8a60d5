"""Bringing a database up to this release's schema."""

from importlib.resources import files
from pathlib import Path

from sqlalchemy import inspect, text

from fingerpost.errors import FingerpostError
from fingerpost.store.database import LOCK_WAIT_S, Database, Transaction, configured_url, hold

_FOLDER = Path(str(files("fingerpost.migrations")))


def open_database(url: str | None = None, lock_wait_s: float = LOCK_WAIT_S) -> Database:
    database = Database(url or configured_url(), lock_wait_s)
    migrate(database)
    return database


def migrate(database: Database) -> None:
    # Revisions are numbered files, so the usual case is settled without importing Alembic.
    revisions = sorted(path.name[:4] for path in _FOLDER.glob("versions/[0-9]*.py"))
    with database.read() as tx:
        current = _revision(tx)
    if current == revisions[-1]:
        return
    if current and current not in revisions:
        raise FingerpostError("this database was made by a newer Fingerpost; upgrade to open it")

    from alembic import command
    from alembic.config import Config

    # Alembic takes no lock of its own, and several processes may start together.
    with database.write() as tx:
        hold(tx, "migrating")
        config = Config(attributes={"connection": tx})
        config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
        command.upgrade(config, "head")


def _revision(tx: Transaction) -> str | None:
    if not inspect(tx).has_table("alembic_version"):
        return None
    return tx.execute(text("SELECT version_num FROM alembic_version")).scalar()
