"""Turning the feed of fixes into zone events.

The cursor advances in the transaction that records the events and queues their webhooks, so each
event is recorded once, however many workers follow and whenever they die.
"""

from contextlib import suppress

from fingerpost.clock import now_ms
from fingerpost.errors import NotFoundError
from fingerpost.service.chores import Chore
from fingerpost.service.locating import feed
from fingerpost.site.presence import Crossing
from fingerpost.site.zone import Zones
from fingerpost.store import events, presences, webhooks, zones
from fingerpost.store.database import Database, Transaction
from fingerpost.store.log import Arrival

_ROWS_AT_ONCE = 1000  # Small transactions, so that ingestion never waits long.
_GRACE_MS = 60_000  # During an outage nobody could be heard, so phones get time to call.


def chore(db: Database) -> Chore:
    stepped_ms = resumed_ms = 0

    def step() -> bool:
        nonlocal stepped_ms, resumed_ms
        began_ms = now_ms()
        if began_ms - stepped_ms > _GRACE_MS:  # The server, or its database, has been away.
            resumed_ms = began_ms
        more = follow(db, began_ms, time_out=began_ms - resumed_ms >= _GRACE_MS)
        stepped_ms = began_ms
        return more

    return Chore("zones", step, every_s=0.5)


def follow(db: Database, now_ms: int, time_out: bool = True) -> bool:
    """Take one step on each site that has zones. Returns whether there is more to do."""
    with db.read() as tx:
        followed = zones.followed(tx, now_ms)
    more = False
    for site_id, site, cursor, overdue in followed:
        with suppress(NotFoundError):  # The site has just been deleted.
            page = feed.read(db, site, cursor, _ROWS_AT_ONCE)
            # A device that seems silent may be waiting further on in the feed.
            overdue = overdue and time_out and not page.more
            # Other sites' scans move the cursor too, and a few of those are not worth a write.
            if page.arrivals or overdue or not 0 <= page.cursor - cursor < _ROWS_AT_ONCE:
                with db.write() as tx:
                    if zones.advance(tx, site_id, cursor, page.cursor):
                        _record(tx, site_id, page.arrivals, overdue, now_ms)
            more |= page.more
    return more


def _record(
    tx: Transaction, site_id: int, arrivals: list[Arrival], overdue: bool, now_ms: int
) -> None:
    located = [arrival for arrival in arrivals if arrival.fix.status == "ok"]
    silent = presences.overdue(tx, site_id, now_ms, _ROWS_AT_ONCE) if overdue else []
    if not (located or silent):
        return
    index = Zones(zones.every(tx, site_id))
    known = presences.load(tx, site_id, index, {*silent, *(a.device_id for a in located)})

    crossings: list[tuple[int, Crossing]] = []
    for _, device_id, fix, newest, heard in sorted(located, key=lambda a: a.fix.time_ms or 0):
        # A scan that comes after later ones must not move the device back.
        if (presence := known.get(device_id)) and (newest or (fix.time_ms or 0) > presence.seen_ms):
            crossings += [(device_id, c) for c in presence.observe(index, fix, now_ms, heard)]
    for device_id in known.keys() & silent:
        crossings += [(device_id, c) for c in known[device_id].time_out(index, now_ms)]

    presences.save(tx, index, known)
    if crossings:
        last_id = events.last_id(tx, site_id)
        events.add(tx, site_id, crossings, now_ms)
        webhooks.queue_events(tx, site_id, last_id)
