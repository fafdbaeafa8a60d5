"""A fair sample of the log's recent scans with readings, at a cost that does not grow with it."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, Row, exists, func, select

from fingerpost.clock import DAY_MS
from fingerpost.radio.encoding import decode_readings
from fingerpost.radio.scan import Scan
from fingerpost.store.database import Transaction
from fingerpost.store.log import HEARD
from fingerpost.store.schema.core import devices, scans

_MOST_DEVICES = 150
_RUN_SCANS = 10
_RUN_SEARCHED = 40 * _RUN_SCANS  # A throttled phone has readings in one scan of 30.
_SPREAD_MS = 14 * DAY_MS

_Source = tuple[str | None, ColumnElement[bool]]  # A device's name, and which scans are its.


def recent(tx: Transaction, site_id: int, limit: int, enough: int) -> list[Scan]:
    """An equal share from each of the latest devices.

    Scans of no device are used only if devices have not sent `enough` lately: any key can send
    them, so they would let one phone pass for two.
    """
    latest = select(*devices.c["id", "name"]).where(devices.c.newest_ms.is_not(None))
    latest = latest.where(devices.c.site_id == site_id).order_by(devices.c.newest_ms.desc())
    sources: list[_Source] = [
        (row.name, scans.c.device_id == row.id) for row in tx.execute(latest.limit(_MOST_DEVICES))
    ]
    named = _shared(tx, sources, limit)
    nameless = _shared(
        tx, [(None, scans.c.device_id.is_(None) & (scans.c.site_id == site_id))], limit
    )
    lately_ms = max((scan.time_ms or 0 for scan in nameless), default=0) - _SPREAD_MS
    return (
        named
        if not nameless or sum((s.time_ms or 0) > lately_ms for s in named) >= enough
        else nameless
    )


def _shared(tx: Transaction, sources: list[_Source], limit: int) -> list[Scan]:
    def count(theirs: ColumnElement[bool]) -> int:
        some = select(scans.c.id).where(theirs).limit(limit + 1).subquery()
        return tx.execute(select(func.count()).select_from(some)).scalar_one()

    sample: list[Scan] = []
    counts = [count(theirs) for _, theirs in sources]
    # The quietest go first, and what they leave of their share passes to the others.
    for taken, index in enumerate(np.argsort(counts).tolist()):
        share = (limit - len(sample)) // (len(sources) - taken)
        name, theirs = sources[index]
        sample += _of_device(tx, name, theirs, share, counts[index] <= share)
    return sample


def _of_device(
    tx: Transaction, name: str | None, theirs: ColumnElement[bool], share: int, whole: bool
) -> Iterator[Scan]:
    """All its scans, or else short runs spread over its last weeks, to cover many places."""
    if whole:
        rows = _latest_heard(tx, theirs, share, share)
    else:
        ends = (select(end(scans.c.time_ms)).where(theirs) for end in (func.min, func.max))
        oldest_ms, newest_ms = (tx.execute(end).scalar() or 0 for end in ends)
        oldest_ms, rows = max(oldest_ms, newest_ms - _SPREAD_MS), []
        for end_ms in np.linspace(newest_ms, oldest_ms, share // _RUN_SCANS, endpoint=False):
            before_ms = min(int(end_ms) + 1, rows[-1].time_ms) if rows else int(end_ms) + 1
            earlier = theirs & (scans.c.time_ms < before_ms)
            rows += _latest_heard(tx, earlier, _RUN_SCANS, _RUN_SEARCHED)
    for row in reversed(rows):
        yield Scan(decode_readings(row.readings), name, row.time_ms)


def _latest_heard(
    tx: Transaction, which: ColumnElement[bool], most: int, searched: int
) -> list[Row[Any, Any]]:
    """Newest first: up to `most` scans with readings, from among the latest `searched`."""
    latest = select(*scans.c["time_ms", "readings"], HEARD.label("heard")).where(which)
    some = latest.order_by(scans.c.time_ms.desc()).limit(searched).subquery()
    # Sorting in SQL would make it read all of them.
    rows = tx.execute(select(*some.c["time_ms", "readings"]).where(some.c.heard).limit(most))
    return sorted(rows, key=lambda row: -row.time_ms)


def any_since(tx: Transaction, site_id: int, after_id: int) -> bool:
    since = exists().where(scans.c.id > after_id, scans.c.site_id == site_id, HEARD)
    return bool(tx.scalar(select(since)))
