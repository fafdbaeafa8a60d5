"""A site's devices by name, and what they heard."""

from sqlalchemy import bindparam, select

from fingerpost.radio.encoding import decode_readings
from fingerpost.radio.readings import Readings
from fingerpost.site.fix import Fix
from fingerpost.store.database import Transaction
from fingerpost.store.log import HEARD
from fingerpost.store.schema.core import devices, scans

_LOOK_BACK_MS = 300_000  # Ten sweeps of a throttled phone. It bounds the search.
_READINGS = (
    select(scans.c.readings)
    .join_from(devices, scans)
    .where(devices.c.site_id == bindparam("site_id"), devices.c.name == bindparam("device"))
    .where(scans.c.time_ms.between(bindparam("since_ms"), bindparam("time_ms")), HEARD)
    .order_by(scans.c.time_ms.desc(), scans.c.id.desc())
    .limit(1)
)


def names(tx: Transaction, site_id: int) -> list[str]:
    query = select(devices.c.name).where(devices.c.site_id == site_id)
    return list(tx.scalars(query.order_by(devices.c.name)))


def heard_ms(tx: Transaction, site_id: int) -> dict[str, int]:
    """When each device's newest scan arrived."""
    newest = (scans.c.device_id == devices.c.id) & (scans.c.time_ms == devices.c.newest_ms)
    query = select(devices.c.name, scans.c.received_ms).join_from(devices, scans, newest)
    return {row[0]: row[1] for row in tx.execute(query.where(devices.c.site_id == site_id))}


def readings_behind(tx: Transaction, site_id: int, fix: Fix) -> Readings:
    """Those of its scan, or of the last one before it that had any. Empty if there is none."""
    since_ms = (fix.time_ms or 0) - _LOOK_BACK_MS
    scan = {"site_id": site_id, "device": fix.device, "since_ms": since_ms, "time_ms": fix.time_ms}
    return decode_readings(tx.scalar(_READINGS, scan) or b"")
