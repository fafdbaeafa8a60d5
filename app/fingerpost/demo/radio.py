"""Simulated Wi-Fi: path loss, walls, shadowing, the body's shadow, fading and missed APs."""

import numpy as np
from numpy.typing import NDArray

from fingerpost.clock import DAY_MS, to_day
from fingerpost.demo.building import DEPTH_M, PLACES, WIDTH_M, walls_between
from fingerpost.radio.readings import Readings, make_readings
from fingerpost.radio.scan import Scan
from fingerpost.site.place import Label

DIRECTIONS = {"east": (1, 0), "north": (0, 1), "west": (-1, 0), "south": (0, -1)}
FREQUENCIES_MHZ = (2412, 2437, 2462)

_APS = 90
_FIRST_BSSID = 0x02_46_50_00_00_01  # Locally administered, so no real AP's.
_AT_ONE_METRE_DBM = -36
_PATH_LOSS_EXPONENT = 2.4
_WALL_DB, _CEILING_DB, _BODY_DB = 3.5, 14, 6
_SHADOWING_DB, _DAILY_DB, _FADING_DB = 3.5, 1.5, 4
_SENSITIVITY_DBM = -88
_MISSED_SHARE = 0.08
_WAVES = 12


class Radio:
    def __init__(self, seed: int = 0) -> None:
        random = self._random = np.random.default_rng(seed)
        self._aps = random.uniform((0, 0), (WIDTH_M, DEPTH_M), (_APS, 2))
        self._floors_away = random.choice([0, 1, 1, 2], _APS)
        self._frequency = random.choice(FREQUENCIES_MHZ, _APS)
        # Shadowing belongs to the place, so it is a fixed sum of waves a few metres long.
        self._waves = random.normal(0, 0.45, (_APS, _WAVES, 2))
        self._phases = random.uniform(0, 2 * np.pi, (_APS, _WAVES))

    def scans(
        self, point: NDArray[np.float64], facing: NDArray[np.float64], day: int, count: int = 1
    ) -> list[Readings]:
        towards = self._aps - point
        distance_m = np.hypot(np.hypot(*towards.T), 1.5 + 3 * self._floors_away)
        shadowing = np.cos(self._waves @ point + self._phases).sum(axis=1) * np.sqrt(2 / _WAVES)
        behind = np.maximum(0, -(towards @ facing) / distance_m)
        mean_dbm = (
            _AT_ONE_METRE_DBM
            - 10 * _PATH_LOSS_EXPONENT * np.log10(distance_m)
            - _WALL_DB * walls_between(point, self._aps)
            - _CEILING_DB * self._floors_away
            - _BODY_DB * behind
            + _SHADOWING_DB * shadowing
            + np.random.default_rng(day).normal(0, _DAILY_DB, _APS)
        )
        levels = self._random.normal(mean_dbm, _FADING_DB, (count, _APS)).round()
        heard = levels > self._random.normal(_SENSITIVITY_DBM, 2, levels.shape)
        heard &= self._random.random(levels.shape) > _MISSED_SHARE
        return [
            make_readings(
                (_FIRST_BSSID + ap, row[ap], self._frequency[ap], 0)
                for ap in np.flatnonzero(mask).tolist()
            )
            for row, mask in zip(levels, heard, strict=True)
        ]

    def survey(self, end_ms: int, days: int = 7, per_direction: int = 5) -> list[Scan]:
        """Every RP in four directions on each day, as the paper's survey was taken."""
        scans = []
        for day in range(end_ms // DAY_MS - days, end_ms // DAY_MS):
            time_ms = day * DAY_MS + 9 * 3_600_000
            for direction, facing in DIRECTIONS.items():
                for rp in PLACES:
                    label = Label(rp.name, rp.floor, rp.x, rp.y, direction, to_day(time_ms))
                    point = np.array([rp.x, rp.y])
                    for readings in self.scans(point, np.array(facing), day, per_direction):
                        time_ms += 4000
                        scans.append(Scan(readings, "simulated-surveyor", time_ms, label=label))
        return scans
