"""From readings to a shortlist of anchors: the network proposes, and the radio map checks."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning.anchors import Anchors, Points, Shortlist
from fingerpost.positioning.manifest import bssids_of
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.network import Network
from fingerpost.radio.readings import Heard
from fingerpost.radiomap.radio_map import RadioMap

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
        probabilities = self._network(self._manifest.encoding.pixels(levels))
        if self._map is None:
            known = np.flatnonzero(levels.any(axis=1))
            return Ranked(
                known, known, _shortlist(probabilities[known], 1e-30), np.ones(len(known))
            )

        radio_map, blend = self._map
        known, mapped = radio_map.find(heard)
        proposed = _shortlist(probabilities[known], _NETWORK_DOUBT)
        if not len(known):
            return Ranked(known, known, proposed, np.ones(0))
        scores = radio_map.log_likelihood(mapped, proposed.anchor)
        checked = Shortlist(
            proposed.anchor, blend.network * proposed.logs + blend.radio_map * scores
        )
        familiarity, misfit = radio_map.goodness_of_fit(mapped, checked.likeliest())
        familiar = (familiarity >= LEAST_FAMILIARITY).nonzero()[0]
        return Ranked(known, known[familiar], checked.rows(familiar), misfit[familiar])

    def position(
        self, shortlist: Shortlist, softening_m: NDArray[np.float64] | float = 0
    ) -> tuple[NDArray[np.intp], Points]:
        """An anchor in each scan's area, and its point. A bare network names its likeliest RP.

        `softening_m`, one number or a column of them, adds to the blend's.
        """
        if self._map:
            return self.anchors.median(shortlist, self._map[1].softening_m + softening_m)
        anchor = shortlist.likeliest()
        return anchor, self.anchors.point[anchor]

    def radius_m(self, shortlist: Shortlist, points: Points) -> NDArray[np.float64]:
        """Each fix's radius before any widening. Uncalibrated, it is good only for weighting."""
        spread_m, fitted = self.anchors.spread_m(shortlist, points), self._manifest.calibration
        if fitted is None or fitted.radius_m is None:
            return 1 + 2 * spread_m
        return fitted.radius_m + fitted.radius_per_spread * spread_m


def _shortlist(probabilities: NDArray[np.float32], doubt: float) -> Shortlist:
    count = min(CANDIDATES, probabilities.shape[1])
    anchor = probabilities.argpartition(-count, axis=1)[:, -count:]
    anchor.sort(axis=1)  # The order must not depend on rounding, which varies with the batch.
    chosen = probabilities[np.arange(len(anchor))[:, None], anchor]
    # An uploaded network is only tried on some scans, and may answer NaN to others.
    return Shortlist(anchor, np.log(np.fmin(np.fmax(chosen, 0), 1) + np.float32(doubt)))
