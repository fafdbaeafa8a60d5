"""The paper's measures of a model against labelled scans, and a few more."""

from collections.abc import Sequence
from copy import copy

import numpy as np
from numpy.typing import NDArray

from fingerpost.clock import to_day
from fingerpost.positioning.estimate import Estimate
from fingerpost.positioning.report import PlaceError, Report, Summary
from fingerpost.radio.survey import Survey
from fingerpost.site.layout import Layout, coordinates

# RPs on a grid are one spacing apart only to within the survey's tape measure.
_MARGIN_SLACK = 1.01


class Scores:
    """Each estimate compared with the place where its scan was taken."""

    def __init__(self, estimates: Sequence[Estimate], layout: Layout, truth: Survey) -> None:
        self.truth = truth
        self.spacing_m = layout.spacing_m()
        answered = np.array([-1 if e.place is None else e.place for e in estimates])
        nearest = np.array([layout.nearest(place) for place in truth.places])[truth.place]
        floors = np.array([place.floor for place in layout.places], dtype=object)
        true_floors = np.array([place.floor for place in truth.places], dtype=object)[truth.place]
        xy_radius = np.array([(e.x, e.y, e.radius) for e in estimates], dtype=np.float64)

        self.located = answered >= 0
        self.right_rp = self.located & (answered == nearest)
        self.right_floor = self.located & (floors[answered] == true_floors)
        self.errors_m = np.hypot(*(xy_radius[:, :2] - coordinates(truth.places)[truth.place]).T)
        self._radii_m = xy_radius[:, 2]
        self._has_floor = np.not_equal(true_floors, np.array(None))
        gaps_m = np.hypot(*(layout.xy[answered] - layout.xy[nearest]).T)
        self._gaps_m = np.where(self.right_floor & (nearest >= 0), gaps_m, np.inf)

    @classmethod
    def pooled(cls, parts: Sequence["Scores"]) -> "Scores":
        """Several models' scores, each on scans of its own places, as if they were one's."""
        whole = copy(parts[0])
        for name, value in vars(whole).items():
            if isinstance(value, np.ndarray):
                setattr(whole, name, np.concatenate([getattr(part, name) for part in parts]))
        truths = [part.truth for part in parts]
        firsts = np.cumsum([0, *(len(truth.places) for truth in truths[:-1])])
        whole.truth = Survey(
            [place for truth in truths for place in truth.places],
            [scan for truth in truths for scan in truth.scans],
            np.concatenate([t.place + first for t, first in zip(truths, firsts, strict=True)]),
        )
        return whole

    def report(self) -> Report:
        errors = _finite(self.errors_m)
        cdf_m = np.percentile(errors, range(101)).tolist() if len(errors) else []
        return Report(self.summary(), self.spacing_m, self._by_day(), self._by_place(), cdf_m)

    def summary(self, rows: NDArray[np.intp] | slice = slice(None)) -> Summary:
        errors = _finite(self.errors_m[rows])
        slack_m = _finite(self._radii_m[rows] - self.errors_m[rows])
        measured = len(errors) > 0
        return Summary(
            scans=len(self.located[rows]),
            refused=float(np.mean(~self.located[rows])),
            zero_margin=float(np.mean(self.right_rp[rows])),
            one_margin=self._margin(1, rows),
            two_margin=self._margin(2, rows),
            floor_hit_rate=_mean(self.right_floor[rows][self._has_floor[rows]]),
            inside_radius=_mean(slack_m >= 0),
            mean_m=_mean(errors),
            median_m=float(np.median(errors)) if measured else None,
            p90_m=float(np.quantile(errors, 0.9)) if measured else None,
            variance_m2=float(errors.var()) if measured else None,
            standard_deviation_m=float(errors.std()) if measured else None,
        )

    def _by_day(self) -> dict[str, Summary]:
        days: dict[str, list[int]] = {}
        for row, scan in enumerate(self.truth.scans):
            if scan.time_ms is not None:
                days.setdefault(to_day(scan.time_ms), []).append(row)
        return {day: self.summary(np.array(days[day])) for day in sorted(days)}

    def _by_place(self) -> list[PlaceError]:
        order = np.argsort(self.truth.place, kind="stable")
        groups = np.split(order, np.cumsum(np.bincount(self.truth.place))[:-1])
        return [
            PlaceError(
                place,
                len(rows),
                float(self.right_rp[rows].mean()),
                _mean(_finite(self.errors_m[rows])),
            )
            for place, rows in zip(self.truth.places, groups, strict=True)
        ]

    def _margin(self, spacings: int, rows: NDArray[np.intp] | slice) -> float | None:
        if self.spacing_m is None:
            return None
        near = self._gaps_m[rows] <= spacings * self.spacing_m * _MARGIN_SLACK
        return _mean(near | self.right_rp[rows])


def _finite(values: NDArray[np.float64]) -> NDArray[np.float64]:
    return values[np.isfinite(values)]


def _mean(values: NDArray[np.float64] | NDArray[np.bool_]) -> float | None:
    return float(values.mean()) if len(values) else None
