"""The answer to a scan."""

from dataclasses import dataclass
from typing import Literal

from fingerpost.clock import to_iso

Status = Literal["ok", "unknown", "rejected"]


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
    candidates: tuple[tuple[str, float], ...] = ()  # (RP, probability), likeliest first

    def fields(self) -> dict[str, object]:
        """The fix as users see it."""
        return {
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


FIX_FIELDS = tuple(Fix(None, None, None, "ok").fields())
