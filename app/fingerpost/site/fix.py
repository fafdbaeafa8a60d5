"""The answer to a scan."""

from dataclasses import dataclass, replace
from typing import Literal

from fingerpost.clock import to_iso
from fingerpost.site.anchor import Anchor

Status = Literal["ok", "unknown", "rejected"]
# The log stores these by their place here, so a new one goes last.
SOURCES = ("wifi", "motion", "magnetic", "barometer")


@dataclass(slots=True)
class Fix:
    id: str | None
    device: str | None
    time_ms: int | None
    status: Status
    reason: str | None = None
    rp: str | None = None
    x: float | None = None
    y: float | None = None
    floor: str | None = None
    radius: float | None = None
    confidence: float | None = None
    model: int | None = None
    rp_id: int | None = None
    on_earth: tuple[float, float] | None = None  # Latitude and longitude, on an anchored site.
    candidates: tuple[tuple[str, float], ...] = ()  # (RP, probability), likeliest first
    heading: float | None = None  # Degrees clockwise from the top of the plan.
    still: bool = False  # The motion sensors say that the device is not moving.
    sources: tuple[str, ...] = ()  # Those of SOURCES that the position rests on.
    movement: bytes | None = None  # What the filter derived from the motion. Logged, never shown.

    def fields(self) -> dict[str, object]:
        """The fix as users see it."""
        fields: dict[str, object] = {
            "id": self.id,
            "device": self.device,
            "time": None if self.time_ms is None else to_iso(self.time_ms),
            "status": self.status,
            "rp": self.rp,
            "x": self.x,
            "y": self.y,
            "floor": self.floor,
            "radius": self.radius,
            "confidence": self.confidence,
            "model": self.model,
            "reason": self.reason,
        }
        if self.on_earth:
            fields["latitude"], fields["longitude"] = self.on_earth
        fields["heading"] = self.heading
        fields["still"] = self.still
        fields["sources"] = list(self.sources)
        return fields

    def anchored(self, anchor: Anchor | None) -> "Fix":
        if anchor is None or self.x is None or self.y is None:
            return self
        return replace(self, on_earth=anchor.to_earth(self.x, self.y))


FIX_FIELDS = tuple(Fix(None, None, None, "ok", on_earth=(0, 0)).fields())
