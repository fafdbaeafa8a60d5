"""Floors and their plans."""

from collections.abc import Iterable
from dataclasses import asdict, fields

from sqlalchemy import delete, insert, select, update

from fingerpost.errors import NotFoundError
from fingerpost.site.floor import Floor, Plan, building_and_level
from fingerpost.store.database import Transaction, insert_if_new
from fingerpost.store.schema.core import floors, plans

_PLAN = [plans.c[field.name] for field in fields(Plan)]
_FLOORS = select(*floors.c["id", "name", "building", "level"], *_PLAN).outerjoin(plans)


def every(tx: Transaction, site_id: int) -> list[Floor]:
    found = [
        Floor(id, name, building, level, Plan(*plan) if plan[0] else None)
        for id, name, building, level, *plan in tx.execute(
            _FLOORS.where(floors.c.site_id == site_id)
        )
    ]
    return sorted(found, key=lambda floor: (floor.building or "", floor.level or 0, floor.name))


def get(tx: Transaction, site_id: int, floor_id: int) -> Floor:
    for floor in every(tx, site_id):
        if floor.id == floor_id:
            return floor
    raise NotFoundError(f"this site has no floor {floor_id}")


def named(tx: Transaction, site_id: int, name: str) -> Floor:
    known = {floor.name: floor for floor in every(tx, site_id)}
    if name not in known:
        others = ", ".join(map(repr, known)) or "none yet"
        raise NotFoundError(f"this site has no floor {name!r}; it has {others}", "floor")
    return known[name]


def ensure(tx: Transaction, site_id: int, names: Iterable[str]) -> dict[str, int]:
    """The ids of all the site's floors, by name, once any new ones are made."""
    rows = []
    for name in dict.fromkeys(names):
        building, level = building_and_level(name)
        rows.append({"site_id": site_id, "name": name, "building": building, "level": level})
    if rows:
        insert_if_new(tx, floors, rows)
    return {floor.name: floor.id for floor in every(tx, site_id)}


def describe(tx: Transaction, floor_id: int, building: str | None, level: int | None) -> None:
    tx.execute(update(floors).where(floors.c.id == floor_id).values(building=building, level=level))


def set_plan(tx: Transaction, floor_id: int, plan: Plan, media_type: str, image: bytes) -> None:
    tx.execute(delete(plans).where(plans.c.floor_id == floor_id))
    row = asdict(plan) | {"floor_id": floor_id, "media_type": media_type, "image": image}
    tx.execute(insert(plans), row)


def plan_image(tx: Transaction, site_id: int, floor_id: int) -> tuple[str, bytes]:
    """The media type and the image."""
    query = select(*plans.c["media_type", "image"]).join(floors)
    if row := tx.execute(query.where(floors.c.site_id == site_id, floors.c.id == floor_id)).first():
        return row.media_type, row.image
    raise NotFoundError(f"floor {floor_id} has no plan")


def remove(tx: Transaction, floor_id: int) -> None:
    """Whatever is on it goes with it."""
    tx.execute(delete(floors).where(floors.c.id == floor_id))
