"""Gaussian process regression of each AP's level over the cells of a site."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import blas, lapack
from threadpoolctl import ThreadpoolController

from fingerpost.radiomap.likelihood import Table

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
        self._lone = np.nonzero((heard > 0) & lone)
        self._areas = [_Area(area == number, heard, gaps_m) for number in np.unique(area[~lone])]

    def posterior(self, total_db: Table, with_variance: bool = True) -> tuple[Table, Table]:
        """The level and its variance, from the sum of the visits' levels in each cell.

        The variance takes much of the time, so a caller that will not use it can say so.
        """
        heard, prior = self._heard, LEVEL_PRIOR
        observed_db = np.divide(total_db, heard, out=np.zeros_like(heard), where=heard > 0)
        observed_db -= prior.mean_db
        level_db = np.full(heard.shape, prior.mean_db, np.float32)
        variance = np.full(heard.shape, prior.variance, np.float32)

        # OpenBLAS's threads spin while they wait, which is very slow on a busy machine.
        with _THREAD_POOLS.limit(limits=1, user_api="blas"):
            for area in self._areas:
                shift_db, explained = area.solve(observed_db, with_variance)
                level_db[area.block] += shift_db
                variance[area.block] -= explained

        noise = prior.noise(heard[self._lone])
        gain = 1 / (1 + noise / (prior.lone_cell_factor * prior.variance))
        level_db[self._lone] += gain * observed_db[self._lone]
        variance[self._lone] = gain * noise
        return level_db, variance.clip(0, prior.variance)


class _Area:
    """The cells of one floor and the APs heard there, which are a `block` of the site's tables."""

    def __init__(self, cells: NDArray[np.bool_], heard: Table, gaps_m: Table) -> None:
        self.block = np.ix_(heard[:, cells].any(axis=1), cells)
        self._covariance = LEVEL_PRIOR.covariance(gaps_m[np.ix_(cells, cells)])
        # APs that the same visits heard, such as the names of one radio, share a factorisation.
        visits, alike = heard[self.block], defaultdict(list)
        for ap, row in enumerate(visits):
            alike[row.tobytes()].append(ap)
        self._groups = []
        for aps in alike.values():
            [at] = visits[aps[0]].nonzero()
            self._groups.append((np.array(aps)[:, None], at, LEVEL_PRIOR.noise(visits[aps[0], at])))

    def solve(self, observed_db: Table, with_variance: bool) -> tuple[Table, Table]:
        """The posterior mean less the prior's, and the variance that the readings explain."""
        observed_db = observed_db[self.block]
        weights, explained = np.zeros((2, *observed_db.shape), np.float32)
        for aps, at, noise in self._groups:
            across = self._covariance.take(at, axis=0)
            among = across.take(at, axis=1)
            among.ravel()[:: len(at) + 1] += noise
            # Transposes are in LAPACK's order, which saves it from copying.
            factor, failed = lapack.spotrf(among.T, lower=True, overwrite_a=True)
            if failed:
                raise np.linalg.LinAlgError("the cells' covariance is not positive definite")
            weights[aps, at] = lapack.spotrs(factor, observed_db[aps, at].T, lower=True)[0].T
            if with_variance:
                # Inverting and multiplying is faster than a triangular solve for every cell.
                inverse = lapack.strtri(factor, lower=True, overwrite_c=True)[0]
                whitened = blas.strmm(
                    1, inverse, across.T, side=1, lower=True, trans_a=True, overwrite_b=True
                )
                explained[aps] = np.einsum("ij,ij->i", whitened, whitened)
        return weights @ self._covariance, explained
