"""Floors and their plans."""

from typing import Annotated

from fastapi import Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from fingerpost.api.access import SiteToAdminister, SiteToUse, keyed_router
from fingerpost.api.body import read_body
from fingerpost.api.context import Db
from fingerpost.api.shapes import Body, PathId, binary
from fingerpost.service.surveying import floors
from fingerpost.site.floor import MAX_PLAN_BYTES, MAX_PLAN_WIDTH_M, Floor
from fingerpost.site.names import Name
from fingerpost.site.place import Coordinate

router = keyed_router("sites")

_IMAGE = binary("image/png", "image/jpeg")


class Floors(BaseModel):
    floors: list[Floor]


class FloorIn(Body):
    name: Name
    building: Name | None = None
    level: int | None = Field(None, ge=-999, le=999)


class Placement(Body):
    width_m: float = Field(gt=0, le=MAX_PLAN_WIDTH_M)
    origin_x: Coordinate
    origin_y: Coordinate


@router.get("/floors")
def list_floors(db: Db, site: SiteToUse) -> Floors:
    return Floors(floors=floors.every(db, site))


@router.post("/floors", status_code=201)
def put_floor(db: Db, site: SiteToAdminister, body: FloorIn) -> Floor:
    """Make a floor, or set the building and level of the one with this name."""
    return floors.put(db, site, body.name, body.model_dump(exclude={"name"}, exclude_unset=True))


@router.get("/floors/{floor_id}/plan", response_class=Response, responses={200: _IMAGE})
def get_plan(db: Db, site: SiteToUse, floor_id: PathId) -> Response:
    media_type, image = floors.plan_image(db, site, floor_id)
    return Response(image, media_type=media_type, headers={"X-Content-Type-Options": "nosniff"})


@router.put("/floors/{floor_id}/plan", openapi_extra={"requestBody": _IMAGE})
async def put_plan(
    request: Request,
    db: Db,
    site: SiteToAdminister,
    floor_id: PathId,
    width_m: Annotated[float, Query(gt=0, le=MAX_PLAN_WIDTH_M)],
    origin_x: Coordinate = 0,
    origin_y: Coordinate = 0,
) -> Floor:
    """The image is the body. It spans `width_m`, with its bottom-left corner at the origin."""
    data, origin = await read_body(request, MAX_PLAN_BYTES), (origin_x, origin_y)
    return await run_in_threadpool(floors.set_plan, db, site, floor_id, data, width_m, origin)


@router.patch("/floors/{floor_id}/plan")
def place_plan(db: Db, site: SiteToAdminister, floor_id: PathId, body: Placement) -> Floor:
    """Scale or move the plan that is there. RPs keep their coordinates."""
    return floors.place_plan(db, site, floor_id, body.width_m, (body.origin_x, body.origin_y))


@router.delete("/floors/{floor_id}", status_code=204)
def delete_floor(db: Db, site: SiteToAdminister, floor_id: PathId) -> None:
    """Delete a floor that has no RPs, with its plan, its zones and their events."""
    floors.remove(db, site, floor_id)
