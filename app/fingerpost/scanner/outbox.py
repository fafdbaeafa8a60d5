"""The on-disk queue. A scan enters it first, and leaves once the server has answered for it."""

import json
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from fingerpost.errors import FingerpostError
from fingerpost.formats.writers import reading_fields, scan_fields, write_jsonl
from fingerpost.home import create_private
from fingerpost.radio.readings import canonical_bytes
from fingerpost.radio.scan import Scan
from fingerpost.scanner.pairing import Address, Pairing
from fingerpost.scanner.tools import seconds_since_boot

MAX_TRACKING_SCANS = 100_000  # Four days at a scan every 3.5 s.
_REMEMBERED_OUTPUTS = 1000
_FORMAT = 1
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS pairing (single INTEGER PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS waiting (
        number INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, device TEXT NOT NULL,
        id TEXT NOT NULL, boot TEXT, taken_s REAL, json TEXT);
    CREATE INDEX IF NOT EXISTS waiting_by_kind ON waiting (kind, device);
    CREATE TABLE IF NOT EXISTS last_capture (capture TEXT, device TEXT, id TEXT);
    CREATE TABLE IF NOT EXISTS outputs (number INTEGER PRIMARY KEY, digest TEXT UNIQUE, id TEXT);
    PRAGMA user_version = {_FORMAT};
    COMMIT;
"""

Lane = tuple[str, str]  # A kind (track, survey or undo) and a device: what one request can carry.


@dataclass(frozen=True, slots=True)
class Waiting:
    number: int
    id: str
    scan: dict[str, Any]  # As `POST /scans` takes it; empty for an undo.


class Outbox:
    """Also keeps the pairing, so one file holds all that a scanner must not lose."""

    def __init__(self, folder: Path, max_tracking_scans: int = MAX_TRACKING_SCANS) -> None:
        self._path = create_private(folder / "scanner.sqlite")
        self.rejected_path = folder / "rejected-scans.jsonl"
        self._max_tracking_scans = max_tracking_scans
        self._boot = _boot_id()
        with self._transaction() as db:
            (found,) = db.execute("PRAGMA user_version").fetchone()
            if found > _FORMAT:
                raise FingerpostError(f"{self._path} was made by a newer Fingerpost")
            if found < _FORMAT:
                db.executescript(_SCHEMA)

    def pairing(self) -> Pairing | None:
        with self._transaction() as db:
            row = db.execute("SELECT json FROM pairing").fetchone()
        fields = json.loads(row[0]) if row else None
        return fields and Pairing(**fields | {"address": Address(**fields["address"])})

    def save_pairing(self, pairing: Pairing) -> None:
        with self._transaction() as db:
            db.execute("REPLACE INTO pairing VALUES (1, ?)", [json.dumps(asdict(pairing))])
            if pairing.is_one_device:  # Under any other name, what is waiting could never leave.
                db.execute("UPDATE waiting SET device = ?", [pairing.device])
                db.execute("UPDATE last_capture SET device = ?", [pairing.device])

    def add(self, scan: Scan, capture: str, taken_s: float | None = None) -> bool:
        """Queue a live scan taken `taken_s` after boot, or else a tool's saved output.

        Returns False for saved output with the very levels of an earlier one: that is a cache.
        """
        body = scan_fields(scan) | {"readings": reading_fields(scan.readings)}
        device, kind = body.pop("device"), "survey" if scan.label else "track"
        with self._transaction() as db:
            if taken_s is None and not _remember_output(db, scan):
                return False
            db.execute(
                "INSERT INTO waiting VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                [kind, device, scan.id, self._boot, taken_s, json.dumps(body)],
            )
            if scan.label:
                db.execute("DELETE FROM last_capture WHERE capture != ?", [capture])
                db.execute("INSERT INTO last_capture VALUES (?, ?, ?)", [capture, device, scan.id])
            db.execute(
                "DELETE FROM waiting WHERE number IN (SELECT number FROM waiting"
                " WHERE kind = 'track' ORDER BY number DESC LIMIT -1 OFFSET ?)",
                [self._max_tracking_scans],
            )
        return True

    def undo_last_capture(self) -> int:
        """Returns how many scans it had."""
        with self._transaction() as db:
            for table in ("waiting", "outputs"):
                db.execute(f"DELETE FROM {table} WHERE id IN (SELECT id FROM last_capture)")
            # Even a scan that was still waiting may have been stored, with its answer lost.
            db.execute(
                "INSERT INTO waiting (kind, device, id) SELECT 'undo', device, id FROM last_capture"
            )
            return db.execute("DELETE FROM last_capture").rowcount

    def __len__(self) -> int:
        with self._transaction() as db:
            return int(db.execute("SELECT count(*) FROM waiting").fetchone()[0])

    def next_lane(self, held: Collection[Lane] = ()) -> Lane | None:
        """The lane with the oldest entry."""
        with self._transaction() as db:
            query = "SELECT kind, device FROM waiting GROUP BY kind, device ORDER BY min(number)"
            return next((lane for lane in db.execute(query).fetchall() if lane not in held), None)

    def oldest(self, lane: Lane, limit: int) -> list[Waiting]:
        with self._transaction() as db:
            rows = db.execute(
                "SELECT number, id, boot, taken_s, json FROM waiting"
                " WHERE kind = ? AND device = ? ORDER BY number LIMIT ?",
                [*lane, limit],
            ).fetchall()
        now_s, batch = seconds_since_boot(), []
        for number, scan_id, boot, taken_s, text in rows:
            scan = json.loads(text or "{}")
            if taken_s is not None and boot and boot == self._boot:
                # A Raspberry Pi that starts offline does not know the time, but can tell an age.
                del scan["time"]
                scan["age_ms"] = max(round((now_s - taken_s) * 1000), 0)
            batch.append(Waiting(number, scan_id, scan))
        return batch

    def remove(self, batch: Sequence[Waiting]) -> None:
        with self._transaction() as db:
            db.executemany("DELETE FROM waiting WHERE number = ?", [(w.number,) for w in batch])

    def set_aside(self, waiting: Waiting, reason: str) -> None:
        """Move a rejected scan out of the way. A survey scan goes to a file that `import` reads."""
        with self._transaction() as db:
            db.execute("DELETE FROM outputs WHERE id = ?", [waiting.id])
            query = "DELETE FROM waiting WHERE number = ? RETURNING kind, device, json"
            for kind, device, text in db.execute(query, [waiting.number]).fetchall():
                if kind == "survey":
                    with create_private(self.rejected_path).open("a", encoding="utf-8") as out:
                        write_jsonl([{"reason": reason, "device": device} | json.loads(text)], out)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        """A connection of its own each time, since two threads and other runs share the file."""
        try:
            connection = sqlite3.connect(self._path, timeout=30, isolation_level="IMMEDIATE")
            with closing(connection) as db, db:
                yield db
        except sqlite3.Error as error:
            raise FingerpostError(f"cannot use the queue in {self._path}: {error}") from None


def _remember_output(db: sqlite3.Connection, scan: Scan) -> bool:
    digest = sha256(canonical_bytes(scan.readings)).hexdigest()
    added = db.execute("INSERT OR IGNORE INTO outputs VALUES (NULL, ?, ?)", [digest, scan.id])
    db.execute(
        "DELETE FROM outputs WHERE number <= (SELECT max(number) FROM outputs) - ?",
        [_REMEMBERED_OUTPUTS],
    )
    return added.rowcount == 1


def _boot_id() -> str | None:
    with suppress(OSError):
        return Path("/proc/sys/kernel/random/boot_id").read_text()
    return None
