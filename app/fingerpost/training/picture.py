"""Choosing which APs fill the fingerprint image, and where each one goes."""

from math import ceil, sqrt

import numpy as np
from numpy.typing import NDArray

from fingerpost.radiomap.signals import Signals, summing
from fingerpost.training.anchoring import Anchoring

_UNCOVERED = 800  # About the weight of one AP at −77 dBm.


def image_side(width: int) -> int:
    return ceil(sqrt(width))


def choose_columns(signals: Signals, anchoring: Anchoring, width: int) -> NDArray[np.intp]:
    """Up to `width` APs that together cover every anchor, neighbours in the building adjacent.

    The paper keeps the APs heard most often, which can leave a quiet corner with none.
    """
    mean = summing(anchoring.of_scan, 1 / np.bincount(anchoring.of_scan)[anchoring.of_scan])
    loudness = (mean @ signals.strength.power(2)).T.tocsr()  # (APs, anchors)
    covered = np.full(loudness.shape[1], _UNCOVERED, np.float64)
    free = np.ones(loudness.shape[0], bool)
    for _ in range(min(width, len(free))):
        best = int(np.where(free, loudness @ covered**-1.5, -1).argmax())
        free[best] = False
        covered += loudness[[best]].toarray()[0]

    chosen = np.flatnonzero(~free)
    loudest = loudness[chosen].argmax(axis=1)
    point = anchoring.point[loudest]
    row = np.lexsort((point.real, anchoring.area[loudest])).argsort() // image_side(width)
    return chosen[np.lexsort((point.imag, row))]
