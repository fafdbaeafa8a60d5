"""From readings to a shortlist of anchors: the network proposes, and the radio map checks."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning.anchors import Anchors, Points, Shortlist, median, softmax
from fingerpost.positioning.manifest import bssids_of
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.network import Network, Probabilities
from fingerpost.radio.readings import Heard
from fingerpost.radiomap.radio_map import Mapped, RadioMap

CANDIDATES = 32
LEAST_FAMILIARITY = 0.1
_NETWORK_DOUBT = 1e-4  # The network's least probability, so that the map can overrule it.


@dataclass(frozen=True, slots=True)
class Ranked:
    """Which scans of a batch heard a known AP, which of them are placed, and where."""

    known: NDArray[np.intp]
    placed: NDArray[np.intp]
    shortlist: Shortlist
    misfit: NDArray[np.float64]  # Of the placed scans to the radio map; all 1 without one.
    familiarity: NDArray[np.float64]  # The same.
    probabilities: Probabilities  # The network's, of the placed scans.
    mapped: Mapped | None  # Their readings that the radio map knows.


class Ranker:
    def __init__(self, model: ModelFile) -> None:
        manifest = self._manifest = model.manifest
        self.anchors = Anchors(manifest.places, manifest.anchors)
        self._columns = manifest.column_map()
        self._network = Network(model.network)
        index = manifest.radio_map
        self._map = (
            (RadioMap.from_bytes(bssids_of(index.aps), model.radio_map), index.blend)
            if index
            else None
        )

    def rank(self, heard: Heard) -> Ranked:
        levels = self._columns.fingerprints(heard)
        known, mapped = (
            self._map[0].find(heard) if self._map else (np.flatnonzero(levels.any(1)), None)
        )
        if not len(known):
            nothing = np.zeros((0, 1), np.float32)
            return Ranked(
                known,
                known,
                Shortlist(known[:, None], nothing),
                np.ones(0),
                np.ones(0),
                nothing,
                None,
            )
        probabilities = self._network(self._manifest.encoding.pixels(levels[known]))
        count = min(CANDIDATES, probabilities.shape[1])
        proposed = probabilities.argpartition(-count, axis=1)[:, -count:]
        proposed.sort(axis=1)  # The order must not depend on rounding, which varies with the batch.
        shortlist = Shortlist(proposed, self._logs(probabilities, mapped, proposed))
        if self._map is None or mapped is None:
            ones = np.ones(len(known))
            return Ranked(known, known, shortlist, ones, ones, probabilities, None)

        familiarity, misfit = self._map[0].goodness_of_fit(mapped, shortlist.likeliest())
        if len(rows := (familiarity >= LEAST_FAMILIARITY).nonzero()[0]) < len(known):
            shortlist, misfit = shortlist.rows(rows), misfit[rows]
            probabilities, mapped = probabilities[rows], mapped.rows(rows)
        return Ranked(
            known, known[rows], shortlist, misfit, familiarity[rows], probabilities, mapped
        )

    def log_likelihood(
        self, ranked: Ranked, rows: NDArray[np.intp], anchors: NDArray[np.intp]
    ) -> NDArray[np.float32]:
        """Of those placed scans at any anchors, on the scale of their shortlists."""
        mapped = ranked.mapped and ranked.mapped.rows(rows)
        return self._logs(ranked.probabilities[rows], mapped, anchors)

    def _logs(
        self, probabilities: Probabilities, mapped: Mapped | None, anchors: NDArray[np.intp]
    ) -> NDArray[np.float32]:
        # An uploaded network is only tried on some scans, and may answer NaN to others.
        chances = np.fmin(np.fmax(probabilities[np.arange(len(anchors))[:, None], anchors], 0), 1)
        logs: NDArray[np.float32] = np.log(chances + (_NETWORK_DOUBT if self._map else 1e-30))
        if self._map is None or mapped is None:
            return logs
        radio_map, blend = self._map
        return blend.network * logs + blend.radio_map * radio_map.log_likelihood(mapped, anchors)

    def position(
        self, shortlist: Shortlist, softening_m: NDArray[np.float64] | float = 0
    ) -> tuple[NDArray[np.intp], Points]:
        """Each scan's area, and its point there. A bare network names its likeliest RP.

        `softening_m`, one number or a column of them, adds to the blend's.
        """
        anchor = shortlist.anchor if self._map else shortlist.likeliest()
        area, point = self.anchors.area[anchor], self.anchors.point[anchor]
        if self._map is None:
            return area, point
        return median(area, point, softmax(shortlist.logs), self._map[1].softening_m + softening_m)

    def radius_m(self, shortlist: Shortlist, points: Points) -> NDArray[np.float64]:
        """Each fix's radius before any widening. Uncalibrated, it is good only for weighting."""
        spread_m, fitted = self.anchors.spread_m(shortlist, points), self._manifest.calibration
        if fitted is None or fitted.radius_m is None:
            return 1 + 2 * spread_m
        return fitted.radius_m + fitted.radius_per_spread * spread_m
