"""Letting heavy requests in one at a time."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import Depends


def _one_at_a_time() -> Any:
    """A request that waits its turn holds neither a thread nor its body."""
    lock = asyncio.Lock()

    async def turn() -> AsyncIterator[None]:
        async with lock:
            yield

    return Depends(turn, scope="function")


TurnToImport = Annotated[None, _one_at_a_time()]
TurnToDigest = Annotated[None, _one_at_a_time()]
