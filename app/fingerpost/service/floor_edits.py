"""Correcting a floor that already exists."""

from dataclasses import replace

from fingerpost.errors import ConflictError
from fingerpost.site.floor import Floor
from fingerpost.store import floor_removal, floors, rps, sites
from fingerpost.store.database import Database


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
        floor_removal.remove(tx, floor_id)
