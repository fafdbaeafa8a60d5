"""Zones, and where each site's follower of the log has got to."""

import json
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Text, bindparam, cast, delete, exists, insert, select, update

from fingerpost.site.place import Place
from fingerpost.site.polygon import Polygon
from fingerpost.site.zone import MAX_ZONES, Area, RpSet, Zone
from fingerpost.store import floors as floor_store
from fingerpost.store import rps
from fingerpost.store.database import Transaction, insert_if_new
from fingerpost.store.schema.core import floors, sites
from fingerpost.store.schema.integrations import presences, zone_cursors, zones

_ZONES = (
    select(*zones.c["id", "name", "rp_ids", "hold_s", "away_s"], floors.c.name.label("floor"))
    .add_columns(cast(zones.c.polygon, Text).label("corners"))
    .outerjoin_from(zones, floors)
    .where(zones.c.site_id == bindparam("site_id"))
    .order_by(zones.c.name)
)
_OVERDUE = exists().where(
    presences.c.site_id == sites.c.id, presences.c.away_ms < bindparam("now_ms")
)
_FOLLOWED = select(*sites.c["id", "name"], zone_cursors.c.cursor, _OVERDUE).join_from(
    zone_cursors, sites
)


class Followed(NamedTuple):
    site_id: int
    site: str
    cursor: int
    overdue: bool  # Some device has been silent for longer than a zone allows.


def every(tx: Transaction, site_id: int) -> list[Zone]:
    rows = tx.execute(_ZONES, {"site_id": site_id}).all()
    places: dict[int, Place] = {}
    if any(row.rp_ids for row in rows):
        places = {rp.id: rp.place for rp in rps.every(tx, site_id)}
    return [
        Zone(
            row.id,
            row.name,
            Area(row.floor, _polygon(row.corners))
            if row.corners
            else RpSet({rp_id: places[rp_id] for rp_id in row.rp_ids if rp_id in places}, places),
            row.hold_s,
            row.away_s,
        )
        for row in rows
    ]


@lru_cache(maxsize=2 * MAX_ZONES)
def _polygon(corners: str) -> Polygon:
    """Cached, since the follower reads every zone at every step, while writers wait."""
    return Polygon(json.loads(corners))


def save(tx: Transaction, site_id: int, zone: Zone) -> int:
    """A zone whose id is 0 is new. Returns its id."""
    row = dict[str, object].fromkeys(["floor_id", "polygon", "rp_ids"])
    row |= {"site_id": site_id, "name": zone.name, "hold_s": zone.hold_s, "away_s": zone.away_s}
    if isinstance(shape := zone.shape, Area):
        floor_id = floor_store.named(tx, site_id, shape.floor).id
        row |= {"floor_id": floor_id, "polygon": shape.polygon.corners}
    else:
        row |= {"rp_ids": list(shape.places)}
    statement = update(zones).where(zones.c.id == zone.id) if zone.id else insert(zones)
    return int(tx.execute(statement.values(row).returning(zones.c.id)).scalar_one())


def remove(tx: Transaction, zone_id: int) -> None:
    tx.execute(delete(zones).where(zones.c.id == zone_id))


def follow(tx: Transaction, site_id: int, cursor: int) -> None:
    insert_if_new(tx, zone_cursors, [{"site_id": site_id, "cursor": cursor}])


def stop_following(tx: Transaction, site_id: int) -> None:
    for table in zone_cursors, presences:
        tx.execute(delete(table).where(table.c.site_id == site_id))


def followed(tx: Transaction, now_ms: int) -> list[Followed]:
    return [Followed._make(row) for row in tx.execute(_FOLLOWED, {"now_ms": now_ms})]


def hold_follower(tx: Transaction, site_id: int) -> None:
    """Keep the site's follower waiting until commit."""
    tx.execute(select(zone_cursors).where(zone_cursors.c.site_id == site_id).with_for_update())


def advance(tx: Transaction, site_id: int, old: int, new: int) -> bool:
    """False if another worker got there first. Otherwise others wait for this transaction."""
    at_old = update(zone_cursors).where(
        zone_cursors.c.site_id == site_id, zone_cursors.c.cursor == old
    )
    return tx.execute(at_old.values(cursor=new)).rowcount > 0
