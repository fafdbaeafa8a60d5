"""Sites, floors and plans."""

from typing import Annotated

from fastapi import Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from fingerpost.api.access import Caller, SiteToAdminister, SiteToUse, keyed_router
from fingerpost.api.body import read_body
from fingerpost.api.context import Db
from fingerpost.api.shapes import Body, PathId, binary
from fingerpost.service import floors, sites
from fingerpost.site.access import Action
from fingerpost.site.floor import MAX_PLAN_BYTES, MAX_PLAN_WIDTH_M, Floor
from fingerpost.site.names import DEFAULT_SITE, Name
from fingerpost.site.place import Coordinate

router = keyed_router("sites")

_IMAGE = binary("image/png", "image/jpeg")


class Sites(BaseModel):
    sites: list[sites.Overview]


class NewSite(Body):
    name: Name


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


@router.get("/sites")
def list_sites(db: Db, key: Caller) -> Sites:
    """The sites that this operator or admin key can see."""
    key.require(Action.INSPECT, key.site or DEFAULT_SITE)
    return Sites(sites=sites.every(db, only=key.site))


@router.post("/sites", status_code=201)
def create_site(db: Db, key: Caller, body: NewSite) -> sites.Overview:
    """Make a site, unless it exists. For an admin of the whole server."""
    key.require_server()
    sites.ensure(db, body.name)
    return sites.every(db, only=body.name)[0]


@router.delete("/sites", status_code=204)
def delete_site(db: Db, key: Caller, site: Name) -> None:
    """Erase a site with its survey, models, keys and log. For an admin of the whole server."""
    key.require_server()
    sites.remove(db, site)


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
    """Delete a floor that has no RPs, with its plan."""
    floors.remove(db, site, floor_id)
