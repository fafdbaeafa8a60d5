"""Keys and pairing."""

from fastapi import Request
from pydantic import BaseModel, Field

from fingerpost.api.access import Caller, SiteToAdminister, keyed_router, public_router, secret_of
from fingerpost.api.context import Db
from fingerpost.api.shapes import Body, PathId, Time, optional_time
from fingerpost.clock import to_iso
from fingerpost.service.access import address, keys, pairing
from fingerpost.site.access import Role
from fingerpost.site.names import Name

router = keyed_router("keys")
public = public_router("keys")


class Me(BaseModel):
    role: Role
    site: str | None = Field(description="Null for an admin of the whole server.")
    device: str | None


class KeyOut(Me):
    id: int
    name: str | None
    created: Time
    revoked: Time | None


class Keys(BaseModel):
    keys: list[KeyOut]


class KeyIn(Body):
    role: Role
    name: Name | None = None
    device: Name | None = Field(None, description="Without one, a key binds at its first use.")


class NewKey(BaseModel):
    id: int
    key: str = Field(description="Shown only this once.")


class PairingIn(Body):
    role: Role = Role.PHONE
    device: Name | None = None
    url: str | None = Field(None, max_length=500, description="The address that phones reach.")


class PairingOut(BaseModel):
    code: str
    link: str
    expires: Time


class Code(Body):
    code: Name


@router.get("/me")
def describe_key(key: Caller) -> Me:
    return Me(role=key.role, site=key.site, device=key.device)


@router.get("/keys")
def list_keys(db: Db, site: SiteToAdminister) -> Keys:
    return Keys(
        keys=[
            KeyOut(
                id=key.id,
                role=key.role,
                site=key.site,
                device=key.device,
                name=key.name,
                created=to_iso(key.created_ms),
                revoked=optional_time(key.revoked_ms),
            )
            for key in keys.every(db, site)
        ]
    )


@router.post("/keys", status_code=201)
def create_key(db: Db, site: SiteToAdminister, body: KeyIn) -> NewKey:
    """Make a key for this site. Only the command line makes admins of the whole server."""
    secret = keys.create(db, body.role, site, body.device, body.name)
    return NewKey(id=keys.authenticate(db, secret).id, key=secret)


@router.delete("/keys/{id}", status_code=204)
def revoke_key(db: Db, site: SiteToAdminister, id: PathId) -> None:
    keys.revoke(db, id, site)


@router.post("/pairings", status_code=201)
def offer_pairing(db: Db, site: SiteToAdminister, body: PairingIn) -> PairingOut:
    """Make a link that one phone can use, within ten minutes, to get its own key."""
    offer = pairing.offer(db, site, body.role, body.device, address.advertised(body.url))
    return PairingOut(code=offer.code, link=offer.link, expires=to_iso(offer.expires_ms))


@public.post("/pair", status_code=201)
def pair(request: Request, db: Db, body: Code) -> pairing.Paired:
    """Trade a pairing code for a key. A phone's old key, if it sends one, is revoked."""
    return pairing.redeem(db, body.code, secret_of(request))
