"""Where devices are, and where they have been."""

from collections.abc import Iterator
from dataclasses import dataclass

from fingerpost.errors import NotFoundError
from fingerpost.site.fix import Fix
from fingerpost.store import devices, floors, log, sites
from fingerpost.store.database import Database, Transaction
from fingerpost.store.log import Cursor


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
    db: Database, site_name: str, device: str, period: Period, after: Cursor | None, limit: int
) -> list[tuple[Fix, Cursor]]:
    since_ms, until_ms = period.bounds()
    start = max(Cursor(since_ms, 0), after or Cursor(0, 0))
    with db.read() as tx:
        site = sites.get(tx, site_name)
        rows = log.history(tx, device_id(tx, site.id, device), start, until_ms, limit)
    return [(fix.anchored(site.anchor), cursor) for fix, cursor in rows]


def logged(db: Database, site_name: str, device: str | None, period: Period) -> Iterator[Fix]:
    with db.read() as tx:
        site = sites.get(tx, site_name)
        only = None if device is None else device_id(tx, site.id, device)
        for fix in log.every(tx, site.id, only, *period.bounds()):
            yield fix.anchored(site.anchor)


def device_id(tx: Transaction, site_id: int, device: str) -> int:
    if found := devices.find_id(tx, site_id, device):
        return found
    raise _never_seen(device)


def _never_seen(device: str) -> NotFoundError:
    return NotFoundError(f"this site has no scan from a device named {device!r}", "device")
