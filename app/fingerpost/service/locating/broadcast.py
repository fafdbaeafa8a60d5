"""Following the feed on behalf of every open stream.

Streams move in step, four times a second, so that however many are open the log is read and
encoded once. Each still holds only its own cursor: a slow one falls behind alone.
"""

import asyncio
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeVar

from pydantic_core import to_json

from fingerpost.errors import InvalidKeyError, NotFoundError, TooManyRequestsError
from fingerpost.service.access.keys import REFUSED
from fingerpost.service.locating import feed, positions
from fingerpost.site.access import Key
from fingerpost.site.fix import Fix
from fingerpost.store import keys
from fingerpost.store.database import Database

MAX_STREAMS = 500
MAX_STREAMS_PER_KEY = 100
_BEAT_S = 0.25

T = TypeVar("T")


@dataclass(frozen=True)
class Batch:
    kind: Literal["snapshot", "ready", "fixes"]
    fixes: list[tuple[Fix, bool]]  # Each with whether it is its device's newest.
    cursor: int | None = None

    @cached_property
    def json(self) -> bytes:
        return to_json({"fixes": [fix.fields() | {"newest": new} for fix, new in self.fixes]})

    def of(self, device: str) -> "Batch":
        return Batch(self.kind, [f for f in self.fixes if f[0].device == device], self.cursor)


class Broadcast:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._open: Counter[str] = Counter()  # By the key's digest.
        self._horizons: deque[int] = deque(maxlen=4)  # A cursor among these is in step.
        self._catching_up = asyncio.Lock()
        self._beat = 0
        self._reads: dict[Hashable, asyncio.Future[Any]] = {}

    @contextmanager
    def seat(self, key: Key) -> Iterator[None]:
        """Hold one for as long as `follow` runs."""
        if self._open.total() >= MAX_STREAMS or self._open[key.digest] >= MAX_STREAMS_PER_KEY:
            raise TooManyRequestsError(
                f"a worker serves {MAX_STREAMS} streams at once, {MAX_STREAMS_PER_KEY} for one key"
            )
        self._open[key.digest] += 1
        try:
            yield
        finally:
            self._open -= Counter([key.digest])

    async def follow(
        self, key: Key, site: str, cursor: int | None, device: str | None = None
    ) -> AsyncIterator[Batch]:
        # Taken before the snapshot, so that a scan arriving meanwhile is repeated, not lost.
        start = await asyncio.to_thread(feed.now, self._db)
        if cursor is None or cursor > start:  # One from the future: the database was restored.
            cursor, after = start, ""
            while fixes := await self._in_turn(self._newest, site, device, after):
                await self._horizon_for(key)
                yield Batch("snapshot", [(fix, True) for fix in fixes])
                after = fixes[-1].device or ""
        yield Batch("ready", [], cursor)
        while True:
            horizon = await self._horizon_for(key)
            if cursor >= horizon:
                await asyncio.sleep(_BEAT_S - time.monotonic() % _BEAT_S)
                continue
            run = asyncio.to_thread if cursor in self._horizons else self._in_turn
            batch, cursor = await self._shared(run, self._page, site, cursor, horizon)
            yield batch.of(device) if device else batch

    async def _horizon_for(self, key: Key) -> int:
        horizon, revoked = await self._shared(asyncio.to_thread, self._horizon_and_revoked)
        if key.digest in revoked:
            raise InvalidKeyError(REFUSED)
        if horizon not in self._horizons:
            self._horizons.append(horizon)
        return horizon

    def _horizon_and_revoked(self) -> tuple[int, set[str]]:
        """In this order, so that a key sees no scan that arrived after it was revoked."""
        horizon, digests = feed.now(self._db), set(self._open)
        with self._db.read() as tx:
            return horizon, digests - keys.live_devices(tx, digests).keys()

    def _newest(self, site: str, device: str | None, after: str) -> list[Fix]:
        if device is None:
            return positions.newest_of_each(self._db, site, None, after, feed.PAGE)
        try:
            return [] if after else [positions.newest(self._db, site, device)]
        except NotFoundError:
            return []

    def _page(self, site: str, cursor: int, horizon: int) -> tuple[Batch, int]:
        # Stopping at the beat's horizon brings every stream to the same cursor.
        page = feed.read(self._db, site, cursor, through=horizon)
        fixes = [(found.fix, found.newest) for found in page.arrivals]
        return Batch("fixes", fixes, page.cursor), page.cursor

    async def _in_turn(self, read: Callable[..., T], *arguments: object) -> T:
        """However many streams are catching up, together they leave scans half of the time."""
        async with self._catching_up:
            started = time.monotonic()
            result = await asyncio.to_thread(read, *arguments)
            await asyncio.sleep(time.monotonic() - started)
        return result

    async def _shared(
        self, run: Callable[..., Awaitable[Any]], read: Callable[..., T], *arguments: Hashable
    ) -> T:
        """Read once in each beat, for all who ask."""
        if (beat := int(time.monotonic() / _BEAT_S + 0.05)) != self._beat:  # Timers may run early.
            self._beat, self._reads = beat, {}
        if (read, arguments) not in self._reads:
            self._reads[read, arguments] = asyncio.ensure_future(run(read, *arguments))
        result: T = await asyncio.shield(self._reads[read, arguments])
        return result
