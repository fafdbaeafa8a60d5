"""What a model says of one scan."""

from typing import NamedTuple


class Estimate(NamedTuple):
    """`place` indexes the model's RPs. With no honest answer it is None, with a reason."""

    place: int | None = None
    x: float | None = None
    y: float | None = None
    radius: float | None = None
    confidence: float | None = None
    reason: str | None = None
    candidates: tuple[tuple[int, float], ...] = ()  # (place, probability), likeliest first
    heading: float | None = None  # These four pass into the fix, which describes them.
    still: bool = False
    sources: tuple[str, ...] = ()
    movement: bytes | None = None


NO_READINGS = Estimate(reason="the scan has no usable readings: a MAC with its negative dBm")
NO_KNOWN_AP = Estimate(reason="the model knows none of the access points in this scan")
NO_TRACK = Estimate(reason="motion alone gives no position: waiting for a Wi-Fi scan to place it")
UNFAMILIAR = Estimate(
    reason="the scan matches no surveyed place: it is from elsewhere, or has too little signal"
)
