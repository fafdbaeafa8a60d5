"""The log of scans, each with the fix that it was given."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, func, select, true, tuple_

from fingerpost.radio.encoding import decode_readings, encode_readings
from fingerpost.radio.readings import WIFI, Readings
from fingerpost.site.fix import SOURCES, Fix
from fingerpost.store.database import Transaction, hold, plain_sql
from fingerpost.store.schema.core import devices, rps, scans

# Whether a logged scan has readings. Most of a walking phone's have only motion.
HEARD = func.length(scans.c.readings) > 0

# An RP goes by its present name, or by the one it had then if it has since been deleted.
_FIX = (
    scans.c.scan_id,
    devices.c.name,
    *scans.c["time_ms", "status", "reason"],
    func.coalesce(rps.c.name, scans.c.rp),
    *scans.c["x", "y", "floor", "radius", "confidence", "model_id", "rp_id"],
    *scans.c["heading", "flags", "movement"],
)
_WITH_RP = (rps, rps.c.id == scans.c.rp_id)
_FIXES = select(*_FIX, scans.c.id).select_from(scans.outerjoin(devices).outerjoin(*_WITH_RP))

_other = scans.alias()
_NEWEST_ID = (
    select(func.max(_other.c.id))
    .where(_other.c.device_id == devices.c.id, _other.c.time_ms == devices.c.newest_ms)
    .scalar_subquery()
)
_NEWEST = (
    select(*_FIX)
    .select_from(devices.join(scans, scans.c.id == _NEWEST_ID).outerjoin(*_WITH_RP))
    .where(devices.c.site_id == bindparam("site_id"))
    .order_by(devices.c.name)
)
_EARLIER = _FIXES.add_columns(*scans.c["readings", "label_digest"]).where(
    scans.c.device_id == bindparam("device_id"), scans.c.scan_id == bindparam("scan_id")
)
_POSITION = "rp_id", "rp", "x", "y", "floor", "radius", "confidence"
_SAME_NAMES = "time_ms", "status", "reason", *_POSITION, "heading", "movement"
_stored_fields = attrgetter("id", "model", *_SAME_NAMES)
_OF_SCAN = "site_id", "received_ms", "device_id", "readings", "label_digest"
_ADDED = *_OF_SCAN, "flags", "scan_id", "model_id", *_SAME_NAMES
_ADD = f"INSERT INTO scans ({', '.join(_ADDED)}) VALUES ({', '.join('?' * len(_ADDED))})"
_ADDING = "adding scans"


class Entry(NamedTuple):
    device_id: int | None
    readings: Readings
    label_digest: int | None
    fix: Fix


class Arrival(NamedTuple):
    id: int
    device_id: int
    fix: Fix
    newest: bool  # False for a late scan, and for one that a newer scan has since replaced.
    heard: bool  # False for a scan with no readings.


class Cursor(NamedTuple):
    """A place in one device's history."""

    time_ms: int
    id: int


def add(tx: Transaction, site_id: int, entries: Iterable[Entry], now_ms: int) -> None:
    rows = [
        (
            site_id,
            now_ms,
            device_id,
            encode_readings(readings),
            digest,
            _flags(fix.still, fix.sources),
            *_stored_fields(fix),
        )
        for device_id, readings, digest, fix in entries
    ]
    if rows:
        hold(tx, _ADDING, shared=True)
        tx.exec_driver_sql(plain_sql(tx, _ADD), rows)


def horizon(tx: Transaction) -> int:
    """An id below which no scan can still appear. End the transaction at once: writers wait.

    On PostgreSQL ids commit out of order, so this waits for those that have been handed out.
    """
    hold(tx, _ADDING)
    return last_id(tx)


def last_id(tx: Transaction) -> int:
    return tx.execute(select(func.max(scans.c.id))).scalar() or 0


def between(tx: Transaction, site_id: int, after: int, through: int, limit: int) -> list[Arrival]:
    """Devices' scans by id, which is their order of arrival."""
    query = _FIXES.add_columns(scans.c.device_id, devices.c.newest_ms, HEARD.label("heard")).where(
        scans.c.id > after, scans.c.id <= through, devices.c.site_id + 0 == site_id
    )  # The + 0 keeps the planner on the range of ids, and off the site's list of devices.
    return [
        Arrival(row.id, row.device_id, _fix(row), row.time_ms == row.newest_ms, row.heard)
        for row in tx.execute(query.order_by(scans.c.id).limit(limit))
    ]


def remove_oldest(tx: Transaction, received_before_ms: int, limit: int) -> int:
    oldest = select(scans.c.id).order_by(scans.c.id).limit(limit)
    expired = delete(scans).where(scans.c.id.in_(oldest), scans.c.received_ms < received_before_ms)
    return tx.execute(expired).rowcount


def remove_of_device(tx: Transaction, device_id: int, limit: int) -> int:
    some = select(scans.c.id).where(scans.c.device_id == device_id).limit(limit)
    return tx.execute(delete(scans).where(scans.c.id.in_(some))).rowcount


def earlier(tx: Transaction, wanted: Sequence[tuple[int, str]]) -> dict[tuple[int, str], Entry]:
    """Those of the (device id, scan id) pairs that are logged already."""
    found = {}
    for device_id, scan_id in _logged(tx, wanted):
        row = tx.execute(_EARLIER, {"device_id": device_id, "scan_id": scan_id}).one()
        readings = decode_readings(row.readings)
        found[device_id, scan_id] = Entry(device_id, readings, row.label_digest, _fix(row))
    return found


def _logged(tx: Transaction, wanted: Sequence[tuple[int, str]]) -> list[tuple[int, str]]:
    # A join on VALUES is the one form for which both databases probe the index once per pair.
    if not wanted:
        return []
    query = (
        f"SELECT s.device_id, s.scan_id FROM (VALUES {', '.join(['(?, ?)'] * len(wanted))}) AS w "
        "CROSS JOIN scans AS s WHERE s.device_id = w.column1 AND s.scan_id = w.column2"
    )
    values = tuple(value for pair in wanted for value in pair)
    return [(row[0], row[1]) for row in tx.exec_driver_sql(plain_sql(tx, query), values)]


def newest(tx: Transaction, site_id: int, device: str) -> Fix | None:
    row = tx.execute(_NEWEST.where(devices.c.name == device), {"site_id": site_id}).first()
    return _fix(row) if row else None


def newest_of_each(
    tx: Transaction, site_id: int, floor: str | None, after_device: str, limit: int
) -> list[Fix]:
    query = _NEWEST.where(devices.c.name > after_device).limit(limit)
    if floor is not None:
        query = query.where(scans.c.floor == floor)
    return [_fix(row) for row in tx.execute(query, {"site_id": site_id})]


def history(
    tx: Transaction, device_id: int, after: Cursor, until_ms: int, limit: int
) -> list[tuple[Fix, Cursor]]:
    """Oldest first."""
    order = scans.c.time_ms, scans.c.id
    query = _FIXES.where(
        scans.c.device_id == device_id, tuple_(*order) > tuple(after), scans.c.time_ms < until_ms
    )
    rows = tx.execute(query.order_by(*order).limit(limit))
    return [(_fix(row), Cursor(row.time_ms, row.id)) for row in rows]


def every(
    tx: Transaction, site_id: int, device_id: int | None, since_ms: int, until_ms: int
) -> Iterator[Fix]:
    theirs = true() if device_id is None else scans.c.device_id == device_id
    return _during(tx, site_id, theirs, since_ms, until_ms)


def of_no_device(tx: Transaction, site_id: int, since_ms: int, until_ms: int) -> Iterator[Fix]:
    return _during(tx, site_id, scans.c.device_id.is_(None), since_ms, until_ms)


def _during(
    tx: Transaction, site_id: int, theirs: ColumnElement[bool], since_ms: int, until_ms: int
) -> Iterator[Fix]:
    """In order of arrival, fetched a part at a time."""
    query = _FIXES.where(
        scans.c.site_id == site_id, theirs, scans.c.time_ms.between(since_ms, until_ms - 1)
    )
    return map(_fix, tx.execute(query.order_by(scans.c.id).execution_options(yield_per=2000)))


def _fix(row: Sequence[Any]) -> Fix:
    *fields, heading, flags, movement = row[: len(_FIX)]
    fix = Fix(*fields)
    fix.heading, fix.movement = heading, movement
    if flags is not None:
        fix.still, fix.sources = _flagged(flags)
    elif fix.status == "ok":
        fix.sources = (WIFI,)
    return fix


@cache
def _flags(still: bool, sources: tuple[str, ...]) -> int:
    """A bit for `still`, and then one for each source."""
    return int(still) + sum(2 << SOURCES.index(source) for source in sources)


@cache
def _flagged(flags: int) -> tuple[bool, tuple[str, ...]]:
    return bool(flags & 1), tuple(name for bit, name in enumerate(SOURCES) if flags & 2 << bit)
