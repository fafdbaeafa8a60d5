"""`POST /v1/geolocate`, as Google and Ichnaea answer it."""

from typing import Annotated

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from fingerpost import errors
from fingerpost.api.access import authenticate, secret_of
from fingerpost.api.context import context_of
from fingerpost.api.foreign.routing import UndecodableError, foreign_router, parsed_body
from fingerpost.clock import now_ms
from fingerpost.errors import FingerpostError, NotFoundError
from fingerpost.radio.bssid import parse_bssid
from fingerpost.radio.readings import (
    MAX_FREQUENCY_MHZ,
    MAX_READINGS,
    WEAKEST_DBM,
    Readings,
    has_opted_out,
    make_readings,
    stored_age_ms,
)
from fingerpost.radio.scan import Scan
from fingerpost.service import earth
from fingerpost.service.locating.ingest import Delivery
from fingerpost.site.access import Action
from fingerpost.site.names import DEFAULT_SITE, Name

# From a 90% radius to the API's 95%, for errors with an exponential tail: ln 20 / ln 10.
WIDENING = 1.3

_Number = Annotated[float, Field(allow_inf_nan=False)] | None


class _AccessPoint(BaseModel, coerce_numbers_to_str=True):
    mac: str | None = Field(None, alias="macAddress", max_length=64)
    dbm: _Number = Field(None, alias="signalStrength")
    frequency: _Number = None
    age: _Number = None
    ssid: str | None = None


class _Query(BaseModel):
    heard: list[_AccessPoint] | None = Field(
        None, alias="wifiAccessPoints", max_length=MAX_READINGS
    )


def _refusal(error: FingerpostError) -> Response:
    details: dict[str, object] = {}
    summary = None
    match error:
        case errors.InvalidKeyError() | errors.ForbiddenError():
            status, domain, reason = 400, "usageLimits", "keyInvalid"
            message, summary = "Missing or invalid API key.", "Invalid API key"
        case NotFoundError():
            status, domain, reason, message = 404, "geolocation", "notFound", "Not found"
        case errors.UnavailableError() | errors.TooManyRequestsError():
            status, domain, reason = 503, "global", "serviceUnavailable"
            message = "Service Unavailable"
        case _:
            status, domain, reason, message = 400, "global", "parseError", "Parse Error"
            stage = "decode" if isinstance(error, UndecodableError) else "validation"
            details = {"details": {stage: str(error)}}
    listed = [{"domain": domain, "reason": reason, "message": message}]
    body = {"errors": listed, "code": status, "message": summary or message, **details}
    # These bodies are fixed, and say little, so the cause travels in a header.
    headers = {"Fingerpost-Cause": ascii(str(error)[:300])[1:-1]}
    if status == 503:
        headers["Retry-After"] = "1"
    return JSONResponse({"error": body}, status, headers)


router = foreign_router(_refusal)


@router.post("/v1/geolocate")
async def geolocate(request: Request, key: str = "", site: Name | None = None) -> Response:
    caller, context = await authenticate(request, key or secret_of(request)), context_of(request)
    site = site or caller.site or DEFAULT_SITE
    caller.require(Action.USE_SITE, site)
    readings = _readings(await parsed_body(request, _Query))
    if len(set(readings["bssid"].tolist())) < 2:  # The API's own rule.
        raise NotFoundError("give at least two access points, each with its signalStrength")
    if not (anchor := await run_in_threadpool(earth.anchor_of, context.db, site)):
        raise NotFoundError(earth.NOT_ANCHORED)

    delivery = Delivery(caller, site, None, [Scan(readings, time_ms=now_ms())], now_ms())
    [fix] = await context.batcher.submit(delivery)
    if fix.on_earth is None or fix.radius is None:
        raise NotFoundError(fix.reason or "the model gives no coordinates, or no radius for them")
    location = dict(zip(("lat", "lng"), fix.on_earth, strict=True))
    accuracy_m = max(0.1, round(fix.radius * anchor.scale * WIDENING, 1))
    return JSONResponse({"location": location, "accuracy": accuracy_m})


def _readings(query: _Query) -> Readings:
    """Networks whose owners have opted out are not even logged."""
    return make_readings(
        (bssid, ap.dbm, min(max(ap.frequency or 0, 0), MAX_FREQUENCY_MHZ), stored_age_ms(ap.age))
        for ap in query.heard or ()
        if (bssid := parse_bssid(ap.mac or "")) is not None
        and ap.dbm is not None
        and WEAKEST_DBM <= ap.dbm < 0
        and not has_opted_out(ap.ssid or "")
    )
