"""The choices that the default recipe makes for each site, on held-out survey scans."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning.estimate import Estimate
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.manifest import Blend
from fingerpost.positioning.metrics import Scores
from fingerpost.positioning.model_file import ModelFile
from fingerpost.radio.fingerprint import PAPER_WIDTH
from fingerpost.radio.survey import Survey
from fingerpost.site.layout import Layout
from fingerpost.training.anchoring import anchor_survey
from fingerpost.training.baseline import knn_estimates
from fingerpost.training.picture import choose_columns
from fingerpost.training.signals import Signals

_WIDEST = 2048
_TOLERATED_LOSS = 1.15  # The radio map hears every AP, and wins back a small loss.
_FACTORS = (0.6, 1, 1.6)
_STANDARD_ERRORS = 2.5
_WRONG_FLOOR_M = 10


def choose_width(training: Survey, held_out: Survey) -> int:
    """The paper's 256 columns, doubled while the APs left out are plainly missed.

    Nearest neighbours are the judge, since they need no training at each width.
    """
    signals, width = Signals.of(training), PAPER_WIDTH
    if len(signals.bssids) <= width:
        return width
    anchoring, layout = anchor_survey(training), Layout(training.places)

    def costs(some: Signals) -> NDArray[np.float64]:
        return _costs(knn_estimates(training, some, held_out), layout, held_out)

    tolerated = _TOLERATED_LOSS * costs(signals)
    while width < min(len(signals.bssids), _WIDEST):
        narrow = costs(signals.only(choose_columns(signals, anchoring, width)))
        if (narrow - tolerated).mean() <= 0:
            break
        width *= 2
    return width


def choose_blend(model: ModelFile, held_out: Survey) -> Blend:
    """The usual blend, unless another is better by more than chance."""
    usual, layout = Blend(), Layout(model.manifest.places)

    def costs(blend: Blend) -> NDArray[np.float64]:
        return _costs(Locator(model.with_blend(blend)).locate(held_out.scans), layout, held_out)

    others = [
        Blend(network=usual.network * a, radio_map=usual.radio_map * b)
        for a, b in product(_FACTORS, _FACTORS)
        if a != b
    ]
    to_beat = costs(usual)
    gains = [_proven_gain(to_beat - costs(blend), held_out) for blend in others]
    return others[int(np.argmax(gains))] if max(gains) > 0 else usual


def _costs(estimates: Sequence[Estimate], layout: Layout, truth: Survey) -> NDArray[np.float64]:
    """Each scan's error in metres; a refusal, a wrong room or a wrong floor costs a fixed sum."""
    scores = Scores(estimates, layout, truth)
    right = np.where(np.isnan(scores.errors_m), scores.right_rp, scores.right_floor)
    costs: NDArray[np.float64] = np.nan_to_num(scores.errors_m) + _WRONG_FLOOR_M * ~right
    return costs


def _proven_gain(gains: NDArray[np.float64], truth: Survey) -> float:
    """A lower bound on the mean. Scans of one place err together, so each place counts once."""
    by_place = np.bincount(truth.place, gains) / np.bincount(truth.place)
    if len(by_place) < 10:
        return 0
    return float(by_place.mean() - _STANDARD_ERRORS * by_place.std(ddof=1) / len(by_place) ** 0.5)
