"""Backups. Whatever the database, a backup is a SQLite database with the same schema.

So old backups open through the same migrations, and any backup restores into either database.
"""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import ColumnElement, Table, delete, insert, inspect, select

from fingerpost.errors import ConflictError, FingerpostError, UnavailableError
from fingerpost.home import home_folder
from fingerpost.site.names import DEFAULT_SITE
from fingerpost.store import sites
from fingerpost.store.database import SQLITE_FILE, Database, Transaction, sqlite_url
from fingerpost.store.migrate import migrate, open_database
from fingerpost.store.schema import core, integrations, metadata

_ROWS_AT_ONCE = 2000
_WITH_FILES = (core.models, core.plans)


def back_up(db: Database, path: Path, site: str | None) -> None:
    """Everything, or one site, as it stood at one moment. Writers carry on meanwhile."""
    with TemporaryDirectory(dir=path.parent) as folder:
        copy = open_database(sqlite_url(Path(folder)))
        with closing(copy), db.read() as source, copy.write() as target:
            if source.dialect.name == "postgresql":
                source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            _replace_all(source, target, sites.get(source, site).id if site else None)
            sites.ensure(target, DEFAULT_SITE)
        Path(folder, SQLITE_FILE).replace(path)


def restore(db: Database, path: Path, replace: bool) -> None:
    """All or nothing."""
    with TemporaryDirectory(dir=home_folder()) as folder:
        shutil.copyfile(path, Path(folder, SQLITE_FILE))  # Migrating must not touch the backup.
        with closing(Database(sqlite_url(Path(folder)))) as backup:
            _require_backup(backup, path)
            migrate(backup)
            with backup.read() as source, db.write() as target:
                if target.dialect.name == "postgresql":
                    target.exec_driver_sql(f"LOCK {', '.join(metadata.tables)} IN EXCLUSIVE MODE")
                if not replace and _holds_data(target):
                    raise ConflictError(
                        "this database is not empty; --replace overwrites all of it"
                    )
                _replace_all(source, target)


def _require_backup(backup: Database, path: Path) -> None:
    try:
        with backup.read() as tx:
            whole = tx.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
            if whole and inspect(tx).has_table(core.survey_scans.name):
                return
    except UnavailableError:
        pass
    raise FingerpostError(f"{path.name} is not a whole Fingerpost backup")


def _holds_data(tx: Transaction) -> bool:
    """A server that has only been started, and has its first admin key, holds nothing to lose."""
    tables = core.rps, core.floors, core.models, core.scans
    found = [table.select() for table in (*tables, integrations.webhooks, integrations.brokers)]
    found.append(core.keys.select().where(core.keys.c.site_id.is_not(None)))
    found.append(core.sites.select().where(core.sites.c.name != DEFAULT_SITE))
    return any(tx.scalar(select(rows.exists())) for rows in found)


def _of_site(table: Table, site_id: int) -> ColumnElement[bool]:
    if table is core.sites:
        return table.c.id == site_id
    if "site_id" in table.c:
        return table.c.site_id == site_id
    [owner] = (key for key in table.foreign_keys if not key.parent.nullable)
    return owner.parent.in_(select(owner.column).where(_of_site(owner.column.table, site_id)))


def _replace_all(source: Transaction, target: Transaction, site_id: int | None = None) -> None:
    for table in reversed(metadata.sorted_tables):
        target.execute(delete(table))
    for table in metadata.sorted_tables:
        size = 1 if table in _WITH_FILES else _ROWS_AT_ONCE
        query = select(table).where(_of_site(table, site_id)) if site_id else select(table)
        rows = source.execute(query.execution_options(yield_per=size))
        for part in rows.partitions():
            target.execute(insert(table), [row._asdict() for row in part])
        if target.dialect.name == "postgresql" and "id" in table.c:
            # Ids never go back, so that a follower of the log misses nothing that comes later.
            ids = f"pg_get_serial_sequence('{table.name}', 'id')"
            target.exec_driver_sql(
                f"SELECT setval({ids}, greatest(nextval({ids}), max(id))) FROM {table.name}"
            )
