"""Letting heavy requests in one at a time."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any, TypeVar

from fastapi import Depends

from fingerpost.errors import UnavailableError

MAX_WAITING_BYTES = 64 * 2**20
_SMALL_BYTES = 2**18  # Parsing more would hold up other requests.

_Parsed = TypeVar("_Parsed")


class Parser:
    """Parses large bodies off the event loop, one at a time, with a bound on those waiting."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "parse")
        self._waiting_bytes = 0

    async def run(self, parse: Callable[[bytes], _Parsed], body: bytes) -> _Parsed:
        if len(body) <= _SMALL_BYTES:
            return parse(body)
        if self._waiting_bytes + len(body) > MAX_WAITING_BYTES:
            raise UnavailableError("the server is overloaded")
        self._waiting_bytes += len(body)
        try:
            return await asyncio.wrap_future(self._thread.submit(parse, body))
        finally:
            self._waiting_bytes -= len(body)


def _one_at_a_time() -> Any:
    """A request that waits its turn holds neither a thread nor its body."""
    lock = asyncio.Lock()

    async def turn() -> AsyncIterator[None]:
        async with lock:
            yield

    return Depends(turn, scope="function")


TurnToImport = Annotated[None, _one_at_a_time()]
TurnToDigest = Annotated[None, _one_at_a_time()]
