"""Reference points."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Row, bindparam, delete, insert, select, update

from fingerpost.errors import NotFoundError
from fingerpost.site.place import Place, ReferencePoint
from fingerpost.store import floors as floor_store
from fingerpost.store.database import Transaction
from fingerpost.store.schema.core import floors, rps

_RPS = (
    select(*rps.c["id", "name", "named", "by_scan", "x", "y"], floors.c.name.label("floor"))
    .outerjoin(floors)
    .order_by(rps.c.id)
)
_NAMES = select(*rps.c["id", "name"]).where(rps.c.id.in_(bindparam("ids", expanding=True)))


def every(tx: Transaction, site_id: int) -> list[ReferencePoint]:
    return [_rp(row) for row in tx.execute(_RPS.where(rps.c.site_id == site_id))]


def get(tx: Transaction, site_id: int, rp_id: int) -> ReferencePoint:
    if row := tx.execute(_RPS.where(rps.c.site_id == site_id, rps.c.id == rp_id)).first():
        return _rp(row)
    raise NotFoundError(f"this site has no RP with the id {rp_id}")


def names(tx: Transaction, ids: Collection[int]) -> dict[int, str]:
    return {row[0]: row[1] for row in tx.execute(_NAMES, {"ids": list(ids)})}


def add(
    tx: Transaction, site_id: int, places: Sequence[Place], named: Collection[str], by_scan: bool
) -> None:
    """`named` holds the names that a person chose."""
    if places:
        rows = _rows(tx, site_id, places)
        tx.execute(
            insert(rps),
            [
                row | {"site_id": site_id, "by_scan": by_scan, "named": row["name"] in named}
                for row in rows
            ],
        )


def replace(tx: Transaction, site_id: int, rp: ReferencePoint) -> None:
    [row] = _rows(tx, site_id, [rp.place])
    tx.execute(
        update(rps)
        .where(rps.c.id == rp.id)
        .values(row | {"named": rp.named, "by_scan": rp.by_scan})
    )


def remove(tx: Transaction, ids: Collection[int]) -> None:
    """Their survey scans go with them."""
    tx.execute(delete(rps).where(rps.c.id.in_(ids)))


def _rows(tx: Transaction, site_id: int, places: Sequence[Place]) -> list[dict[str, Any]]:
    floor_ids = floor_store.ensure(tx, site_id, (place.floor for place in places if place.floor))
    return [
        {"name": p.name, "floor_id": floor_ids.get(p.floor or ""), "x": p.x, "y": p.y}
        for p in places
    ]


def _rp(row: Row[*tuple[Any, ...]]) -> ReferencePoint:
    return ReferencePoint(row.id, Place(row.name, row.floor, row.x, row.y), row.named, row.by_scan)
