"""Keys and pairing codes, each stored only as a digest."""

from collections.abc import Collection

from sqlalchemy import Executable, bindparam, delete, insert, select, update

from fingerpost.site.access import Key, Role
from fingerpost.store.database import Transaction
from fingerpost.store.schema.core import keys, pairings, sites

_KEYS = (
    select(
        *keys.c["id", "role"],
        sites.c.name,
        *keys.c["device", "name", "created_ms", "revoked_ms", "digest"],
    )
    .outerjoin(sites)
    .order_by(keys.c.id)
)
_LIVE_DEVICES = select(keys.c.digest, keys.c.device).where(
    keys.c.digest.in_(bindparam("digests", expanding=True)), keys.c.revoked_ms.is_(None)
)


def add(
    tx: Transaction,
    digest: str,
    role: Role,
    site_id: int | None,
    device: str | None,
    name: str | None,
    now_ms: int,
) -> None:
    row = {"digest": digest, "role": role.value, "site_id": site_id, "device": device, "name": name}
    tx.execute(insert(keys), row | {"created_ms": now_ms})


def with_digest(tx: Transaction, digest: str) -> Key | None:
    return next(iter(_found(tx, _KEYS.where(keys.c.digest == digest))), None)


def every(tx: Transaction) -> list[Key]:
    return _found(tx, _KEYS)


def of_device(tx: Transaction, site_id: int, device: str) -> list[Key]:
    return _found(tx, _KEYS.where(keys.c.site_id == site_id, keys.c.device == device))


def live_devices(tx: Transaction, digests: Collection[str]) -> dict[str, str | None]:
    """The device, if any, of each of these keys that has not been revoked."""
    return {row[0]: row[1] for row in tx.execute(_LIVE_DEVICES, {"digests": list(digests)})}


def bind(tx: Transaction, key_id: int, device: str) -> None:
    tx.execute(update(keys).where(keys.c.id == key_id).values(device=device))


def revoke(tx: Transaction, key_id: int, now_ms: int) -> None:
    live = update(keys).where(keys.c.id == key_id, keys.c.revoked_ms.is_(None))
    tx.execute(live.values(revoked_ms=now_ms))


def remove_of_device(tx: Transaction, site_id: int, device: str) -> None:
    for table in keys, pairings:
        tx.execute(delete(table).where(table.c.site_id == site_id, table.c.device == device))


def add_pairing(
    tx: Transaction, digest: str, role: Role, site_id: int, device: str | None, expires_ms: int
) -> None:
    row = {"digest": digest, "role": role.value, "site_id": site_id, "device": device}
    tx.execute(insert(pairings), row | {"expires_ms": expires_ms})


def has_pairing(tx: Transaction, digest: str, now_ms: int) -> bool:
    live = select(pairings.c.id).where(pairings.c.digest == digest, pairings.c.expires_ms > now_ms)
    return tx.scalar(live) is not None


def take_pairing(tx: Transaction, digest: str, now_ms: int) -> tuple[Role, str, str | None] | None:
    """Use up a code, for its role, site and device."""
    tx.execute(delete(pairings).where(pairings.c.expires_ms <= now_ms))
    taking = delete(pairings).where(pairings.c.digest == digest).returning(pairings)
    if not (row := tx.execute(taking).first()):
        return None
    site = tx.execute(select(sites.c.name).where(sites.c.id == row.site_id)).scalar_one()
    return Role(row.role), site, row.device


def _found(tx: Transaction, query: Executable) -> list[Key]:
    return [Key(id, Role(role), *rest) for id, role, *rest in tx.execute(query)]
