"""Making a model's confidence and radius true to scans that it has not seen.

probability of a candidate = ceiling × softmax(log probabilities / temperature)
radius = radius_m + radius_per_spread × the shortlist's spread around the fix
"""

from math import ceil

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning.anchors import Shortlist, softmax
from fingerpost.positioning.manifest import Calibration

COVERAGE = 0.9
_TEMPERATURES = np.geomspace(0.25, 16, 25).tolist()
_PER_SPREAD = (1, 100)


def probabilities(shortlist: Shortlist, calibration: Calibration | None) -> NDArray[np.float32]:
    if calibration is None:
        return softmax(shortlist.logs)
    return softmax(shortlist.logs / calibration.temperature) * calibration.ceiling


def fit_confidence(
    shortlist: Shortlist, answered: NDArray[np.intp], right: NDArray[np.bool_]
) -> tuple[float, float]:
    """The temperature and ceiling of least Brier score, given whether each answer was right."""
    is_answer = shortlist.anchor == answered[:, None]
    surest = (len(right) + 1) / (len(right) + 2)  # A few right answers do not prove certainty.
    fits = []
    for temperature in _TEMPERATURES:
        share = (softmax(shortlist.logs / temperature) * is_answer).sum(axis=1, dtype=float)
        ceiling = min(surest, float(share @ right / (share @ share + 1e-9)))
        fits.append((float(np.mean((ceiling * share - right) ** 2)), temperature, ceiling))
    return min(fits)[1:]


def fit_radius(
    errors_m: NDArray[np.float64], spreads_m: NDArray[np.float64], spacing_m: float
) -> tuple[float, float]:
    """`radius_m` and `radius_per_spread`, such that the radius holds COVERAGE of the errors.

    Surveyors stand on RPs and users do not, so the radius is at least half their spacing.
    """
    ratios = np.sort(errors_m / (spacing_m + spreads_m))
    # The conformal rank: with few scans it errs on the wide side.
    scale = float(ratios[min(ceil(COVERAGE * (len(ratios) + 1)), len(ratios)) - 1])
    return max(scale, 0.5) * spacing_m, float(np.clip(scale, *_PER_SPREAD))
