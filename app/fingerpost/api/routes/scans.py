"""The routes that scans come in by.

They parse their own bodies and queries, since FastAPI's general way costs more than locating does.
"""

from collections.abc import Awaitable, Callable
from functools import lru_cache, partial
from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from starlette.datastructures import QueryParams

from fingerpost.api.access import SCHEME, authenticate, secret_of
from fingerpost.api.body import BATCH_LIMIT, SCAN_LIMIT, read_json
from fingerpost.api.context import context_of
from fingerpost.api.errors import FAILURES
from fingerpost.api.scan_bodies import BatchIn, LocateIn, parse_batch, parse_lone_scan
from fingerpost.api.shapes import FixOut
from fingerpost.clock import now_ms
from fingerpost.errors import FingerpostError, TooManyRequestsError, UnavailableError
from fingerpost.radio.scan import Scan
from fingerpost.service.locating.ingest import Delivery
from fingerpost.site.access import Action, Key
from fingerpost.site.names import DEFAULT_SITE, checked_name

router = APIRouter(tags=["scans"], responses=FAILURES)

# For the API's description.
(_BATCH, _LOCATE), SCHEMAS = msgspec.json.schema_components(
    [BatchIn, LocateIn], ref_template="#/components/schemas/{name}"
)


class Fixes(BaseModel):
    fixes: list[FixOut]


class Candidate(BaseModel):
    rp: str
    probability: float


class RankedFix(FixOut):
    candidates: list[Candidate]


def _described(schema: dict[str, Any]) -> dict[str, Any]:
    site = {"name": "site", "in": "query", "schema": {"type": "string", "default": DEFAULT_SITE}}
    return {
        "security": [{SCHEME: []}],
        "parameters": [site],
        "requestBody": {"required": True, "content": {"application/json": {"schema": schema}}},
    }


@router.post("/scans", response_model=Fixes, openapi_extra=_described(_BATCH))
async def post_scans(request: Request) -> Response:
    """Store a device's scans durably, and answer with one fix for each, in order.

    A retry of scans with ids changes nothing and gets the same answer. The body may be gzipped.
    """
    return await _admitted(request, Action.POST_SCANS, _store_batch)


@router.post("/locate", response_model=RankedFix, openapi_extra=_described(_LOCATE))
async def locate_scan(request: Request) -> Response:
    """Locate one scan, with the likeliest RPs. It is logged, but tied to no device."""
    return await _admitted(request, Action.USE_SITE, _locate_one)


async def _store_batch(request: Request, key: Key, site: str) -> object:
    context = context_of(request)
    body, received_ms = await read_json(request, BATCH_LIMIT), now_ms()
    device, parsed = await context.parser.run(partial(parse_batch, now_ms=received_ms), body)
    del body  # It may be large, and the scans may wait.
    scans = [scan for scan in parsed if isinstance(scan, Scan)]
    if any(scan.label for scan in scans):
        key.require(Action.SURVEY, site)
    located = iter(await context.batcher.submit(Delivery(key, site, device, scans, received_ms)))
    fixes = [next(located) if isinstance(scan, Scan) else scan for scan in parsed]
    return {"fixes": [fix.fields() for fix in fixes]}


async def _locate_one(request: Request, key: Key, site: str) -> object:
    body, received_ms = await read_json(request, SCAN_LIMIT), now_ms()
    delivery = Delivery(key, site, None, [parse_lone_scan(body, received_ms)], received_ms)
    [fix] = await context_of(request).batcher.submit(delivery)
    candidates = [{"rp": rp, "probability": probability} for rp, probability in fix.candidates]
    return fix.fields() | {"candidates": candidates}


async def _admitted(
    request: Request, action: Action, answer: Callable[[Request, Key, str], Awaitable[object]]
) -> Response:
    secret = secret_of(request)
    key = await authenticate(request, secret, remembered=True)  # Ingestion checks for revocation.
    try:
        site = _site_in(request.scope["query_string"])
        key.require(action, site)
        content = await answer(request, key, site)
    except FingerpostError as error:
        if not isinstance(error, TooManyRequestsError | UnavailableError):
            await authenticate(request, secret)  # A dead key gets 401, whatever else is wrong.
        raise
    return Response(msgspec.json.encode(content), media_type="application/json")


@lru_cache(maxsize=256)
def _site_in(query: bytes) -> str:
    return checked_name(QueryParams(query).get("site", DEFAULT_SITE), "site")
