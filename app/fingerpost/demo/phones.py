"""Simulated phones that walk the corridors and post their scans over HTTP."""

from dataclasses import dataclass
from typing import Any
from zlib import crc32

import httpx
import numpy as np

from fingerpost.clock import DAY_MS, to_iso
from fingerpost.demo.building import lap_from
from fingerpost.demo.motion import Sensors
from fingerpost.demo.movement import Carry
from fingerpost.demo.radio import Radio
from fingerpost.demo.route import Route
from fingerpost.demo.walks import SURROUNDINGS, sweep
from fingerpost.formats.writers import reading_fields
from fingerpost.motion.samples import motion_fields

_LAPS = 30  # About an hour, after which a phone's walk starts over.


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


class Phone:
    """It walks the ring from `start_m` along it: the other way round if its speed is negative."""

    def __init__(
        self,
        name: str,
        key: str,
        start_m: float,
        speed_m_s: float,
        wifi_every_s: int = 2,
        carry: Carry = Carry.TILTED,
    ) -> None:
        self.name, self.wifi_every_s, self._key = name, wifi_every_s, key
        lap = lap_from(start_m)[:: 1 if speed_m_s > 0 else -1]
        route = Route.at(*lap[0]).walk(*lap * _LAPS, speed_m_s=abs(speed_m_s))
        self._sensors = Sensors(route, SURROUNDINGS, carry, seed=crc32(name.encode()))

    def report(self, server: httpx.Client, radio: Radio, walked_s: int, time_ms: int) -> Step:
        """Post what it sensed in one second of its walk, counting from 0."""
        route = self._sensors.route
        second = walked_s % route.seconds + 1
        scan: dict[str, object] = {"id": str(time_ms), "time": to_iso(time_ms), "readings": []}
        scan["motion"] = motion_fields(self._sensors.second(second))
        if walked_s % self.wifi_every_s == 0:
            scan["readings"] = reading_fields(sweep(radio, route, second, time_ms // DAY_MS))
        answer = server.post(
            "/scans",
            json={"device": self.name, "scans": [scan]},
            headers={"Authorization": f"Bearer {self._key}"},
        )
        x, y, _ = route.position(second)
        return Step(x, y, answer.raise_for_status().json()["fixes"][0])
