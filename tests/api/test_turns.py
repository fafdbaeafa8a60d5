import asyncio
import threading

import pytest
from fastapi import Request

from fingerpost.api import upload
from fingerpost.api.turns import MAX_WAITING_BYTES, Parser
from fingerpost.errors import FingerpostError, UnavailableError


def test_large_bodies_wait_up_to_a_bound_and_small_ones_pass_them():
    async def crowd():
        parser, released, half = Parser(), threading.Event(), bytes(MAX_WAITING_BYTES // 2)
        waiting = asyncio.gather(*(parser.run(lambda _: released.wait(60), half) for _ in "ab"))
        await asyncio.sleep(0)
        with pytest.raises(UnavailableError):
            await parser.run(len, half)
        assert await parser.run(len, b"small") == 5
        released.set()
        assert await waiting == [True, True]
        assert await parser.run(len, half) == len(half)

    asyncio.run(crowd())


def test_an_upload_that_stalls_is_given_up(monkeypatch):
    async def stall():
        async with upload.uploaded(Request({"type": "http", "headers": []}, asyncio.Future)):
            pass

    monkeypatch.setattr(upload, "MAX_SILENCE_S", 0.01)
    with pytest.raises(FingerpostError, match="stalled"):
        asyncio.run(stall())
