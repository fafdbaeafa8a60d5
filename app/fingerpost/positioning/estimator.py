"""From a belief's point to an estimate: the nearest RP, a radius and a confidence."""

from collections.abc import Iterable
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning.anchors import Points, Shortlist
from fingerpost.positioning.calibration import COVERAGE, ageing, probabilities, straying
from fingerpost.positioning.estimate import Estimate
from fingerpost.positioning.manifest import Manifest
from fingerpost.positioning.ranking import Ranker
from fingerpost.site.fix import SOURCES

Indices = NDArray[np.intp]
Times = NDArray[np.int64]
Figures = NDArray[np.float64]  # NaN where the model is not calibrated to give one.

# With no survey walks to fit it on, a walker's least radius is the part of a lone scan's usual
# radius that the particles' own spread does not already cover. Both figures are fitted to the
# held-out walks of docs/motion.md.
_USUAL_TO_LEAST, _COVERED_M = 1.5, 5
_HALF_SPACING = 0.56  # The radius of a circle as large as a square of side 1.
_ERROR_SHAPE = (
    1.3  # Of a Weibull distribution. Measured: errors have longer tails than Rayleigh's 2.
)
# The fields of an estimate after its confidence, as they are for a Wi-Fi scan alone.
_USUAL = dict(list(Estimate(sources=SOURCES[:1])._asdict().items())[5:])


class Estimator:
    def __init__(self, manifest: Manifest, ranker: Ranker) -> None:
        self._manifest, self._ranker, self._anchors = manifest, ranker, ranker.anchors

    def radius_m(
        self, cells: Shortlist, points: Points, misfit: Figures, time_ms: Times
    ) -> Figures:
        calibration = self._manifest.calibration
        if calibration is None or calibration.radius_m is None:
            return np.full(len(points), np.nan)
        radius_m = self._ranker.radius_m(cells, points) * straying(misfit, calibration.usual_misfit)
        return self._aged(radius_m, time_ms)

    def walking_radius_m(self, spread_m: Figures, time_ms: Times) -> Figures:
        fusion, calibration = self._manifest.fusion, self._manifest.calibration
        least_m = fusion.radius_m
        if least_m is None:
            lone_m = (calibration and calibration.radius_m) or np.nan
            least_m = np.maximum(_USUAL_TO_LEAST * lone_m - _COVERED_M, 0)
        return self._aged(least_m + fusion.radius_per_spread * spread_m, time_ms)

    def confidence(self, cells: Shortlist, anchor: Indices) -> Figures:
        if (calibration := self._manifest.calibration) is None:
            return np.full(len(anchor), np.nan)
        chances = np.vecdot(cells.anchor == anchor[:, None], probabilities(cells, calibration))
        return np.asarray(chances, np.float64)

    def confidence_within(self, radius_m: Figures) -> Figures:
        """Of a fix with that radius: the chance that its error is under half the RPs' spacing."""
        held_out = self._manifest.held_out
        spacing_m = (held_out and held_out.report.spacing_m) or self._manifest.fusion.spacing_m
        reach = _HALF_SPACING * spacing_m / (radius_m + 1e-9)
        chance: Figures = 1 - (1 - COVERAGE) ** (reach**_ERROR_SHAPE)
        return chance

    def estimates(
        self,
        anchor: Indices,
        place: Indices,
        points: Points,
        radius_m: Figures,
        confidence: Figures,
        **others: Iterable[Any],
    ) -> list[Estimate]:
        """`others` are columns for any further fields of `Estimate`."""
        figures = np.array([points.real, points.imag, radius_m, confidence])
        figures[:3, self._anchors.is_room[anchor]] = np.nan
        values = np.where(np.isnan(figures), np.array(None), figures.round(3)).tolist()
        columns = [others.get(name, repeat(usual)) for name, usual in _USUAL.items()]
        return list(map(Estimate, place.tolist(), *values, *columns))

    def candidates(self, cells: Shortlist, count: int) -> list[tuple[tuple[int, float], ...]]:
        best = np.argsort(-cells.logs, axis=1, kind="stable")[:, :count]
        places = self._anchors.place[np.take_along_axis(cells.anchor, best, 1)].tolist()
        chances = np.take_along_axis(probabilities(cells, self._manifest.calibration), best, 1)
        rounded = chances.astype(float).round(3).tolist()
        return [tuple(zip(*pair, strict=True)) for pair in zip(places, rounded, strict=True)]

    def _aged(self, radius_m: Figures, time_ms: Times) -> Figures:
        if (surveyed_ms := self._manifest.provenance.surveyed_ms) is None:
            return radius_m
        return radius_m * ageing(time_ms - np.float64(surveyed_ms))
