"""Weighted k nearest neighbours, the field's usual method, to set beside every model's error."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fingerpost.positioning.anchors import areas_of, points_of
from fingerpost.positioning.estimate import NO_KNOWN_AP, Estimate
from fingerpost.radio.survey import Survey
from fingerpost.radiomap.signals import Signals
from fingerpost.site.layout import Layout
from fingerpost.site.place import Place

NEIGHBOURS = 11


def knn_estimates(survey: Survey, signals: Signals, queries: Survey) -> list[Estimate]:
    """Sørensen distance on strength^e over the APs of `signals`, weights 1/d², floor voted first.

    Each estimate's `place` indexes the survey's.
    """
    asked = Signals.of(queries)
    _, known, column = np.intersect1d(asked.bssids, signals.bssids, return_indices=True)
    table = sparse.csc_array(signals.strength.power(np.e))
    totals, table = table.sum(axis=1), table[:, column]
    rows = asked.strength[:, known].power(np.e)
    vote = _Vote(survey)

    estimates = []
    for start, end in zip(rows.indptr, rows.indptr[1:], strict=False):
        if start == end:
            estimates.append(NO_KNOWN_AP)
            continue
        values, shared = rows.data[start:end], table[:, rows.indices[start:end]]
        least = np.minimum(shared.data, values.repeat(np.diff(shared.indptr)))
        overlap = np.bincount(shared.indices, least, len(totals))
        distance = np.maximum(1 - 2 * overlap / (totals + values.sum()), 1e-6)
        nearest = np.argpartition(distance, min(NEIGHBOURS, len(totals)) - 1)[:NEIGHBOURS]
        estimates.append(vote(survey.place[nearest], distance[nearest] ** -2))
    return estimates


class _Vote:
    def __init__(self, survey: Survey) -> None:
        self._layout = Layout(survey.places)
        self._area, self._point = areas_of(survey.places), points_of(survey.places)

    def __call__(self, places: NDArray[np.intp], weights: NDArray[np.float64]) -> Estimate:
        chosen = self._area[places] == np.bincount(self._area[places], weights).argmax()
        first = int(places[chosen][0])
        if self._layout.places[first].x is None:
            return Estimate(first)
        point = complex(np.average(self._point[places[chosen]], weights=weights[chosen]))
        where = Place("", self._layout.places[first].floor, point.real, point.imag)
        return Estimate(self._layout.nearest(where), where.x, where.y)
