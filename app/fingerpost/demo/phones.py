"""Simulated phones that walk the corridors and post their scans over HTTP."""

from dataclasses import dataclass
from typing import Any

import httpx
import numpy as np

from fingerpost.clock import DAY_MS, to_iso
from fingerpost.demo.building import on_ring
from fingerpost.demo.radio import Radio
from fingerpost.formats.writers import reading_fields


@dataclass(frozen=True)
class Step:
    true_x: float
    true_y: float
    fix: dict[str, Any]

    @property
    def error_m(self) -> float | None:
        if self.fix["x"] is None:
            return None
        return float(np.hypot(self.fix["x"] - self.true_x, self.fix["y"] - self.true_y))


@dataclass(frozen=True)
class Phone:
    name: str
    key: str
    start_m: float
    speed_m_s: float  # Negative for the other way round.

    def report(self, server: httpx.Client, radio: Radio, walked_s: float, time_ms: int) -> Step:
        distance_m = self.start_m + self.speed_m_s * walked_s
        point = on_ring(distance_m)
        facing = (on_ring(distance_m + np.copysign(0.01, self.speed_m_s)) - point) / 0.01
        [readings] = radio.scans(point, facing, time_ms // DAY_MS)
        scan = {"id": str(time_ms), "time": to_iso(time_ms), "readings": reading_fields(readings)}
        answer = server.post(
            "/scans",
            json={"device": self.name, "scans": [scan]},
            headers={"Authorization": f"Bearer {self.key}"},
        )
        return Step(point[0], point[1], answer.raise_for_status().json()["fixes"][0])
