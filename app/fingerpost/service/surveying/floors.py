"""Floors and their plans."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from fingerpost.errors import ConflictError
from fingerpost.site.floor import Floor, Plan
from fingerpost.store import floors, rps, sites
from fingerpost.store.database import Database


def every(db: Database, site: str) -> list[Floor]:
    with db.read() as tx:
        return floors.every(tx, sites.get(tx, site).id)


def put(db: Database, site: str, name: str, changes: Mapping[str, Any]) -> Floor:
    """Make the floor if it is new. `changes` may hold its building and its level."""
    with db.write() as tx:
        site_id = sites.lock(tx, site).id
        floor = replace(
            floors.get(tx, site_id, floors.ensure(tx, site_id, [name])[name]), **changes
        )
        floors.describe(tx, floor.id, floor.building, floor.level)
    return floor


def set_plan(
    db: Database,
    site: str,
    which: int | str,
    data: bytes,
    width_m: float,
    origin: tuple[float, float],
) -> Floor:
    """`which` is a floor's id, or the name of one that is made if it is new."""
    from fingerpost.formats.plan_image import read_plan  # Few requests need Pillow.

    image = read_plan(data)
    digest = hashlib.sha256(image.content).hexdigest()
    plan = Plan(digest, image.width_px, image.height_px, width_m / image.width_px, *origin)
    with db.write() as tx:
        site_id = sites.lock(tx, site).id
        floor_id = which if isinstance(which, int) else floors.ensure(tx, site_id, [which])[which]
        floor = floors.get(tx, site_id, floor_id)
        floors.set_plan(tx, floor.id, plan, image.media_type, image.content)
    return replace(floor, plan=plan)


def plan_image(db: Database, site: str, floor_id: int) -> tuple[str, bytes]:
    with db.read() as tx:
        return floors.plan_image(tx, sites.get(tx, site).id, floor_id)


def place_plan(
    db: Database, site: str, floor_id: int, width_m: float, origin: tuple[float, float]
) -> Floor:
    with db.write() as tx:
        site_id = sites.lock(tx, site).id
        media_type, image = floors.plan_image(tx, site_id, floor_id)
        floor = floors.get(tx, site_id, floor_id)
        assert floor.plan
        scale = width_m / floor.plan.width_px
        plan = replace(floor.plan, metres_per_pixel=scale, origin_x=origin[0], origin_y=origin[1])
        floors.set_plan(tx, floor_id, plan, media_type, image)
    return replace(floor, plan=plan)


def remove(db: Database, site: str, floor_id: int) -> None:
    with db.write() as tx:
        site_id = sites.lock(tx, site).id
        floor = floors.get(tx, site_id, floor_id)
        if any(rp.place.floor == floor.name for rp in rps.every(tx, site_id)):
            raise ConflictError(f"floor {floor.name!r} still has RPs; move or delete them first")
        floors.remove(tx, floor_id)
