"""Correcting floors."""

from pydantic import Field

from fingerpost.api.access import SiteToAdminister, keyed_router
from fingerpost.api.context import Db
from fingerpost.api.shapes import Body, PathId
from fingerpost.service import floor_edits
from fingerpost.site.floor import MAX_PLAN_WIDTH_M, Floor
from fingerpost.site.place import Coordinate

router = keyed_router("sites")


class Placement(Body):
    width_m: float = Field(gt=0, le=MAX_PLAN_WIDTH_M)
    origin_x: Coordinate
    origin_y: Coordinate


@router.patch("/floors/{floor_id}/plan")
def place_plan(db: Db, site: SiteToAdminister, floor_id: PathId, body: Placement) -> Floor:
    """Scale or move the plan that is there. RPs keep their coordinates."""
    return floor_edits.place_plan(db, site, floor_id, body.width_m, (body.origin_x, body.origin_y))


@router.delete("/floors/{floor_id}", status_code=204)
def delete_floor(db: Db, site: SiteToAdminister, floor_id: PathId) -> None:
    """Delete a floor that has no RPs, with its plan."""
    floor_edits.remove(db, site, floor_id)
