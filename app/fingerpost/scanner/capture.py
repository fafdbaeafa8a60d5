"""Putting scans into the queue: live ones from the radio, or a tool's saved output."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from uuid import uuid4

from fingerpost.clock import now_ms
from fingerpost.errors import FingerpostError
from fingerpost.radio.readings import UNKNOWN_AGE_MS, Readings, newest_age_ms
from fingerpost.radio.scan import Scan
from fingerpost.scanner.outbox import Outbox
from fingerpost.scanner.saved import SavedOutput
from fingerpost.scanner.sweeps import NoSweepError, Sweeps
from fingerpost.scanner.tools import seconds_since_boot
from fingerpost.site.names import checked_name
from fingerpost.site.place import MAX_COORDINATE_M, Label

_FRUITLESS_REQUESTS = 10  # Two minutes, in which even a throttled phone scans.


@dataclass(frozen=True, slots=True)
class Capture:
    """One run's scans. With a label they are survey scans, and can be undone together."""

    outbox: Outbox
    device: str
    label: Label | None
    say: Callable[[str], None]
    id: str = field(default_factory=lambda: uuid4().hex)

    def live(self, sweeps: Sweeps, count: int | None, interval_s: float) -> Iterator[Readings]:
        """Yields each scan once it is safely queued; with no `count`, for ever."""
        taken = fruitless = 0
        while taken != count:
            started_s = time.monotonic()
            try:
                readings = sweeps.next()
            except NoSweepError as error:
                fruitless += 1
                # Left waiting, a survey would label wherever the computer is carried next.
                if count and fruitless == _FRUITLESS_REQUESTS:
                    raise FingerpostError(f"stopped after {taken} of {count}: {error}") from None
                self.say(str(error))
                continue
            taken, fruitless = taken + 1, 0
            age_ms = newest_age_ms(readings)
            taken_s = seconds_since_boot() - age_ms / 1000
            self.outbox.add(self._scan(readings, now_ms()), self.id, taken_s)
            yield readings
            if taken != count:
                time.sleep(max(interval_s - (time.monotonic() - started_s), 0))

    def saved(self, outputs: list[SavedOutput]) -> int:
        """Returns how many were new."""
        added = 0
        for output in outputs:
            if self.outbox.add(self._scan(output.readings, output.saved_ms), self.id):
                added += 1
            else:
                self.say(f"{output.name}: left out, since it repeats an earlier scan exactly")
        if not added:
            raise FingerpostError("nothing new to send: the tool may have listed cached results")
        return added

    def _scan(self, readings: Readings, listed_ms: int) -> Scan:
        """Timed by its newest reading."""
        newest_ms, readings = newest_age_ms(readings), readings.copy()
        readings["age_ms"][readings["age_ms"] != UNKNOWN_AGE_MS] -= newest_ms
        return Scan(readings, self.device, listed_ms - newest_ms, uuid4().hex, self.label)


def survey_label(x: float | None, y: float | None, **names: str | None) -> Label | None:
    """None when nothing says where the scans are taken, which means tracking."""
    named = {field: checked_name(name, field) for field, name in names.items() if name is not None}
    if not all(abs(value) <= MAX_COORDINATE_M for value in (x, y) if value is not None):
        raise FingerpostError("x and y must be positions in metres")
    return Label(x=x, y=y, **named) if named or (x, y) != (None, None) else None
