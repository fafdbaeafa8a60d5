"""Improving a device's fixes by its later ones: a Rauch-Tung-Striebel pass over the log.

    smoothed = fix + gain × (the next smoothed − the step between them − fix)
    gain = the fix's variance ÷ (that + the variance of the step)

It needs no model, so it works on whatever was logged.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from fingerpost.positioning import trace
from fingerpost.positioning.calibration import RADIUS_DEVIATIONS
from fingerpost.site.fix import Fix

LOOK_AHEAD_MS = 90_000  # Three scans of a throttled phone.
# Both are tuned on held-out survey walks, and are sums over the two axes.
_STEP_M2 = 0.5  # For a metre walked.
_UNSEEN_M2_S2 = 6.0  # For the square of the time between fixes that no steps join.
_STOPPED_M2_S = 0.01  # Lets a long stop forget, in case the device was carried off.


def smooth(fixes: Sequence[Fix]) -> list[Fix]:
    """One device's fixes, oldest first. Only x, y and radius change."""
    rows = [row for row, fix in enumerate(fixes) if fix.x is not None and fix.radius]
    placed = [fixes[row] for row in rows]
    time_ms, x, y, radius_m = (
        np.array([(f.time_ms, f.x, f.y, f.radius) for f in placed], float).reshape(-1, 4).T
    )
    traces, seconds = trace.from_bytes([fix.movement for fix in placed]), np.diff(time_ms) / 1000
    is_walking = traces["variance_m2"] > 0
    variance = np.where(is_walking, traces["variance_m2"], 2 * (radius_m / RADIUS_DEVIATIONS) ** 2)
    later = traces[1:]
    is_joined = is_walking[1:] & (np.diff(rows) == 1)
    noise = np.where(
        is_joined,
        _STEP_M2 * later["walked_m"] + _STOPPED_M2_S * seconds + later["unseen_s"] ** 2,
        _UNSEEN_M2_S2 * seconds**2,
    )
    gain = (
        variance[:-1] / (variance[:-1] + noise) * [a.floor == b.floor for a, b in pairwise(placed)]
    )
    correction_m = np.diff(x + 1j * y) - later["step_m"] * is_joined

    # The recursion is written out as a sum, so that it can stop at LOOK_AHEAD_MS.
    point, narrowed_m, weight = x + 1j * y, radius_m.copy(), np.ones(len(rows))
    for ahead in range(1, len(rows)):
        in_reach = time_ms[ahead:] - time_ms[:-ahead] <= LOOK_AHEAD_MS
        weight = weight[:-1] * gain[ahead - 1 :] * in_reach
        if not weight.any():
            break
        point[:-ahead] += weight * correction_m[ahead - 1 :]
        narrowed_m[:-ahead] += weight * np.diff(radius_m)[ahead - 1 :]

    result = list(fixes)
    figures = np.column_stack([point.real, point.imag, np.minimum(narrowed_m, radius_m)])
    for row, (new_x, new_y, radius) in zip(rows, figures.round(3).tolist(), strict=True):
        result[row] = replace(fixes[row], x=new_x, y=new_y, radius=radius)
    return result
