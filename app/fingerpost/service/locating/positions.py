"""Where devices are, and where they have been."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fingerpost.errors import NotFoundError
from fingerpost.positioning.smoothing import LOOK_AHEAD_MS
from fingerpost.service.modelling.smoothed import Smoother
from fingerpost.site.fix import Fix
from fingerpost.store import devices, floors, log, sites
from fingerpost.store.database import Database, Transaction
from fingerpost.store.log import Cursor

_MOST_AHEAD = 2000  # Fixes read past a page. Only a device that sends dozens a second has more.
_SMOOTHED_AT_ONCE = 5000  # Large beside what is read ahead, and small in memory.


@dataclass(frozen=True)
class Period:
    """From `since_ms` up to, but not including, `until_ms`."""

    since_ms: int | None = None
    until_ms: int | None = None

    def bounds(self) -> tuple[int, int]:
        return self.since_ms or 0, 2**62 if self.until_ms is None else self.until_ms


def newest(db: Database, site_name: str, device: str) -> Fix:
    with db.read() as tx:
        site = sites.get(tx, site_name)
        if fix := log.newest(tx, site.id, device):
            return fix.anchored(site.anchor)
    raise _never_seen(device)


def newest_of_each(
    db: Database, site_name: str, floor: str | None, after_device: str, limit: int
) -> list[Fix]:
    with db.read() as tx:
        site = sites.get(tx, site_name)
        if floor is not None:
            floors.named(tx, site.id, floor)  # A slip must not look like an empty floor.
        fixes = log.newest_of_each(tx, site.id, floor, after_device, limit)
    return [fix.anchored(site.anchor) for fix in fixes]


def history(
    db: Database,
    site_name: str,
    device: str,
    period: Period,
    after: Cursor | None,
    limit: int,
    smooth: bool = False,
) -> list[tuple[Fix, Cursor]]:
    since_ms, until_ms = period.bounds()
    start = max(Cursor(since_ms, 0), after or Cursor(0, 0))
    with db.read() as tx:
        site = sites.get(tx, site_name)
        theirs = device_id(tx, site.id, device)
        rows = log.history(tx, theirs, start, until_ms, limit)
        if smooth and rows:
            rows = _smoothed(tx, Smoother(tx, site.id), theirs, rows)
    return [(fix.anchored(site.anchor), cursor) for fix, cursor in rows]


def logged(db: Database, site_name: str, device: str | None, period: Period) -> Iterator[Fix]:
    with db.read() as tx:
        site = sites.get(tx, site_name)
        only = None if device is None else device_id(tx, site.id, device)
        for fix in log.every(tx, site.id, only, *period.bounds()):
            yield fix.anchored(site.anchor)


def smoothed(db: Database, site_name: str, device: str | None, period: Period) -> Iterator[Fix]:
    """The same fixes as `logged`, but device by device and oldest first. Those of none go last."""
    since_ms, until_ms = period.bounds()
    with db.read() as tx:
        site = sites.get(tx, site_name)
        smoother = Smoother(tx, site.id)
        ids = devices.ids(tx, site.id) if device is None else [device_id(tx, site.id, device)]
        for theirs in ids:
            after = Cursor(since_ms, 0)
            while rows := log.history(tx, theirs, after, until_ms, _SMOOTHED_AT_ONCE):
                for fix, _ in _smoothed(tx, smoother, theirs, rows):
                    yield fix.anchored(site.anchor)
                after = rows[-1][1]
        if device is None:
            for fix in log.of_no_device(tx, site.id, since_ms, until_ms):
                yield fix.anchored(site.anchor)


def _smoothed(
    tx: Transaction, smoother: Smoother, device_id: int, rows: Sequence[tuple[Fix, Cursor]]
) -> list[tuple[Fix, Cursor]]:
    """It reads on past the last row, so that a fix does not depend on where its page ends."""
    fixes, cursors = zip(*rows, strict=True)
    last = cursors[-1]
    later = log.history(tx, device_id, last, last.time_ms + LOOK_AHEAD_MS + 1, _MOST_AHEAD)
    return list(zip(smoother.track(fixes, [fix for fix, _ in later]), cursors, strict=True))


def device_id(tx: Transaction, site_id: int, device: str) -> int:
    if found := devices.find_id(tx, site_id, device):
        return found
    raise _never_seen(device)


def _never_seen(device: str) -> NotFoundError:
    return NotFoundError(f"this site has no scan from a device named {device!r}", "device")
