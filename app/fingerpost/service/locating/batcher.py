"""Gathering concurrent deliveries into one inference call and one transaction."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from fingerpost.clock import now_ms
from fingerpost.errors import TooManyRequestsError, UnavailableError
from fingerpost.service.locating.ingest import Delivery, Outcome
from fingerpost.site.fix import Fix

logger = logging.getLogger(__name__)

MAX_SCANS_PER_DELIVERY = 1000
MAX_WAIT_MS = 5000
MAX_WAITING_SCANS = 20_000
MAX_WAITING_SCANS_PER_SENDER = 4 * MAX_SCANS_PER_DELIVERY

Process = Callable[[Sequence[Delivery]], list[Outcome]]


class Batcher:
    """There is no timer: whatever arrives during one batch forms the next."""

    def __init__(self, process: Process) -> None:
        self._process = process
        self._thread = ThreadPoolExecutor(1, "ingest")
        self._waiting: deque[tuple[Delivery, asyncio.Future[list[Fix]]]] = deque()
        self._load: Counter[tuple[int, str | None]] = Counter()
        self._total = 0
        self._worker: asyncio.Task[None] | None = None

    async def submit(self, delivery: Delivery) -> list[Fix]:
        key, size = delivery.key, _size(delivery)
        sender = key.id, None if key.role.is_one_device else delivery.device
        if self._load[sender] + size > MAX_WAITING_SCANS_PER_SENDER:
            raise TooManyRequestsError("this device has too many scans waiting; send them in turn")
        if self._total + size > MAX_WAITING_SCANS:
            raise UnavailableError("the server is overloaded")
        answer: asyncio.Future[list[Fix]] = asyncio.get_running_loop().create_future()
        self._waiting.append((delivery, answer))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        self._load[sender] += size
        self._total += size
        try:
            return await answer
        finally:
            self._total -= size
            self._load[sender] -= size
            if not self._load[sender]:
                del self._load[sender]

    async def close(self) -> None:
        if self._worker:
            await self._worker
        self._thread.shutdown()

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, size = [], 0
            while self._waiting and size < MAX_SCANS_PER_DELIVERY:
                batch.append(self._waiting.popleft())
                size += _size(batch[-1][0])
            deliveries = [delivery for delivery, _ in batch]
            outcomes = await loop.run_in_executor(self._thread, self._attempt, deliveries)
            for (_, answer), outcome in zip(batch, outcomes, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    answer.set_exception(outcome)
                else:
                    answer.set_result(outcome)

    def _attempt(self, deliveries: list[Delivery]) -> Sequence[list[Fix] | Exception]:
        # Behind a stalled database, each batch would otherwise wait its full time in turn.
        if now_ms() - deliveries[-1].received_ms > MAX_WAIT_MS:
            return [UnavailableError("the server is overloaded")] * len(deliveries)
        try:
            return self._process(deliveries)
        except Exception as error:
            if isinstance(error, UnavailableError):
                logger.warning("%d requests were turned away: %s", len(deliveries), error)
                return [error] * len(deliveries)
            if len(deliveries) == 1:
                return [error]
            # A fault that one delivery provokes must not cost its neighbours their answers.
            return [self._attempt([delivery])[0] for delivery in deliveries]


def _size(delivery: Delivery) -> int:
    return len(delivery.scans) or 1
