"""The live stream of fixes, as server-sent events."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Header
from fastapi.concurrency import run_in_threadpool
from sse_starlette import EventSourceResponse, JSONServerSentEvent, ServerSentEvent

from fingerpost.api.access import Caller, SiteForPositions, keyed_router
from fingerpost.api.context import Shared
from fingerpost.api.errors import Failure, Problem
from fingerpost.api.shapes import MAX_ID
from fingerpost.clock import now_ms, to_iso
from fingerpost.errors import FingerpostError
from fingerpost.service import sites
from fingerpost.service.locating.broadcast import Batch
from fingerpost.site.names import Name

router = keyed_router("positions")


async def _seated(shared: Shared, key: Caller) -> AsyncIterator[None]:
    with shared.broadcast.seat(key):
        yield


@router.get("/stream", response_class=EventSourceResponse)
async def stream_fixes(
    shared: Shared,
    key: Caller,
    site: SiteForPositions,
    _: Annotated[None, Depends(_seated)],
    device: Name | None = None,
    last_event_id: Annotated[int | None, Header(ge=0, le=MAX_ID)] = None,
) -> EventSourceResponse:
    """Every fix of the site, or of one device, as it is made on any replica.

    `snapshot` events hold each device's newest fix, `ready` gives the server's `time`, and `fixes`
    events follow. Both kinds hold `{"fixes": [...]}`, where a fix is `newest` unless a later one
    of its device is known. With `Last-Event-ID` there is no snapshot, and nothing is missed or
    repeated. An `end` event holds the error that closed the stream.
    """
    await run_in_threadpool(sites.require, shared.db, site)  # A 404, and not a stream.
    return EventSourceResponse(_events(shared.broadcast.follow(key, site, last_event_id, device)))


async def _events(batches: AsyncIterator[Batch]) -> AsyncIterator[ServerSentEvent]:
    try:
        async for batch in batches:
            cursor = None if batch.cursor is None else str(batch.cursor)
            if batch.kind == "ready":
                yield JSONServerSentEvent({"time": to_iso(now_ms())}, event="ready", id=cursor)
            elif batch.fixes:
                yield ServerSentEvent(batch.json.decode(), event=batch.kind, id=cursor)
            else:  # No event, but a quiet stream then resumes from here.
                yield ServerSentEvent(id=cursor)
    except FingerpostError as error:
        problem = Problem(code=error.code, message=str(error), field=error.field)
        yield JSONServerSentEvent(Failure(error=problem), event="end")
