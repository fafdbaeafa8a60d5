"""Sites."""

from pydantic import BaseModel

from fingerpost.api.access import Caller, keyed_router
from fingerpost.api.context import Db
from fingerpost.api.shapes import Body
from fingerpost.service import sites
from fingerpost.site.access import Action
from fingerpost.site.names import DEFAULT_SITE, Name

router = keyed_router("sites")


class Sites(BaseModel):
    sites: list[sites.Overview]


class NewSite(Body):
    name: Name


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
