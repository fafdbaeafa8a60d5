"""Gaussian process regression of each AP's level over the cells of a site."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import blas, cholesky, lapack
from threadpoolctl import ThreadpoolController

from fingerpost.radiomap.likelihood import Table

Indices = NDArray[np.intp]

_THREAD_POOLS = ThreadpoolController()


@dataclass(frozen=True)
class LevelPrior:
    """An AP's level is `mean_db` plus three independent parts, which vary over three distances.

    Every constant is tuned, on the eight public sites of docs/accuracy.md, or is a numerical
    device. The parts are named for what varies over such distances, but none was measured alone.
    """

    mean_db: float = 14
    """Tuned. The level above the noise floor to which the map falls far from any reading."""
    fading_db: float = 2.8
    fading_m: float = 2
    """Tuned. The deviation and length of the shortest part, an exponential kernel."""
    room_db: float = 9
    room_m: float = 8
    """Tuned. The same of the largest part, a Matérn 3/2 kernel: (1 + r) exp(−r)."""
    building_db: float = 5
    building_m: float = 48
    """Tuned. The same of the longest part, an exponential kernel."""
    visit_db: float = 3
    """Tuned. How far the mean of one visit's readings strays from the cell's own level."""
    lone_cell_factor: float = 100
    """Numerical. Widens the prior of a room with no coordinates, or any cell with no neighbours
    to learn from, whose level the prior would only pull towards `mean_db`."""

    @property
    def variance(self) -> float:
        """Derived. Of the level in a cell that is far from any reading."""
        return self.fading_db**2 + self.room_db**2 + self.building_db**2

    def covariance(self, gaps_m: Table) -> Table:
        # Beyond this the covariance is nil, and its tiny floats would only slow the arithmetic.
        gaps_m = np.minimum(gaps_m, 15 * self.building_m)
        rooms = gaps_m / self.room_m
        covariance: Table = (
            self.fading_db**2 * np.exp(-gaps_m / self.fading_m)
            + self.room_db**2 * (1 + rooms) * np.exp(-rooms)
            + self.building_db**2 * np.exp(-gaps_m / self.building_m)
        )
        return covariance

    def noise(self, visits: Table) -> Table:
        """The variance of a mean over visits. It falls as 1/√n up to one visit, then as 1/n."""
        return np.asarray(self.visit_db**2 / np.sqrt(visits * np.maximum(visits, 1)), np.float32)


LEVEL_PRIOR = LevelPrior()


class Regression:
    """Tables are (APs, cells), and `heard` is how many visits to each cell heard each AP.

    Cells with an infinite gap between them, as on different floors, are solved apart.
    """

    def __init__(self, heard: Table, gaps_m: Table) -> None:
        self._heard = heard
        area = np.isfinite(gaps_m).argmax(axis=1)
        lone = np.bincount(area)[area] == 1
        self._areas = []
        for cells in (np.flatnonzero(area == number) for number in np.unique(area[~lone])):
            self._areas.append((cells, LEVEL_PRIOR.covariance(gaps_m[np.ix_(cells, cells)])))
        self._lone = np.flatnonzero(lone)

    def posterior(self, total_db: Table, with_variance: bool = True) -> tuple[Table, Table]:
        """The level and its variance, from the sum of the visits' levels in each cell.

        The variance takes most of the time. Without it, the prior's is given.
        """
        heard, prior = self._heard, LEVEL_PRIOR
        observed_db: Table = total_db / np.where(heard > 0, heard, np.float32(1)) - prior.mean_db
        level_db = np.full(heard.shape, prior.mean_db, np.float32)
        variance = np.full(heard.shape, prior.variance, np.float32)

        for cells, covariance in self._areas:
            # OpenBLAS's threads spin while they wait, which is very slow on a busy machine.
            with _THREAD_POOLS.limit(limits=1, user_api="blas"):
                shift_db, explained = _solve(
                    covariance, heard[:, cells], observed_db[:, cells], with_variance
                )
            level_db[:, cells] += shift_db
            variance[:, cells] -= explained

        ap, column = heard[:, self._lone].nonzero()
        lone = ap, self._lone[column]
        noise = prior.noise(heard[lone])
        gain = 1 / (1 + noise / (prior.lone_cell_factor * prior.variance))
        level_db[lone] += gain * observed_db[lone]
        variance[lone] = gain * noise
        return level_db, variance.clip(0, prior.variance)


def _solve(
    covariance: Table, visits: Table, observed_db: Table, with_variance: bool
) -> tuple[Table, Table]:
    """For one area: the posterior mean less the prior's, and the variance that is explained."""
    weights, explained = np.zeros((2, *visits.shape), np.float32)
    for aps, at in _heard_alike(visits):
        across = covariance[at]
        among = across.take(at, axis=1)
        among.flat[:: len(at) + 1] += LEVEL_PRIOR.noise(visits[aps[0], at])
        # Transposes are in LAPACK's order, which saves it from copying.
        factor = cholesky(among.T, lower=True, overwrite_a=True, check_finite=False)
        known = aps[:, None], at
        weights[known] = lapack.spotrs(factor, observed_db[known].T, lower=True)[0].T
        if with_variance:
            # Inverting and multiplying is faster than a triangular solve for every cell.
            inverse = lapack.strtri(factor, lower=True, overwrite_c=True)[0]
            whitened = blas.strmm(
                1, inverse, across.T, side=1, lower=True, trans_a=True, overwrite_b=True
            )
            explained[aps] = np.einsum("ij,ij->i", whitened, whitened)
    return weights @ covariance, explained


def _heard_alike(visits: Table) -> Iterator[tuple[Indices, Indices]]:
    """Groups of APs that the same visits heard, which share a factorisation; and their cells."""
    groups = defaultdict(list)
    for ap in np.flatnonzero(visits.any(axis=1)):
        groups[visits[ap].tobytes()].append(ap)
    for aps in groups.values():
        yield np.array(aps), np.flatnonzero(visits[aps[0]])
