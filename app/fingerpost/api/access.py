"""Who is asking, and whether they may. A key is checked before any body is read."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response, Security
from fastapi.concurrency import run_in_threadpool
from fastapi.requests import HTTPConnection
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer

from fingerpost.api.body import KEYED_LIMIT, PUBLIC_LIMIT, read_json
from fingerpost.api.context import context_of
from fingerpost.api.errors import FAILURES
from fingerpost.errors import InvalidKeyError
from fingerpost.service.access import keys
from fingerpost.site.access import Action, Key, roles_for
from fingerpost.site.names import DEFAULT_SITE, Name

Handler = Callable[[Request], Coroutine[Any, Any, Response]]

SCHEME = "key"
# Only for the API's description: `authenticate` does the work.
_BEARER = Security(HTTPBearer(scheme_name=SCHEME, auto_error=False))


def secret_of(request: HTTPConnection) -> str | None:
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


async def authenticate(
    request: HTTPConnection, secret: str | None, remembered: bool = False
) -> Key:
    """With `remembered` the key may have been revoked since, and the caller must check that."""
    if not secret:
        raise InvalidKeyError("send a key in the header `Authorization: Bearer KEY`")
    context = context_of(request)
    digest = keys.digest(secret)
    if remembered and (key := context.known_keys.get(digest)):
        return key
    context.known_keys.pop(digest, None)
    key = context.known_keys[digest] = await run_in_threadpool(
        keys.authenticate, context.db, secret
    )
    return key


class PublicRoute(APIRoute):
    """Reads a declared JSON body itself, since FastAPI would neither limit nor inflate it."""

    body_limit = PUBLIC_LIMIT

    async def admit(self, request: Request) -> None:
        pass

    def get_route_handler(self) -> Handler:
        handler = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            await self.admit(request)
            if self.body_field:
                request._body = await read_json(request, self.body_limit)
            return await handler(request)

        return guarded


class KeyedRoute(PublicRoute):
    body_limit = KEYED_LIMIT

    async def admit(self, request: Request) -> None:
        request.state.key = await authenticate(request, secret_of(request))


def public_router(tag: str) -> APIRouter:
    return APIRouter(
        tags=[tag], responses=FAILURES, route_class=PublicRoute, strict_content_type=False
    )


def keyed_router(tag: str) -> APIRouter:
    # Keys never travel in cookies, so a body is read as JSON whatever its Content-Type.
    return APIRouter(
        tags=[tag],
        responses=FAILURES,
        route_class=KeyedRoute,
        dependencies=[_BEARER],
        strict_content_type=False,
    )


async def _key(request: Request) -> Key:
    key: Key = request.state.key
    return key


def _site_for(action: Action) -> Any:
    described = Query(description=f"The site. The key must be: {roles_for(action)}.")

    async def site(key: Caller, site: Annotated[Name, described] = DEFAULT_SITE) -> str:
        key.require(action, site)
        return site

    return Depends(site)


Caller = Annotated[Key, Depends(_key)]

# Each is the name of the request's site, given once the key is known to allow the action.
SiteToUse = Annotated[str, _site_for(Action.USE_SITE)]
SiteToSurvey = Annotated[str, _site_for(Action.SURVEY)]
SiteForRps = Annotated[str, _site_for(Action.READ_RPS)]
SiteForPositions = Annotated[str, _site_for(Action.READ_POSITIONS)]
SiteToInspect = Annotated[str, _site_for(Action.INSPECT)]
SiteToAdminister = Annotated[str, _site_for(Action.ADMINISTER)]
