"""Improving a device's fixes by its later ones: a Rauch-Tung-Striebel pass for a random walk."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from fingerpost.site.fix import Fix

LOOK_AHEAD_MS = 60_000  # Two sweeps of a throttled phone.
_WANDER_M2_S = 2.0  # On each axis. A walker is about 10 m away after 25 s.
_RADIUS_SIGMAS = 2.146  # A circular Gaussian holds 90% within this many standard deviations.


def smooth(fixes: Sequence[Fix]) -> list[Fix]:
    """One device's fixes, oldest first. Only x, y and radius change."""
    rows = [row for row, fix in enumerate(fixes) if fix.x is not None and fix.radius]
    placed = [fixes[row] for row in rows]
    table = np.array([(f.time_ms, f.x, f.y, f.radius) for f in placed], float).reshape(-1, 4)
    time_ms, variance = table[:, 0], (table[:, 3] / _RADIUS_SIGMAS) ** 2
    predicted = variance[:-1] + _WANDER_M2_S * np.diff(time_ms) / 1000
    same_floor = [a.floor == b.floor for a, b in pairwise(placed)]
    gain = variance[:-1] / predicted * same_floor
    step, learnt = np.diff(table[:, 1:3], axis=0), np.minimum(variance[1:] - predicted, 0)

    # The backward recursion is written out as a sum, so that it can stop at LOOK_AHEAD_MS.
    xy, smoothed, weight = table[:, 1:3].copy(), variance.copy(), np.ones(len(rows))
    for ahead in range(1, len(rows)):
        in_reach = time_ms[ahead:] - time_ms[:-ahead] <= LOOK_AHEAD_MS
        weight = weight[:-1] * gain[ahead - 1 :] * in_reach
        if not weight.any():
            break
        xy[:-ahead] += weight[:, None] * step[ahead - 1 :]
        smoothed[:-ahead] += weight**2 * learnt[ahead - 1 :]

    result = list(fixes)
    figures = np.column_stack([xy, _RADIUS_SIGMAS * np.sqrt(smoothed)]).round(3).tolist()
    for row, (x, y, radius) in zip(rows, figures, strict=True):
        result[row] = replace(fixes[row], x=x, y=y, radius=radius)
    return result
