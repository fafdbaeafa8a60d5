"""Each device's standing with its site's zones."""

from collections.abc import Collection, Mapping

from sqlalchemy import bindparam, select, update

from fingerpost.site.presence import Presence, Stay
from fingerpost.site.zone import Zones
from fingerpost.store.database import Transaction, insert_if_new
from fingerpost.store.schema.core import devices
from fingerpost.store.schema.integrations import presences

_OF_DEVICES = (
    select(devices.c.id, *presences.c["seen_ms", "heard_ms", "stays"])
    .outerjoin_from(devices, presences)
    .where(devices.c.id.in_(bindparam("ids", expanding=True)))
)
_SAVE = update(presences).where(presences.c.device_id == bindparam("device"))


def load(
    tx: Transaction, site_id: int, zones: Zones, device_ids: Collection[int]
) -> dict[int, Presence]:
    """Made for devices that are new. Erased devices and deleted zones are left out."""
    found, new = {}, []
    for device_id, seen_ms, heard_ms, stays in tx.execute(_OF_DEVICES, {"ids": list(device_ids)}):
        if stays is None:
            found[device_id] = Presence()
            new.append(device_id)
        else:
            by_zone = {zone_id: Stay(*stay) for zone_id, *stay in stays if zone_id in zones.by_id}
            found[device_id] = Presence(seen_ms, heard_ms, by_zone)
    if new:
        blank = {"site_id": site_id, "seen_ms": 0, "heard_ms": 0, "stays": []}
        insert_if_new(tx, presences, [blank | {"device_id": device_id} for device_id in new])
    return found


def save(tx: Transaction, zones: Zones, by_device: Mapping[int, Presence]) -> None:
    rows = [
        {
            "device": device_id,
            "seen_ms": presence.seen_ms,
            "heard_ms": presence.heard_ms,
            "away_ms": presence.away_ms(zones),
            "stays": [(zone_id, *stay) for zone_id, stay in presence.stays.items()],
        }
        for device_id, presence in by_device.items()
    ]
    if rows:
        tx.execute(_SAVE, rows)


def overdue(tx: Transaction, site_id: int, now_ms: int, limit: int) -> list[int]:
    query = select(presences.c.device_id).where(
        presences.c.site_id == site_id, presences.c.away_ms < now_ms
    )
    return list(tx.scalars(query.limit(limit)))


def reconsider(tx: Transaction, site_id: int) -> None:
    """Have every timeout worked out afresh, since a zone's may have changed."""
    waiting = update(presences).where(presences.c.site_id == site_id, presences.c.away_ms > 0)
    tx.execute(waiting.values(away_ms=0))
