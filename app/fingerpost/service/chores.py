"""Work that a server repeats in the background, each kind on a thread of its own."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from fingerpost.errors import UnavailableError

logger = logging.getLogger(__name__)

_PARTING_S = 2
_PAUSE_AFTER_FAILURE_S = 5


@dataclass(frozen=True)
class Chore:
    """`step` does a little, and returns true if there is more to do at once.

    Every worker of every replica runs it, so it must be safe to run side by side.
    """

    name: str
    step: Callable[[], object]
    every_s: float
    close: Callable[[], object] | None = None


class Chores:
    def __init__(self, chores: Iterable[Chore]) -> None:
        self._stopping = threading.Event()
        self._threads = [
            threading.Thread(target=self._repeat, args=(chore,), name=chore.name, daemon=True)
            for chore in chores
        ]
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stopping.set()
        deadline = time.monotonic() + _PARTING_S
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _repeat(self, chore: Chore) -> None:
        pause_s = 0.0
        while not self._stopping.wait(pause_s):
            started, pause_s = time.monotonic(), max(chore.every_s, _PAUSE_AFTER_FAILURE_S)
            try:
                # With more to do it rests as long as it worked, so that scans always get a turn.
                pause_s = time.monotonic() - started if chore.step() else chore.every_s
            except UnavailableError as error:
                logger.warning("%s must wait: %s", chore.name, error)
            except Exception:
                logger.exception("%s failed, and will be tried again", chore.name)
        if chore.close:
            chore.close()
