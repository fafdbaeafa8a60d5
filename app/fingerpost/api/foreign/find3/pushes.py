"""FIND3's socket, which pushes each fix of one device or of `all`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from fastapi.concurrency import run_in_threadpool

from fingerpost.api.access import authenticate
from fingerpost.api.context import context_of
from fingerpost.api.foreign.find3 import payloads
from fingerpost.api.foreign.find3.routes import PREFIX, site_of
from fingerpost.errors import FingerpostError
from fingerpost.service.integrations import find3
from fingerpost.service.locating.broadcast import Batch
from fingerpost.site.access import Action
from fingerpost.site.names import checked_name

router = APIRouter(prefix=PREFIX)


@router.websocket("/ws")
async def push_fixes(socket: WebSocket, secret: str, family: str = "", device: str = "") -> None:
    broadcast = context_of(socket).broadcast
    try:
        key = await authenticate(socket, secret)
        site = await site_of(context_of(socket).db, key, family, Action.READ_POSITIONS)
        device = checked_name(device, "device")
        with broadcast.seat(key):
            await socket.accept()
            async with asyncio.TaskGroup() as tasks:
                batches = broadcast.follow(key, site, None)
                pushing = tasks.create_task(_push(socket, batches, site, device))
                # Clients say things, such as "Hello", that need no answer.
                while (await socket.receive())["type"] != "websocket.disconnect":
                    pass
                pushing.cancel()
    except FingerpostError as error:
        await _close(socket, error)


async def _push(socket: WebSocket, batches: AsyncIterator[Batch], site: str, device: str) -> None:
    db, names = context_of(socket).db, (device, device.lower())
    with suppress(WebSocketDisconnect):
        try:
            async for batch in batches:
                fixes = [fix for fix, _ in batch.fixes if device == "all" or fix.device in names]
                if fixes:
                    for fix, heard in await run_in_threadpool(find3.with_readings, db, site, fixes):
                        await socket.send_json(payloads.push(site, fix, heard))
        except FingerpostError as error:
            await _close(socket, error)


async def _close(socket: WebSocket, error: FingerpostError) -> None:
    await socket.close(status.WS_1008_POLICY_VIOLATION, error.code)
