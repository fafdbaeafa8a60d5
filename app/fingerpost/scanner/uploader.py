"""Emptying the queue into the server."""

import random
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from fingerpost.errors import FingerpostError, ForbiddenError
from fingerpost.scanner.outbox import Lane, Outbox, Waiting
from fingerpost.scanner.server import Json, RefusedError, Server, UnreachableError

_BATCH_SCANS = 200
_FIRST_WAIT_S = 1.0
_LONGEST_WAIT_S = 60.0


class Uploader:
    def __init__(
        self,
        outbox: Outbox,
        server: Server,
        on_fix: Callable[[Json], None],
        say: Callable[[str], None],
    ) -> None:
        self.rejected = 0
        self._outbox = outbox
        self._server = server
        self._on_fix = on_fix
        self._say = say
        self._queued = threading.Event()

    def send_all(self) -> None:
        """Raises for whatever keeps scans waiting; they stay in the queue."""
        held: dict[Lane, ForbiddenError] = {}
        while lane := self._outbox.next_lane(held):
            try:
                self._send(lane, self._outbox.oldest(lane, _BATCH_SCANS))
            except ForbiddenError as error:
                held[lane] = error  # A key that may not survey can still track.
        for refusal in held.values():
            raise refusal

    @contextmanager
    def in_background(self) -> Iterator[Callable[[], None]]:
        """Send on another thread, so that a slow network never delays a sweep.

        Call what this yields after each new scan.
        """
        stop, crashes = threading.Event(), list[Exception]()

        def run() -> None:
            try:
                self._keep_sending(stop)
            except Exception as crash:  # Such as a closed pipe, which should end the scanning too.
                crashes.append(crash)

        def queued() -> None:
            if crashes:
                raise crashes[0]
            self._queued.set()

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        try:
            yield queued
        finally:
            stop.set()
            self._queued.set()
        thread.join()  # Not after Ctrl-C: what is in flight is still in the queue.

    def _keep_sending(self, stop: threading.Event) -> None:
        failures, last_said = 0, ""
        while not stop.is_set():
            try:
                self.send_all()
                failures, last_said = 0, ""
            except FingerpostError as error:
                if str(error) != last_said:
                    last_said = str(error)
                    self._say(f"{error}; scans are kept in the queue")
                if not isinstance(error, ForbiddenError):  # Other lanes are still moving.
                    asked_s = error.retry_after_s if isinstance(error, UnreachableError) else 0
                    stop.wait(backoff_s(failures, asked_s))
                    failures += 1
                    continue
            self._queued.wait()
            self._queued.clear()

    def _send(self, lane: Lane, batch: Sequence[Waiting]) -> None:
        kind, device = lane
        if not batch:  # Another run has just sent it.
            return
        try:
            if kind == "undo":
                self._server.undo(device, [waiting.id for waiting in batch])
                self._outbox.remove(batch)
                return
            fixes = self._server.post_scans(device, [waiting.scan for waiting in batch])
        except RefusedError as error:
            if len(batch) == 1:
                self._reject(batch[0], str(error))
            else:
                self._send(lane, batch[: len(batch) // 2])
                self._send(lane, batch[len(batch) // 2 :])
            return
        for waiting, fix in zip(batch, fixes, strict=True):
            if fix["status"] == "rejected":
                self._reject(waiting, str(fix.get("reason")))
        self._outbox.remove(batch)
        for fix in fixes if kind == "track" else []:
            if fix["status"] != "rejected":
                self._on_fix(fix)

    def _reject(self, waiting: Waiting, reason: str) -> None:
        self._outbox.set_aside(waiting, reason)
        self.rejected += 1
        self._say(f"the server rejected a scan: {reason}")


def backoff_s(failures: int, asked_s: float = 0) -> float:
    """Doubling, with jitter so that scanners do not all return at once after an outage."""
    ceiling_s = min(_FIRST_WAIT_S * 2.0 ** min(failures, 10), _LONGEST_WAIT_S)
    return min(asked_s, 10 * _LONGEST_WAIT_S) + random.uniform(ceiling_s / 2, ceiling_s)
