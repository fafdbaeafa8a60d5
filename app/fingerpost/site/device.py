"""A device, and how far its clock is believed."""

from dataclasses import dataclass

# A clock that was never set starts in 1970 or 1980, before there was Wi-Fi to scan.
_EARLIEST_MS = 631_152_000_000  # 1990-01-01
_LAG_TOLERANCE_MS = 5_000
_STEADY_LAG_MS = 20_000


def believed_time_ms(time_ms: int | None, now_ms: int) -> int:
    """Old times stand. One in the future would hide every later fix, so it is taken as now."""
    return time_ms if time_ms is not None and _EARLIEST_MS <= time_ms <= now_ms else now_ms


@dataclass(slots=True)
class Device:
    id: int
    name: str
    newest_ms: int | None = None
    lag_ms: int | None = None  # How long before its arrival the last late scan claimed to be.
    lag_since_ms: int | None = None
    track: bytes | None = None

    def advance(self, time_ms: int, now_ms: int, by_its_clock: bool = True) -> None:
        """Take note of the latest scan in a delivery, which becomes the newest unless it is late.

        A backlog arrives faster than it was scanned, so its lag shrinks. Late scans whose lag
        holds steady are live ones from a clock that was set back, and must not be ignored.
        """
        if self.newest_ms is not None and time_ms < self.newest_ms:
            if not by_its_clock:
                return
            lag_ms = now_ms - time_ms
            if self.lag_ms is None or abs(lag_ms - self.lag_ms) > _LAG_TOLERANCE_MS:
                self.lag_ms, self.lag_since_ms = lag_ms, now_ms
            if now_ms - (self.lag_since_ms or now_ms) < _STEADY_LAG_MS:
                return
            self.track = None
        self.newest_ms, self.lag_ms, self.lag_since_ms = time_ms, None, None
