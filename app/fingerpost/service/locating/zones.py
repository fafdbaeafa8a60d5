"""Drawing zones, and asking who is in them and who has been."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fingerpost.clock import DAY_MS, now_ms
from fingerpost.errors import ConflictError, FingerpostError, NotFoundError
from fingerpost.service.locating import feed, positions
from fingerpost.service.locating.positions import Period
from fingerpost.site.fix import Fix
from fingerpost.site.polygon import Point, Polygon
from fingerpost.site.usage import Usage, usage
from fingerpost.site.zone import (
    DEFAULT_AWAY_S,
    DEFAULT_HOLD_S,
    MAX_WAIT_S,
    MAX_ZONES,
    Area,
    Event,
    RpSet,
    Zone,
)
from fingerpost.store import events, floors, presences, rps, sites, zones
from fingerpost.store.database import Database, Transaction
from fingerpost.store.events import Occupant, Selection

_DEVICES_AT_ONCE = 2000


@dataclass(frozen=True)
class Drawing:
    """A zone as a person describes it: a polygon on a floor, or the names of RPs."""

    name: str
    floor: str | None = None
    polygon: Sequence[Point] | None = None
    rps: Sequence[str] | None = None
    hold_s: float = DEFAULT_HOLD_S
    away_s: float = DEFAULT_AWAY_S

    def __post_init__(self) -> None:
        if bool(self.polygon) == bool(self.rps):
            raise FingerpostError("a zone is either a polygon or a set of RPs", "polygon")
        if not 0 <= self.hold_s <= MAX_WAIT_S:
            raise FingerpostError(f"the hold must be 0 to {MAX_WAIT_S:,} seconds", "hold_s")
        if not 1 <= self.away_s <= MAX_WAIT_S:
            raise FingerpostError(f"the timeout must be 1 to {MAX_WAIT_S:,} seconds", "away_s")


def every(db: Database, site: str) -> list[Zone]:
    with db.read() as tx:
        return zones.every(tx, sites.get(tx, site).id)


def get(db: Database, site: str, which: int | str) -> Zone:
    """By its id or its name."""
    return _pick(every(db, site), which)


def save(db: Database, site: str, drawing: Drawing, zone_id: int = 0) -> Zone:
    """Add a zone, which sees the fixes from now on, or redraw the one with this id."""
    cursor = feed.now(db)
    with db.write() as tx:
        site_id = sites.lock(tx, site).id
        zones.hold_follower(tx, site_id)
        others = zones.every(tx, site_id)
        if zone_id:
            others.remove(_pick(others, zone_id))
            presences.reconsider(tx, site_id)
        if any(zone.name == drawing.name for zone in others):
            raise ConflictError(f"there is already a zone named {drawing.name!r}", "name")
        if len(others) >= MAX_ZONES:
            raise ConflictError(f"a site may have at most {MAX_ZONES:,} zones")
        shape = (_area if drawing.polygon else _rp_set)(tx, site_id, drawing)
        zone = Zone(zone_id, drawing.name, shape, drawing.hold_s, drawing.away_s)
        zones.follow(tx, site_id, cursor)
        return replace(zone, id=zones.save(tx, site_id, zone))


def remove(db: Database, site: str, which: int | str) -> None:
    """Its events go with it."""
    with db.write() as tx:
        site_id = sites.lock(tx, site).id
        zones.hold_follower(tx, site_id)
        known = zones.every(tx, site_id)
        zones.remove(tx, _pick(known, which).id)
        if len(known) == 1:
            zones.stop_following(tx, site_id)


def occupants(db: Database, of: Sequence[Zone]) -> list[Occupant]:
    with db.read() as tx:
        return events.occupants(tx, [zone.id for zone in of])


def newest_fixes_in(
    db: Database, site: str, zone_name: str, floor: str | None, after_device: str, limit: int
) -> list[Fix]:
    """Devices' newest fixes that lie in the zone, with no debouncing."""
    shape, found = get(db, site, zone_name).shape, list[Fix]()
    if floor is None and isinstance(shape, Area):
        floor = shape.floor
    while len(found) < limit:
        fixes = positions.newest_of_each(db, site, floor, after_device, _DEVICES_AT_ONCE)
        found += filter(shape.contains, fixes)
        if len(fixes) < _DEVICES_AT_ONCE:
            break
        after_device = fixes[-1].device or ""
    return found[:limit]


def history(
    db: Database, site: str, zone: str | None, device: str | None, among: Selection, limit: int
) -> list[Event]:
    with db.read() as tx:
        site_id = sites.get(tx, site).id
        if zone is not None:
            among = replace(among, zone_id=_pick(zones.every(tx, site_id), zone).id)
        if device is not None:
            among = replace(among, device_id=positions.device_id(tx, site_id, device))
        return events.page(tx, site_id, among, limit)


def usage_of(db: Database, zone: Zone, period: Period, step_s: int) -> tuple[int, int, Usage]:
    """The period's bounds, by default the last day and never past now, and the figures for it."""
    until_ms = min(period.bounds()[1], now_ms())
    since_ms = max(0, until_ms - DAY_MS if period.since_ms is None else period.since_ms)
    with db.read() as tx:
        visits = events.visits(tx, zone.id, since_ms, until_ms)
        return since_ms, until_ms, usage(visits, since_ms, until_ms, 1000 * step_s)


def _pick(known: list[Zone], which: int | str) -> Zone:
    for zone in known:
        if which in (zone.id, zone.name):
            return zone
    raise NotFoundError(f"this site has no zone {which!r}", "zone")


def _area(tx: Transaction, site_id: int, drawing: Drawing) -> Area:
    known = [floor.name for floor in floors.every(tx, site_id)]
    floor = known[0] if drawing.floor is None and len(known) == 1 else drawing.floor
    if floor is None or floor not in known:
        choices = ", ".join(map(repr, known)) or "it has none yet"
        raise FingerpostError(f"a polygon needs one of the site's floors: {choices}", "floor")
    return Area(floor, Polygon.drawn(drawing.polygon or ()))


def _rp_set(tx: Transaction, site_id: int, drawing: Drawing) -> RpSet:
    known = {rp.place.name: rp for rp in rps.every(tx, site_id)}
    places = {}
    for name in drawing.rps or ():
        if name not in known:
            raise FingerpostError(f"this site has no RP named {name!r}", "rps")
        if drawing.floor not in (None, known[name].place.floor):
            raise FingerpostError(f"RP {name!r} is not on floor {drawing.floor!r}", "floor")
        places[known[name].id] = known[name].place
    return RpSet(places)
