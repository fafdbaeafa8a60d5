"""Connections and transactions, the same on SQLite and PostgreSQL."""

import os
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Table, create_engine, event, exc, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite

from fingerpost.errors import FingerpostError, UnavailableError
from fingerpost.home import create_private, home_folder

Transaction = Connection

SQLITE_FILE = "fingerpost.db"
LOCK_WAIT_S = 60.0
_BRIEF_WAIT = "500ms"
_SCRUB_ATTEMPTS, _SCRUB_PAUSE_S = 20, 0.1
_BUSY = "the database is busy with another writer"


def configured_url() -> str:
    return os.environ.get("FINGERPOST_DATABASE_URL") or sqlite_url(home_folder())


def sqlite_url(home: Path) -> str:
    return URL.create("sqlite", database=str(home / SQLITE_FILE)).render_as_string()


class Database:
    def __init__(self, url: str, lock_wait_s: float = LOCK_WAIT_S) -> None:
        self.url, self._lock_wait_s = url, lock_wait_s
        parsed = _parse(url)
        self._file_lock: FileLock | None = None
        self._unscrubbed: Path | None = None
        # hide_parameters keeps positions out of error messages and logs.
        if parsed.drivername == "sqlite":
            path = create_private(Path(str(parsed.database)))
            self._thread_lock = threading.Lock()
            self._file_lock = FileLock(f"{path}.lock", mode=0o600)
            self._unscrubbed = Path(f"{path}.unscrubbed")
            options = {"timeout": lock_wait_s, "isolation_level": None}
            self._engine = create_engine(parsed, hide_parameters=True, connect_args=options)
            event.listen(self._engine, "connect", _prepare_sqlite)
        else:
            self._engine = create_engine(
                parsed,
                hide_parameters=True,
                pool_pre_ping=True,
                connect_args={"connect_timeout": 5},
            )
            event.listen(self._engine, "connect", self._prepare_postgresql)

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with _outages_reported(), self._engine.connect() as connection:
            if self._file_lock:
                connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        """Everything inside is durable once the block ends, or else none of it happened."""
        with _outages_reported(), self._turn(), self._engine.begin() as connection:
            if self._file_lock:
                # A deferred transaction that reads and then writes fails at once when busy.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def scrub(self) -> bool:
        """Empty SQLite's write-ahead log, which keeps copies of deleted rows.

        It cannot while anyone is reading, and writers must not be kept waiting until they finish.
        So it soon gives up, and leaves a note for `resume_scrubbing` in any process.
        """
        if self._unscrubbed:
            self._unscrubbed.touch()
        for _ in range(_SCRUB_ATTEMPTS):
            if self.resume_scrubbing():
                return True
            time.sleep(_SCRUB_PAUSE_S)
        return False

    def resume_scrubbing(self) -> bool:
        """Whether none is left to do. It is not done idly: a log that must grow slows commits."""
        return not (self._unscrubbed and self._unscrubbed.exists()) or self._checkpoint()

    def _checkpoint(self) -> bool:
        with _outages_reported(), self._turn(), self._engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA busy_timeout = 20")
            try:
                busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {self._lock_wait_s * 1000:.0f}")
            if self._unscrubbed and not busy:
                self._unscrubbed.unlink(missing_ok=True)
            return not busy

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """SQLite before 3.51.3 can corrupt its file if one connection writes while another makes a
        checkpoint. Checkpoints run inside COMMIT, after SQLite's own lock is released, so writers
        hold a lock of ours until COMMIT returns.
        """
        if not self._file_lock:
            yield
            return
        if not self._thread_lock.acquire(timeout=self._lock_wait_s):
            raise UnavailableError(_BUSY)
        try:
            with self._file_lock.acquire(timeout=self._lock_wait_s, poll_interval=0.001):
                yield
        finally:
            self._thread_lock.release()

    def _prepare_postgresql(self, connection: Any, _: object) -> None:
        connection.execute(f"SET lock_timeout = {round(self._lock_wait_s * 1000)}")
        connection.commit()


def hold(tx: Transaction, lock: str, shared: bool = False) -> None:
    """Hold a named lock until the transaction ends. SQLite needs none, having only one writer."""
    if tx.dialect.name == "postgresql":
        take = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
        tx.exec_driver_sql(f"SELECT {take}({zlib.crc32(lock.encode())})")


@contextmanager
def impatiently(tx: Transaction, refusal: str) -> Iterator[None]:
    """Within this, a lock that is not free soon is an error that spoils nothing else."""
    if tx.dialect.name == "sqlite":
        yield
        return
    usual = tx.scalar(select(func.current_setting("lock_timeout")))
    try:
        with tx.begin_nested():
            tx.execute(select(func.set_config("lock_timeout", _BRIEF_WAIT, True)))
            yield
            tx.execute(select(func.set_config("lock_timeout", usual, True)))
    except exc.OperationalError as error:
        if error.connection_invalidated:
            raise
        raise UnavailableError(refusal) from None


def plain_sql(tx: Transaction, sql: str) -> str:
    """SQL written with `?`, for the few statements that every scan runs. SQLAlchemy's own handling
    of their parameters would take longer than the database does.
    """
    return sql if tx.dialect.name == "sqlite" else sql.replace("?", "%s")


def insert_if_new(tx: Transaction, table: Table, rows: list[dict[str, Any]]) -> None:
    insert = sqlite.insert if tx.dialect.name == "sqlite" else postgresql.insert
    tx.execute(insert(table).on_conflict_do_nothing(), rows)


def _parse(url: str) -> URL:
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        parsed = URL.create("unknown")
    if parsed.get_backend_name() in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.drivername == "sqlite" and parsed.database not in (None, "", ":memory:"):
        return parsed
    raise FingerpostError(
        "FINGERPOST_DATABASE_URL must look like postgresql://user:password@host/database "
        "or sqlite:///path/to/file"
    )


def _prepare_sqlite(connection: Any, _: object) -> None:
    for setting in (
        "journal_mode = WAL",
        "synchronous = FULL",  # NORMAL can lose acknowledged commits in a power cut.
        "foreign_keys = ON",
        "secure_delete = ON",  # So that an erased position does not linger in the file.
        "wal_autocheckpoint = 10000",  # Index pages are rewritten many times between checkpoints.
        "journal_size_limit = 67108864",
    ):
        connection.execute(f"PRAGMA {setting}")


@contextmanager
def _outages_reported() -> Iterator[None]:
    try:
        yield
    except (Timeout, exc.TimeoutError):
        raise UnavailableError(_BUSY) from None
    except exc.DBAPIError as error:
        outage = isinstance(error, exc.OperationalError | exc.InterfaceError)
        if not (outage or error.connection_invalidated or type(error) is exc.DatabaseError):
            raise
        cause = str(error.orig).partition("\n")[0]
        raise UnavailableError(f"the database is unavailable: {cause}") from error
