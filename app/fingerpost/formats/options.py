"""What a user can say about a file when the file does not say it."""

from dataclasses import dataclass
from datetime import tzinfo
from pathlib import Path
from typing import Literal

from fingerpost.errors import FingerpostError


@dataclass(frozen=True, slots=True)
class SignalScale:
    """How a positive signal value becomes dBm: `slope` × value + `intercept_dbm`."""

    slope: float
    intercept_dbm: float


MAGNITUDE = SignalScale(-1, 0)
PERCENT = SignalScale(0.5, -100)  # As Windows defines signal quality.


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """Each field is the command-line option of the same name."""

    rps: Path | None = None
    macs: Path | None = None
    column: tuple[tuple[str, str], ...] = ()  # (field, heading); no heading leaves the field out.
    sheet: str | None = None
    encoding: str | None = None
    positive_signals: SignalScale | None = None
    not_heard: float | None = None
    decimal: Literal["point", "comma"] | None = None
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    time_zone: tzinfo | None = None
    metres: bool = False
    degrees_from: tuple[float, float] | None = None  # The latitude and longitude of (0, 0).
    two_positions: Literal["mean", "split"] | None = None

    def __post_init__(self) -> None:
        if self.metres and self.degrees_from:
            raise FingerpostError("--degrees-from cannot go with --metres")


DEFAULT_OPTIONS = ReadOptions()
