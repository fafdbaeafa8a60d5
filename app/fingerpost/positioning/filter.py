"""The particle filter's equations, for many devices at once.

Every device has a belief over the network's shortlist of cells, which `pooling` updates. Steps
carry a device between cells, so particles are drawn from that belief: `predict` moves them, and
`update` weighs them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fingerpost.motion.movement import Bearing, Movements
from fingerpost.positioning.anchors import Anchors, Points, Shortlist, median, softmax
from fingerpost.positioning.belief import PARTICLES, Belief, Indices, Table, Vectors, resampled
from fingerpost.positioning.grid import Grid

Seeds = NDArray[np.int64]  # One for each device. The same seed and belief give the same answer.


@dataclass(frozen=True)
class Dynamics:
    """Tuned values are from the held-out survey walks of docs/motion.md."""

    step_m: float = 0.5
    """Tuned. The noise of a metre walked, on each axis."""
    unseen_m_s: float = 1
    """Derived. On each axis, for a walker at 1.4 m/s in any direction."""
    cell_m: float = 2
    """Tuned. How far from its cell a device may be, on each axis."""
    gain_spread: float = 0.12
    gain_memory_m: float = 40
    """Tuned. The compass errs by about 7° and the stride by 12%, and both change this slowly."""
    gain_noise: tuple[float, ...] = (0.35, 0.035, 0.05, 0.027)
    """For each `Bearing`, in a metre. Reasoned for unseen turns, a gyroscope's drift, and a phone
    that shifts in a pocket; and in the hand, gain_spread × √(2 ÷ gain_memory_m)."""
    gait_spread_rad: float = 0.3
    """Measured. The typical error of a direction by the gait; its tails are drawn heavy."""
    wifi_range: float = 12
    """Tuned. The most that one scan can hold against a place, in log likelihood."""
    softening_m: float = 5
    """Tuned. The fix is the mean of particles this close together, and the median of further."""
    least_effective_share: float = 0.5
    """The usual rule for when to resample."""


DYNAMICS = Dynamics()
_REACH = 10  # In squares of the grid that finds a particle's cell.
_LEAST_SIDE_M = 1  # Half the spacing of a walked survey's cells.
_FURTHEST_M = 1000  # Bounds the spread after a gap, well within half precision.

_DRAWS = 60_013  # A prime, so that seeds a second apart start at unrelated draws.
_NORMAL = np.lib.stride_tricks.sliding_window_view(
    np.random.default_rng(0).standard_normal(2 * (_DRAWS + PARTICLES), np.float32).view("c8"),
    PARTICLES,
)


class Filter:
    def __init__(self, cells: Anchors, spacing_m: float) -> None:
        self._cells = cells
        self._side_m = max(_LEAST_SIDE_M, spacing_m / 4)

    def draw(
        self, belief: Belief, devices: Indices, cells: Shortlist, moved_m: Table, seeds: Seeds
    ) -> None:
        """Fresh particles from a belief over cells, which the devices have since left by a bit."""
        belief.cell[devices] = np.take_along_axis(cells.anchor, resampled(cells.logs), 1)
        spread_m = np.hypot(DYNAMICS.cell_m, np.minimum(moved_m, _FURTHEST_M))
        belief.offset_m[devices] = spread_m[:, None] * _normal(seeds, 0)

    def draw_gains(
        self, belief: Belief, devices: Indices, north: complex, bearing: Indices, seeds: Seeds
    ) -> None:
        """Around `north`, or all the way round where that is 0 or there is no compass."""
        noise = _normal(seeds, 1)
        cauchy = noise.real / noise.imag
        angle = np.where(
            (bearing == Bearing.BY_GAIT)[:, None], DYNAMICS.gait_spread_rad * cauchy, 0
        )
        angle[(bearing < Bearing.BY_GAIT) | (not north)] = np.angle(_NORMAL[0])
        spread = 1 + DYNAMICS.gain_spread * _normal(seeds, 2)
        belief.gain[devices] = (north or 1) * np.exp(1j * angle) * spread

    def predict(self, belief: Belief, motion: Movements, north: complex, seeds: Seeds) -> Vectors:
        """Move each particle, and return its step on the plan.

        gain  ← gain + (north − gain) × walked ÷ memory + noise
        point ← point + gain × displacement + noise

        Unless the compass can be believed, only the gain's length is drawn back.
        """
        walked_m, bearing = motion["walked_m"][:, None], motion["bearing"][:, None]
        usual: Vectors | complex = north
        if (free := (bearing != Bearing.BY_PHONE) | (not north)).any():
            usual = np.where(free, belief.gain * (abs(north or 1) / np.abs(belief.gain)), north)
        memory_m = np.where(bearing == Bearing.NONE, 0, np.float32(DYNAMICS.gain_memory_m))
        belief.gain += (usual - belief.gain) * (walked_m / (memory_m + walked_m + 1e-6))
        noise = np.array(DYNAMICS.gain_noise, np.float32)[bearing] * np.sqrt(walked_m)
        belief.gain += noise * _normal(seeds, 3)

        step_m: Vectors = belief.gain * motion["displacement_m"][:, None]
        unseen_m = np.minimum(DYNAMICS.unseen_m_s * motion["unseen_s"][:, None], _FURTHEST_M)
        noise_m = np.sqrt(DYNAMICS.step_m**2 * walked_m + unseen_m**2)
        belief.offset_m += step_m + noise_m * _normal(seeds, 4)
        return step_m

    def update(self, belief: Belief, log_likelihood: Table) -> None:
        """weight ← weight × likelihood; then resample where few particles hold the weight."""
        belief.logs += log_likelihood
        weights = softmax(belief.logs)
        effective = 1 / np.vecdot(weights, weights)
        if len(few := (effective < DYNAMICS.least_effective_share * PARTICLES).nonzero()[0]):
            belief.keep(few, resampled(belief.logs[few]))

    def update_by_scan(
        self,
        belief: Belief,
        devices: Indices,
        log_likelihood: Callable[[Indices], Table],
        proposed: Shortlist,
        since_m: Vectors,
        weight: Table,
        jump: Table,
        seeds: Seeds,
    ) -> None:
        """Weigh those devices' particles by a scan each, which counts `weight` times.

        The scan was heard `since_m` back along each particle's path. The particles may have lost
        the device: `jump` is that probability, for each of the cells that the network `proposed`.
        """
        cell, offset_m = belief.cell[devices], belief.offset_m[devices]
        point = self._cells.point[cell] + offset_m
        grid, nearest = self._lookup
        square = grid.find(self._cells.area[cell], point - since_m)
        cell = np.where(square < 0, cell, nearest[square])
        belief.cell[devices], belief.offset_m[devices] = cell, point - self._cells.point[cell]

        own = np.where(square < 0, -np.inf, _once_each(log_likelihood, cell))
        logs = np.hstack([own, proposed.logs])
        logs = np.maximum(logs - logs.max(axis=1, keepdims=True), -DYNAMICS.wifi_range)
        logs *= weight[:, None]
        logs[:, :PARTICLES] += np.log(softmax(belief.logs[devices]) + 1e-30)
        logs[:, PARTICLES:] += np.log(jump / proposed.logs.shape[1] + 1e-30)

        chosen = resampled(logs)
        # A particle that jumps keeps what its slot had learnt of the compass and the stride.
        belief.keep(devices, np.where(chosen < PARTICLES, chosen, np.arange(PARTICLES)))
        row, slot = (chosen >= PARTICLES).nonzero()
        belief.cell[devices[row], slot] = proposed.anchor[row, chosen[row, slot] - PARTICLES]
        belief.offset_m[devices[row], slot] = DYNAMICS.cell_m * _normal(seeds, 5)[row, slot]

    def estimate(
        self, belief: Belief, weights: Table
    ) -> tuple[Indices, Points, NDArray[np.float64]]:
        """Each device's likeliest area, its point there, and each particle's distance from that."""
        points = self.points(belief)
        area, point = median(
            self._cells.area[belief.cell], points, weights, DYNAMICS.softening_m, 2
        )
        return area, point, np.abs(points - point[:, None])

    def points(self, belief: Belief) -> Points:
        points: Points = self._cells.point[belief.cell] + belief.offset_m
        return points

    @cached_property
    def _lookup(self) -> tuple[Grid, Indices]:
        """A grid, and the cell nearest each of its squares. Sites with no motion never need it."""
        located = np.flatnonzero(~self._cells.is_room)
        area, point = self._cells.area[located], self._cells.point[located]
        grid = Grid.around(area, point, self._side_m, _REACH)
        return grid, located[grid.nearest(area, point, _REACH)]


def _normal(seeds: Seeds, stream: int) -> Vectors:
    """(devices, PARTICLES) with unit variance on each axis. A table is quicker than drawing."""
    draws: Vectors = _NORMAL[(seeds * 7919 + stream * 9973) % _DRAWS]
    return draws


def _once_each(log_likelihood: Callable[[Indices], Table], cell: Indices) -> Table:
    """Particles crowd into a few cells, and scoring a cell costs far more than finding repeats."""
    rows, order = np.arange(len(cell))[:, None], cell.argsort(axis=1)
    ordered = cell[rows, order]
    rank = np.zeros_like(cell)
    (ordered[:, 1:] != ordered[:, :-1]).cumsum(axis=1, out=rank[:, 1:])
    distinct = np.zeros((len(cell), rank.max() + 1), np.intp)
    distinct[rows, rank] = ordered
    logs = np.empty(cell.shape, np.float32)
    logs[rows, order] = log_likelihood(distinct)[rows, rank]
    return logs
