"""Reference points."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, delete, insert, select, update

from fingerpost.errors import NotFoundError
from fingerpost.site.place import Label, Place, ReferencePoint
from fingerpost.store import floors as floor_store
from fingerpost.store.database import Transaction
from fingerpost.store.schema.core import floors, rps

_SLACK_M = 0.01
_RPS = (
    select(*rps.c["id", "name", "named", "by_scan", "x", "y"], floors.c.name.label("floor"))
    .outerjoin(floors)
    .order_by(rps.c.id)
)
_NAMES = select(*rps.c["id", "name"]).where(rps.c.id.in_(bindparam("ids", expanding=True)))


def every(tx: Transaction, site_id: int) -> list[ReferencePoint]:
    return [_rp(row) for row in tx.execute(_RPS.where(rps.c.site_id == site_id))]


def meant_by(tx: Transaction, site_id: int, labels: Collection[Label]) -> list[ReferencePoint]:
    """Those that the labels name, and at least those at their positions."""
    meant: ColumnElement[bool] = rps.c.name.in_({label.rp for label in labels if label.rp})
    if xs := [label.x for label in labels if label.x is not None]:
        meant |= rps.c.x.between(min(xs) - _SLACK_M, max(xs) + _SLACK_M)
    return [_rp(row) for row in tx.execute(_RPS.where(rps.c.site_id == site_id, meant))]


def every_name(tx: Transaction, site_id: int) -> set[str]:
    return set(tx.scalars(select(rps.c.name).where(rps.c.site_id == site_id)).all())


def get(tx: Transaction, site_id: int, rp_id: int) -> ReferencePoint:
    if row := tx.execute(_RPS.where(rps.c.site_id == site_id, rps.c.id == rp_id)).first():
        return _rp(row)
    raise NotFoundError(f"this site has no RP with the id {rp_id}")


def names(tx: Transaction, ids: Collection[int]) -> dict[int, str]:
    return {row[0]: row[1] for row in tx.execute(_NAMES, {"ids": list(ids)})}


def add(
    tx: Transaction, site_id: int, places: Sequence[Place], named: Collection[str], by_scan: bool
) -> dict[str, int]:
    """Their ids, by name. `named` holds the names that a person chose."""
    if not places:
        return {}
    rows = [
        row | {"site_id": site_id, "by_scan": by_scan, "named": row["name"] in named}
        for row in _rows(tx, site_id, places)
    ]
    return {
        row.name: row.id for row in tx.execute(insert(rps).returning(*rps.c["name", "id"]), rows)
    }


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
