"""The choices that the default recipe makes for each site, on held-out survey scans."""

from collections.abc import Sequence
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning.manifest import Blend
from fingerpost.positioning.metrics import Scores
from fingerpost.radio.fingerprint import PAPER_WIDTH
from fingerpost.radio.survey import Survey
from fingerpost.radiomap.signals import Signals
from fingerpost.site.layout import Layout
from fingerpost.training.anchoring import anchor_survey
from fingerpost.training.baseline import knn_estimates
from fingerpost.training.holdout import Split
from fingerpost.training.measurement import Trial
from fingerpost.training.picture import choose_columns

_WIDEST = 2048
_TOLERATED_LOSS = 1.15  # The radio map hears every AP, and wins back a small loss.
_DENSE_M, _SOFTENING_M = 4, 12
_FACTORS = (0.6, 1, 1.6)
_STANDARD_ERRORS = 2.5
_WRONG_FLOOR_M = 10


def choose_width(split: Split) -> int:
    """The paper's 256 columns, doubled while the APs left out are plainly missed.

    Nearest neighbours are the judge, since they need no training at each width.
    """
    training, held_out = split.training, split.held_out
    signals, width = Signals.of(training), PAPER_WIDTH
    if len(signals.bssids) <= width:
        return width
    anchoring, layout = anchor_survey(training), Layout(training.places)

    def knn_costs(some: Signals) -> NDArray[np.float64]:
        return costs(Scores(knn_estimates(training, some, held_out), layout, held_out))

    tolerated = _TOLERATED_LOSS * knn_costs(signals)
    while width < min(len(signals.bssids), _WIDEST):
        narrow = knn_costs(signals.only(choose_columns(signals, anchoring, width)))
        if (narrow - tolerated).mean() <= 0:
            break
        width *= 2
    return width


def usual_blend(spacing_m: float | None) -> Blend:
    """For anchors that far apart.

    Up to a few metres, a scan between anchors sounds like the nearest. Beyond that the map knows
    less and less about it, while the network, which learnt from mixed scans, can still interpolate.
    """
    dense, sparseness = Blend(), float(np.clip((spacing_m or 0) / _DENSE_M, 1, 3))
    return Blend(
        network=dense.network * sparseness**0.5,
        radio_map=dense.radio_map / sparseness**1.5,
        softening_m=dense.softening_m + _SOFTENING_M * (sparseness - 1),
    )


def choose_blend(usual: Blend, trials: Sequence[Trial]) -> Blend:
    """The usual blend, unless another is better by more than chance."""

    def scores(blend: Blend) -> Scores:
        return Scores.pooled(
            [Trial(t.model.with_blend(blend), t.held_out).scores() for t in trials]
        )

    others = [
        usual.model_copy(update={"network": a * usual.network, "radio_map": b * usual.radio_map})
        for a, b in permutations(_FACTORS, 2)
    ]
    to_beat = scores(usual)
    gains = [_proven_gain(costs(to_beat) - costs(scores(b)), to_beat.truth) for b in others]
    return others[int(np.argmax(gains))] if max(gains) > 0 else usual


def costs(scores: Scores) -> NDArray[np.float64]:
    """Each scan's error in metres; a refusal, a wrong room or a wrong floor costs a fixed sum."""
    right = np.where(np.isnan(scores.errors_m), scores.right_rp, scores.right_floor)
    costs_m: NDArray[np.float64] = np.nan_to_num(scores.errors_m) + _WRONG_FLOOR_M * ~right
    return costs_m


def _proven_gain(gains: NDArray[np.float64], truth: Survey) -> float:
    """A lower bound on the mean. Scans of one place err together, so each place counts once."""
    by_place = np.bincount(truth.place, gains) / np.bincount(truth.place)
    if len(by_place) < 10:
        return 0
    return float(by_place.mean() - _STANDARD_ERRORS * by_place.std(ddof=1) / len(by_place) ** 0.5)
