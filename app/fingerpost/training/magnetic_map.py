"""The magnetic field along a survey's walks, by kernel regression, less each walk's own bias."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from fingerpost.training.walks import Walk

Floats = NDArray[np.float64]

FEWEST_READINGS = 60  # A minute's walk.
_SCALES_M = (0.6, 1.5)  # Kernel widths to choose from: the truer the labels, the narrower is best.
_BROAD = 3  # Tuned on held-out walks: a kernel this many times wider fills in between paths.
_NEIGHBOURS = 24  # Bounds the work where a route was walked many times.
_ROUNDS, _DAMPING = 6, 0.7  # Biases are fitted in turn with the field, and overshoot undamped.
_BIAS_PRIOR = 3  # In readings: a bias counts as half proven once this many show it.
_LEAST_BIAS_UT, _MOST_BIAS_UT = 4, 30  # A survey may be one phone's, and others are off by more.
_MOST_EXPLAINED = 0.9  # Of the field's variance: another phone repeats the survey's less well.


def kernel(
    tree: KDTree, where: Floats, scale_m: float, count: int = _NEIGHBOURS
) -> tuple[NDArray[np.intp], Floats]:
    """The tree's points nearest each place, and their Gaussian weights."""
    gaps_m, near = tree.query(where, [*range(1, count + 1)], distance_upper_bound=3 * scale_m)
    return np.minimum(near, tree.n - 1), np.exp(-((gaps_m / scale_m) ** 2) / 2)


class MagneticMap:
    def __init__(self, walks: Sequence[Walk], where: Floats, step_m: Floats) -> None:
        """`where` and `step_m` have a row for each scan of the walks but their first."""
        motion = np.concatenate([walk.motion[1:] for walk in walks])
        known = np.isfinite(motion["field_ut"][:, 0])
        self._walk = np.arange(len(walks)).repeat([len(w.rows) - 1 for w in walks])[known]
        self._read_ut, self._axes = motion["field_ut"][known], motion["field_axes"][known]
        self._tree = KDTree(where[known])
        # A long stop says little more of its spot than one pass does.
        self._weight = np.minimum(step_m[known], 1) + 0.02
        fits = [self._fitted(scale_m) for scale_m in _SCALES_M]
        _, self._scale_m, self._explained, bias_ut, self._field_ut = min(fits, key=lambda f: f[0])
        self.bias_ut = float(np.clip(np.sqrt(np.mean(bias_ut**2)), _LEAST_BIAS_UT, _MOST_BIAS_UT))

    def everywhere(self, where: Floats) -> tuple[Floats, Floats]:
        """The field and a reading's variance: first far from any walk, and then at each place."""
        field_ut, scale_m, tree = self._field_ut, self._scale_m, self._tree
        mean_ut, variance = field_ut.mean(axis=0), field_ut.var(axis=0).mean()
        around = kernel(tree, tree.data, _BROAD * scale_m, _BROAD * _NEIGHBOURS)
        broad_ut = self._smoothed(field_ut, *around, mean_ut, _BROAD * scale_m)[0]
        nearest, fading = kernel(tree, where, _BROAD * scale_m, 1)
        prior_ut = mean_ut + fading * (broad_ut[nearest[:, 0]] - mean_ut)
        found_ut, proven = self._smoothed(
            field_ut, *kernel(tree, where, scale_m), prior_ut, scale_m
        )
        return np.vstack([mean_ut, found_ut]), variance - self._explained * np.append(0, proven)

    def _fitted(self, scale_m: float) -> tuple[float, float, float, Floats, Floats]:
        """Each reading is predicted from the other walks, and what a walk misses by is its bias.

        Returns the mean squared miss, the scale, the variance that a proven field explains, the
        biases, and the readings without them.
        """
        kernels = []
        for factor in _BROAD, 1:
            near, weights = kernel(
                self._tree, self._tree.data, factor * scale_m, factor * _NEIGHBOURS
            )
            kernels.append((near, weights * (self._walk[near] != self._walk[:, None]), factor))
        bias_ut = np.zeros((self._walk.max() + 1, 3))
        normal = np.tile(_BIAS_PRIOR * np.eye(3), (len(bias_ut), 1, 1))
        np.add.at(normal, self._walk, self._axes.mT @ self._axes)
        for _ in range(_ROUNDS):
            field_ut = self._read_ut - np.matvec(self._axes, bias_ut[self._walk])
            predicted_ut = field_ut.mean(axis=0)
            for near, weights, factor in kernels:
                predicted_ut, proven = self._smoothed(
                    field_ut, near, weights, predicted_ut, factor * scale_m
                )
            pull = np.zeros_like(bias_ut)
            np.add.at(pull, self._walk, np.matvec(self._axes.mT, self._read_ut - predicted_ut))
            bias_ut += _DAMPING * (np.linalg.solve(normal, pull[..., None])[..., 0] - bias_ut)
        misses, variance = (
            ((field_ut - predicted_ut) ** 2).mean(axis=1),
            field_ut.var(axis=0).mean(),
        )
        explained = (variance - misses) @ proven / (proven @ proven + 1e-9)
        explained = np.clip(explained, 0, _MOST_EXPLAINED * variance)
        return float(misses.mean()), scale_m, float(explained), bias_ut, field_ut

    def _smoothed(
        self,
        field_ut: Floats,
        near: NDArray[np.intp],
        weights: Floats,
        prior_ut: Floats,
        prior_m: float,
    ) -> tuple[Floats, Floats]:
        """The mean of nearby readings and a prior worth that many metres' walk; and their share."""
        weights = weights * self._weight[near]
        total = weights.sum(axis=1, keepdims=True) + prior_m
        mean_ut = ((weights[:, None] @ field_ut[near])[:, 0] + prior_m * prior_ut) / total
        return mean_ut, 1 - prior_m / total[:, 0]
