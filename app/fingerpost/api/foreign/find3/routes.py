"""FIND3's HTTP routes."""

import asyncio
from typing import Annotated, Any

from fastapi import Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, PlainTextResponse

from fingerpost.api.access import authenticate
from fingerpost.api.context import Context, Db, Shared
from fingerpost.api.errors import refusal
from fingerpost.api.foreign.find3 import payloads
from fingerpost.api.foreign.find3.payloads import OldFingerprint, SensorData
from fingerpost.api.foreign.routing import foreign_router, parsed_body
from fingerpost.clock import now_ms, to_iso
from fingerpost.errors import FingerpostError, NotFoundError
from fingerpost.service import sites
from fingerpost.service.integrations import find3
from fingerpost.service.locating import positions
from fingerpost.service.locating.ingest import Delivery
from fingerpost.service.modelling import training
from fingerpost.site.access import Action, Key
from fingerpost.site.fix import Fix
from fingerpost.store.database import Database
from fingerpost.training.settings import Settings

PREFIX = "/find3/{secret}"
_EVERY_DEVICE = 2**31 - 1
_KEPT_STATUSES = (401, 403, 429, 503)

Answer = dict[str, Any]


def failure(error: FingerpostError) -> Response:
    """FIND3 reports errors with a 200. The Android and ESP clients read only the status, though,
    and should not take a bad key or an outage for success.
    """
    ours, body = refusal(error), {"success": False, "message": str(error)}
    if ours.status_code not in _KEPT_STATUSES:
        return JSONResponse(body)
    headers = {name: value for name, value in ours.headers.items() if name != "content-length"}
    return JSONResponse(body, ours.status_code, headers)


router = foreign_router(failure, PREFIX)


async def _caller(request: Request, secret: str) -> Key:
    return await authenticate(request, secret)


async def _sender(request: Request, secret: str) -> Key:
    """Ingestion checks for revocation, but a key that can make sites must be checked before."""
    key = await authenticate(request, secret, remembered=True)
    return key if key.site else await authenticate(request, secret)


Caller = Annotated[Key, Depends(_caller)]
Sender = Annotated[Key, Depends(_sender)]


async def site_of(db: Database, key: Key, family: str, action: Action) -> str:
    if key.site:  # Then the database is not asked, and a thread would only cost time.
        return find3.site_of(db, key, family, action)
    return await run_in_threadpool(find3.site_of, db, key, family, action)


async def _family(db: Db, key: Caller, family: str) -> str:
    return await site_of(db, key, family, Action.READ_POSITIONS)


Family = Annotated[str, Depends(_family)]


@router.post("/data")
async def data(request: Request, shared: Shared, key: Sender) -> Answer:
    await _ingest(shared, key, await parsed_body(request, SensorData))
    return _done("inserted data")


@router.post("/classify")
async def classify(request: Request, shared: Shared, key: Sender) -> Answer:
    fix = await _ingest(shared, key, await parsed_body(request, SensorData))
    return _done("classified data", analysis=payloads.analysis(fix))


@router.post("/learn")
@router.post("/track")
async def learn_or_track(request: Request, shared: Shared, key: Sender) -> Answer:
    given = await parsed_body(request, OldFingerprint)
    await _ingest(shared, key, given.converted(labelled=request.url.path.endswith("/learn")))
    return _done("inserted data")


@router.get("/ping")
async def ping(_: Caller) -> Response:
    return PlainTextResponse("pong")


@router.get("/now")
async def now(_: Caller) -> Response:
    return PlainTextResponse(str(now_ms()))


@router.get("/api/v1/devices/{family}")
def devices(db: Db, site: Family) -> Answer:
    return _done("got devices", devices=find3.device_names(db, site))


@router.get("/api/v1/location/{family}/{device:path}")
def location(db: Db, site: Family, device: str) -> Answer:
    [(fix, readings)] = find3.with_readings(db, site, [find3.newest(db, site, device)])
    sensors = payloads.sensors(site, fix, readings)
    return _done("got location", sensors=sensors, analysis=payloads.analysis(fix))


@router.get("/api/v1/location_basic/{family}/{device:path}")
def basic_location(db: Db, site: Family, device: str) -> Answer:
    fix = find3.newest(db, site, device)
    basics = {
        "loc": payloads.room(fix),
        "gps": payloads.gps(fix),
        "prob": payloads.probability(fix),
        "seen": max(0, now_ms() - (fix.time_ms or 0)) // 1000,
    }
    return _done("ok", data=basics)


@router.get("/api/v1/locations/{family}")
def locations(db: Db, site: Family) -> Answer:
    found = [
        {
            "device": fix.device,
            "sensors": payloads.sensors(site, fix, readings),
            "prediction": payloads.guess(fix),
        }
        for fix, readings in find3.with_readings(
            db, site, positions.newest_of_each(db, site, None, "", _EVERY_DEVICE)
        )
    ]
    return _done("got locations", locations=found)


@router.get("/api/v1/by_location/{family}")
def by_location(
    db: Db,
    site: Family,
    minutes: Annotated[int, Query(alias="history")] = 120,
    probability: float = 0,
) -> Answer:
    rooms: dict[str, list[Answer]] = {}
    for fix in positions.newest_of_each(db, site, None, "", _EVERY_DEVICE):
        time_ms, likelihood = fix.time_ms or 0, payloads.probability(fix)
        if time_ms >= now_ms() - 60_000 * minutes and likelihood >= probability:
            seen = {"device": fix.device, "timestamp": to_iso(time_ms), "probability": likelihood}
            rooms.setdefault(payloads.room(fix), []).append(seen)
    found = [
        {"location": name, "devices": in_it, "total": len(in_it)} for name, in_it in rooms.items()
    ]
    return _done("got locations", locations=found)


@router.get("/api/v1/calibrate/{family}")
async def calibrate(shared: Shared, key: Caller, family: str) -> Answer:
    """Train, and answer once the new model is active."""
    site = await site_of(shared.db, key, family, Action.ADMINISTER)
    job_id = await run_in_threadpool(shared.training.start, site, Settings(), True)
    while (
        job := await run_in_threadpool(training.get, shared.db, site, job_id)
    ).state == "running":
        await asyncio.sleep(0.25)
    if job.state == "failed":
        raise FingerpostError(job.reason or "training failed")
    return _done("calibrated data")


@router.post("/passive")
@router.post("/api/v1/settings/passive")
async def passive(_: Caller) -> None:
    raise FingerpostError(
        "Fingerpost locates only devices that report themselves, never bystanders from their frames"
    )


@router.api_route("/{rest:path}", methods=["GET", "POST", "PUT", "DELETE"])
async def unserved(_: Caller, rest: str) -> Response:
    message = "Fingerpost does not serve this part of FIND3; its console is at /"
    if rest.startswith("/"):
        message = "the server address must end with the key, not with a slash"
    return JSONResponse({"success": False, "message": message}, 404)


async def _ingest(shared: Context, key: Key, given: SensorData) -> Fix:
    scan = given.scan(received_ms := now_ms())
    action = Action.SURVEY if scan.label else Action.POST_SCANS
    site = await site_of(shared.db, key, given.f, action)
    delivery = Delivery(key, site, scan.device, [scan], received_ms)
    try:
        [fix] = await shared.batcher.submit(delivery)
    except NotFoundError:
        if key.site is not None:
            raise
        # As in FIND3, a family begins with its first scan. Only the server's admin may begin one.
        await run_in_threadpool(sites.ensure, shared.db, site)
        [fix] = await shared.batcher.submit(delivery)
    if fix.status == "rejected":
        raise FingerpostError(fix.reason or "the scan is unusable")
    return fix


def _done(message: str, **fields: object) -> Answer:
    return {"success": True, "message": message, **fields}
