"""Anchoring a site on Earth."""

from pydantic import BaseModel, Field

from fingerpost.api.access import SiteToAdminister, SiteToUse, keyed_router
from fingerpost.api.context import Db
from fingerpost.api.shapes import Body
from fingerpost.service import earth
from fingerpost.site.anchor import Anchor, Landmark

router = keyed_router("sites")


class AnchorIn(Body):
    points: tuple[Landmark, Landmark] = Field(description="The further apart, the better.")


class Anchoring(BaseModel):
    anchor: Anchor | None


@router.get("/anchor")
def get_anchor(db: Db, site: SiteToUse) -> Anchoring:
    return Anchoring(anchor=earth.anchor_of(db, site))


@router.put("/anchor")
def set_anchor(db: Db, site: SiteToAdminister, body: AnchorIn) -> Anchoring:
    """Fixes, old ones too, then carry `latitude` and `longitude`."""
    return Anchoring(anchor=earth.set_anchor(db, site, *body.points))


@router.delete("/anchor", status_code=204)
def delete_anchor(db: Db, site: SiteToAdminister) -> None:
    earth.remove_anchor(db, site)
