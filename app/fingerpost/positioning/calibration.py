"""Making a model's confidence and radius true to scans that it has not seen.

probability of a candidate = ceiling × softmax(log probabilities / temperature)
radius = (radius_m + radius_per_spread × the shortlist's spread around the fix) × straying × ageing
"""

import numpy as np
from numpy.typing import NDArray

from fingerpost.clock import DAY_MS
from fingerpost.positioning.anchors import Shortlist, softmax
from fingerpost.positioning.manifest import Calibration

COVERAGE = 0.9
RADIUS_DEVIATIONS = 2.146  # A circular Gaussian holds that share within this many.
_TEMPERATURES = np.geomspace(0.25, 16, 25).tolist()
_PER_SPREAD = (0.25, 100)
_BASE_SPACINGS, _LEAST_SPACINGS = 2, 0.7
_ONE_VISIT_M = 4.2  # The least 90th percentile of error between RPs on the development sites.
_MOST_STRAYING = 2
_WIDENING_A_YEAR, _FRESH_YEARS, _MOST_YEARS = 0.04, 0.25, 5


def probabilities(shortlist: Shortlist, calibration: Calibration | None) -> NDArray[np.float32]:
    if calibration is None:
        return softmax(shortlist.logs)
    return softmax(shortlist.logs / calibration.temperature) * calibration.ceiling


def straying(misfit: NDArray[np.float64], usual: float | None) -> NDArray[np.float64] | float:
    """The factor for scans that miss the map by more or less than the held-out ones usually did.

    Scans of the survey's own visit say nothing of another day or phone, and a live scan's misfit
    does. A model that was calibrated on other sessions has no `usual`, and needs none.
    """
    if usual is None:
        return 1
    return np.minimum(np.maximum(misfit / usual, 1 / _MOST_STRAYING), _MOST_STRAYING)


def ageing(age_ms: NDArray[np.float64]) -> NDArray[np.float64]:
    """The factor for scans taken that long after the survey; 1 where the age is NaN.

    It is mild, since lost and moved APs already widen the spread.
    """
    years = age_ms / (365.25 * DAY_MS) - _FRESH_YEARS
    return 1 + _WIDENING_A_YEAR * np.minimum(np.fmax(years, 0), _MOST_YEARS)


def fit_confidence(
    logs: NDArray[np.float32], is_answer: NDArray[np.bool_], right: NDArray[np.bool_]
) -> tuple[float, float]:
    """The temperature and ceiling of least Brier score, given whether each answer was right."""
    surest = (len(right) + 1) / (len(right) + 2)  # A few right answers do not prove certainty.
    fits = []
    for temperature in _TEMPERATURES:
        share = (softmax(logs / temperature) * is_answer).sum(axis=1, dtype=float)
        ceiling = min(surest, float(share @ right / (share @ share + 1e-9)))
        fits.append((float(np.mean((ceiling * share - right) ** 2)), temperature, ceiling))
    return min(fits)[1:]


def fit_radius(
    errors_m: NDArray[np.float64],
    spreads_m: NDArray[np.float64],
    spacing_m: float,
    one_visit: bool,
) -> tuple[float, float]:
    """`radius_m` and `radius_per_spread`, such that the radius holds COVERAGE of the errors.

    Surveyors stand on RPs and users do not, so the radius at least reaches the middle of a
    square of RPs. One visit cannot show that RPs are told apart on another day, however close
    they are, so its radius reaches the next RP and is typically at least `_ONE_VISIT_M`.
    """
    widths_m = _BASE_SPACINGS * spacing_m + spreads_m
    ratios = errors_m / widths_m
    # One quantile of a small sample jumps about, and a band around it is steadier.
    scale = float(np.quantile(ratios, COVERAGE + np.linspace(-0.05, 0.05, 11)).mean())
    if one_visit:
        scale = max(scale, 1 / _BASE_SPACINGS, _ONE_VISIT_M / float(np.median(widths_m)))
    spacings = max(scale * _BASE_SPACINGS, _LEAST_SPACINGS)
    return spacings * spacing_m, float(np.clip(scale, *_PER_SPREAD))
