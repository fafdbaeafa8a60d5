"""The stretches of a survey that were walked, with what the phone's sensors made of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fingerpost.motion.dead_reckoning import Reckoner
from fingerpost.motion.frames import frames_of
from fingerpost.motion.movement import Movements, tabulated
from fingerpost.positioning.anchors import Points, areas_of, points_of
from fingerpost.radio.readings import clean
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import Survey

_GAP_MS = 8000  # Longer than a slow Wi-Fi sweep.
_FASTEST_M_S = 4  # Past a run, with room for a waypoint that was tapped late.
_MOVING_SHARE = 0.4  # Of a walk's scans. A standing survey moves on after several at each RP.
_SHORTEST_M = 5
_LONGEST_MS = 90_000  # A longer walk is cut up, so that its parts can be held out in turn.


@dataclass(frozen=True, eq=False)
class Walk:
    """One device's scans, close in time, on one floor and oldest first."""

    rows: NDArray[np.intp]  # In the survey.
    scans: Sequence[Scan]
    time_ms: NDArray[np.int64]
    floor: str | None
    point: Points

    @cached_property
    def motion(self) -> Movements:
        frames = iter(frames_of([scan.motion for scan in self.scans if scan.motion]))
        reckoner, elapsed_s = Reckoner(), np.diff(self.time_ms, prepend=0) / 1000
        return tabulated(
            [
                reckoner.advance(next(frames) if scan.motion else [], seconds)
                for scan, seconds in zip(self.scans, elapsed_s.tolist(), strict=True)
            ]
        )

    @property
    def has_steps(self) -> bool:
        return any(scan.motion for scan in self.scans) and bool(self.motion["walked_m"].any())


def walks_of(survey: Survey) -> list[Walk]:
    point, area = points_of(survey.places)[survey.place], areas_of(survey.places)[survey.place]
    time_ms = np.array([scan.time_ms or 0 for scan in survey.scans], np.int64)
    by_device: dict[str | None, list[int]] = defaultdict(list)
    for row in np.argsort(time_ms, kind="stable").tolist():
        if time_ms[row] and survey.places[survey.place[row]].x is not None:
            by_device[survey.scans[row].device].append(row)
    return [
        Walk(
            rows,
            [survey.scans[row] for row in rows.tolist()],
            time_ms[rows],
            survey.places[survey.place[rows[0]]].floor,
            point[rows],
        )
        for own in by_device.values()
        for rows in _walked(np.array(own), time_ms, area, point)
    ]


def where_heard(survey: Survey, walks: Sequence[Walk]) -> Survey:
    """The survey with each walked scan placed where its newest reading was heard."""
    place = survey.place.copy()
    for walk in walks:
        heard_ms = walk.time_ms - clean([scan.readings for scan in walk.scans]).newest_ms()
        nearest = np.interp(heard_ms, walk.time_ms, np.arange(len(walk.rows))).round()
        place[walk.rows] = survey.place[walk.rows[nearest.astype(np.intp)]]
    return replace(survey, place=place)


def _walked(
    rows: NDArray[np.intp], time_ms: NDArray[np.int64], area: NDArray[np.intp], point: Points
) -> Iterator[NDArray[np.intp]]:
    gaps_ms, gaps_m = np.diff(time_ms[rows]), np.abs(np.diff(point[rows]))
    too_fast = gaps_m > _FASTEST_M_S * np.maximum(gaps_ms, 1000) / 1000
    breaks = (gaps_ms > _GAP_MS) | too_fast | (np.diff(area[rows]) != 0)
    for run in np.split(rows, np.flatnonzero(breaks) + 1):
        steps_m, lasts_ms = np.abs(np.diff(point[run])), np.ptp(time_ms[run])
        if lasts_ms and steps_m.sum() >= _SHORTEST_M and np.mean(steps_m > 0) >= _MOVING_SHARE:
            yield from np.array_split(run, -(-lasts_ms // _LONGEST_MS))
