"""Making a network's confidence and radius true to scans that it has not seen."""

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning.manifest import Calibration
from fingerpost.positioning.network import Probabilities

COVERAGE = 0.9


def tempered(probabilities: Probabilities, temperature: float) -> Probabilities:
    """p^(1/T), normalised; the order of the RPs stays the same."""
    logs = np.log(np.maximum(probabilities, 1e-30))
    weights = np.exp((logs - logs.max(axis=1, keepdims=True)) / temperature)
    result: Probabilities = weights / weights.sum(axis=1, keepdims=True)
    return result


def calibrate(
    probabilities: Probabilities, right: NDArray[np.bool_], errors_m: NDArray[np.float64]
) -> Calibration:
    """`right` says whether the likeliest RP was the nearest; `errors_m` is NaN for rooms."""
    temperature = min(
        np.geomspace(0.25, 16, 25).tolist(),
        key=lambda t: float(np.mean((tempered(probabilities, t).max(axis=1) - right) ** 2)),
    )
    measured = errors_m[np.isfinite(errors_m)]
    radius_m = float(np.quantile(measured, COVERAGE, method="higher")) if len(measured) else None
    return Calibration(temperature=temperature, radius_m=radius_m)
