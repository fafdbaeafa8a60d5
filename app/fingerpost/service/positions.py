"""Where devices are, and where they have been."""

from collections.abc import Iterator
from dataclasses import dataclass

from fingerpost.errors import NotFoundError
from fingerpost.site.fix import Fix
from fingerpost.store import devices, log, sites
from fingerpost.store.database import Database, Transaction
from fingerpost.store.log import Cursor


@dataclass(frozen=True)
class Period:
    """From `since_ms` up to, but not including, `until_ms`."""

    since_ms: int | None = None
    until_ms: int | None = None

    def bounds(self) -> tuple[int, int]:
        return self.since_ms or 0, 2**62 if self.until_ms is None else self.until_ms


def newest(db: Database, site: str, device: str) -> Fix:
    with db.read() as tx:
        if fix := log.newest(tx, sites.get(tx, site).id, device):
            return fix
    raise _never_seen(device)


def newest_of_each(
    db: Database, site: str, floor: str | None, after_device: str, limit: int
) -> list[Fix]:
    with db.read() as tx:
        return log.newest_of_each(tx, sites.get(tx, site).id, floor, after_device, limit)


def history(
    db: Database, site: str, device: str, period: Period, after: Cursor | None, limit: int
) -> list[tuple[Fix, Cursor]]:
    since_ms, until_ms = period.bounds()
    start = max(Cursor(since_ms, 0), after or Cursor(0, 0))
    with db.read() as tx:
        return log.history(tx, _device_id(tx, site, device), start, until_ms, limit)


def logged(db: Database, site: str, device: str | None, period: Period) -> Iterator[Fix]:
    with db.read() as tx:
        if device is not None:
            _device_id(tx, site, device)
        yield from log.every(tx, sites.get(tx, site).id, device, *period.bounds())


def _device_id(tx: Transaction, site: str, device: str) -> int:
    if device_id := devices.find_id(tx, sites.get(tx, site).id, device):
        return device_id
    raise _never_seen(device)


def _never_seen(device: str) -> NotFoundError:
    return NotFoundError(f"this site has no scan from a device named {device!r}", "device")
