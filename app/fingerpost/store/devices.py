"""Devices, with the state that must be the same on every worker."""

from collections.abc import Collection, Iterable
from operator import attrgetter

from sqlalchemy import bindparam, delete, exists, select

from fingerpost.site.device import Device
from fingerpost.store.database import Transaction, insert_if_new, plain_sql
from fingerpost.store.schema.core import devices, scans

_STATE = ("newest_ms", "lag_ms", "lag_since_ms", "track")
# Rows are locked in one order, so that two replicas cannot deadlock over them.
_LOCKED = (
    select(*devices.c["id", "name", *_STATE])
    .where(devices.c.site_id == bindparam("site_id"))
    .where(devices.c.name.in_(bindparam("names", expanding=True)))
    .order_by(devices.c.id)
    .with_for_update(key_share=True)
)
_SAVE = f"UPDATE devices SET {' = ?, '.join(_STATE)} = ? WHERE id = ?"


def lock(tx: Transaction, site_id: int, names: Collection[str]) -> dict[str, Device]:
    """These devices, made if they are new, and held from other writers until commit."""
    rows = tx.execute(_LOCKED, {"site_id": site_id, "names": list(names)}).all()
    found = {row[1]: Device(*row) for row in rows}
    if new := sorted(set(names) - found.keys()):
        insert_if_new(tx, devices, [{"site_id": site_id, "name": name} for name in new])
        found |= lock(tx, site_id, new)
    return found


def save(tx: Transaction, changed: Iterable[Device]) -> None:
    if rows := list(map(attrgetter(*_STATE, "id"), changed)):
        tx.exec_driver_sql(plain_sql(tx, _SAVE), rows)


def find_id(tx: Transaction, site_id: int, name: str) -> int | None:
    query = select(devices.c.id).where(devices.c.site_id == site_id, devices.c.name == name)
    return tx.execute(query).scalar()


def ids(tx: Transaction, site_id: int) -> list[int]:
    """In order of name."""
    query = select(devices.c.id).where(devices.c.site_id == site_id)
    return list(tx.scalars(query.order_by(devices.c.name)))


def remove(tx: Transaction, device_id: int) -> None:
    """Its logged scans go with it."""
    tx.execute(delete(devices).where(devices.c.id == device_id))


def remove_unlogged(tx: Transaction) -> None:
    """A device's state holds a position, so it must not outlive the device's last scan."""
    logged = exists().where(scans.c.device_id == devices.c.id)
    # Skipping locked rows spares a device whose next scan is being stored just now.
    idle = list(
        tx.scalars(
            select(devices.c.id).where(~logged).limit(5000).with_for_update(skip_locked=True)
        )
    )
    tx.execute(delete(devices).where(devices.c.id.in_(idle), ~logged))
