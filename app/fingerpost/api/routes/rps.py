"""Reference points."""

from pydantic import BaseModel, Field

from fingerpost.api.access import SiteForRps, SiteToAdminister, SiteToSurvey, keyed_router
from fingerpost.api.context import Db
from fingerpost.api.shapes import Body, PathId
from fingerpost.service.surveying import rps
from fingerpost.site.names import Name
from fingerpost.site.place import Coordinate, Label

router = keyed_router("reference points")

MAX_RPS_AT_ONCE = 10_000


class RpIn(Body):
    name: Name | None = None
    floor: Name | None = None
    x: Coordinate | None = None
    y: Coordinate | None = None


class NewRps(Body):
    rps: list[RpIn] = Field(max_length=MAX_RPS_AT_ONCE)


class RpOut(BaseModel):
    id: int
    name: str
    floor: str | None
    x: float | None
    y: float | None
    walked: bool = Field(description="A point that a walked survey passed through.")
    scans: int
    directions: dict[str, int] = Field(description="Survey scans by the direction faced.")


class Rps(BaseModel):
    rps: list[RpOut]


@router.get("/rps")
def list_rps(db: Db, site: SiteForRps) -> Rps:
    return Rps(rps=[_out(rp) for rp in rps.every(db, site)])


@router.post("/rps", status_code=201)
def add_rps(db: Db, site: SiteToSurvey, body: NewRps) -> Rps:
    """Add all or none. One with no name is numbered, and one with no position is a room."""
    labels = [Label(rp.name, rp.floor, rp.x, rp.y) for rp in body.rps]
    return Rps(rps=[_out(rp) for rp in rps.add(db, site, labels)])


@router.patch("/rps/{rp_id}")
def change_rp(db: Db, site: SiteToAdminister, rp_id: PathId, body: RpIn) -> RpOut:
    """A new name shows at once. A move marks the model as needing retraining."""
    changes = body.model_dump(exclude_unset=True, exclude=None if body.name else {"name"})
    return _out(rps.change(db, site, rp_id, changes))


@router.delete("/rps/{rp_id}", status_code=204)
def delete_rp(db: Db, site: SiteToAdminister, rp_id: PathId) -> None:
    """Delete it with its survey scans, and mark the model as needing retraining."""
    rps.remove(db, site, rp_id)


def _out(surveyed: rps.SurveyedRp) -> RpOut:
    place = surveyed.rp.place
    return RpOut(
        id=surveyed.rp.id,
        name=place.name,
        floor=place.floor,
        x=place.x,
        y=place.y,
        walked=surveyed.walked,
        scans=surveyed.scans,
        directions={name: count for name, count in surveyed.scans_by_direction.items() if name},
    )
