"""Improving a device's fixes by its later ones: a Rauch-Tung-Striebel pass over the log.

    smoothed = fix + gain × (the next smoothed − the step between them − fix)
    gain = the fix's variance ÷ (that + the variance of the step)

It needs no model, so it works on whatever was logged.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning import trace
from fingerpost.positioning.calibration import RADIUS_DEVIATIONS
from fingerpost.site.fix import Fix

LOOK_AHEAD_MS = 90_000  # Three scans of a throttled phone.
# Variances are sums over the two axes. The first two are tuned on held-out survey walks.
_STEP_M2 = 0.8  # For a metre walked.
_ALIKE = 1.5  # Times a scan's own variance, with no steps: it errs much as its neighbours do.
_UNSEEN_M_S = 1  # A walker's speed, in a direction that nothing shows.
_STOPPED_M2_S = 0.01  # Lets a long stop forget, in case the device was carried off.


def smooth(fixes: Sequence[Fix]) -> list[Fix]:
    """One device's fixes, oldest first. Only x, y and radius change."""
    rows = [row for row, fix in enumerate(fixes) if fix.x is not None and fix.radius]
    placed = [fixes[row] for row in rows]
    time_ms, x, y, radius_m = (
        np.array([(f.time_ms, f.x, f.y, f.radius) for f in placed], float).reshape(-1, 4).T
    )
    traces, seconds = trace.from_bytes([fix.movement for fix in placed]), np.diff(time_ms) / 1000
    is_walking, later, moved_m = traces["variance_m2"] > 0, traces[1:], np.diff(x + 1j * y)
    variance = np.where(is_walking, traces["variance_m2"], 2 * (radius_m / RADIUS_DEVIATIONS) ** 2)
    is_joined = is_walking[1:] & (np.diff(rows) == 1)
    is_held = (later["version"] > 0) & (moved_m == 0)  # The last fix again, with a wider radius.
    noise = np.select(
        [is_joined, is_held],
        [
            _STEP_M2 * later["walked_m"] + (_UNSEEN_M_S * later["unseen_s"]) ** 2,
            np.maximum(np.diff(variance), 0),
        ],
        _ALIKE * variance[1:] + (_UNSEEN_M_S * seconds) ** 2,
    )
    gain = variance[:-1] / (variance[:-1] + noise + _STOPPED_M2_S * seconds)
    gain *= [before.floor == after.floor for before, after in pairwise(placed)]
    correction_m = moved_m - later["step_m"] * is_joined

    # The recursion is written out as a sum, so that it can stop at LOOK_AHEAD_MS.
    point, narrowed_m, weight = (
        x + 1j * y + _withheld_m(traces),
        radius_m.copy(),
        np.ones(len(rows)),
    )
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


def _withheld_m(traces: trace.Traces) -> NDArray[np.complex128]:
    """The first steps of a walk are counted only once more confirm them. This puts them back."""
    behind_m = np.zeros(len(traces), np.complex128)
    for row in np.flatnonzero(traces["withheld_m"][:-1])[::-1].tolist():
        way = behind_m[row + 1] or traces["step_m"][row + 1]
        behind_m[row] = way and way / abs(way) * traces["withheld_m"][row]
    return behind_m
