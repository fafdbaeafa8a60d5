"""What a survey teaches beside the radio: where people walk, and the magnetic field there."""

import numpy as np

from fingerpost.motion.movement import Movements
from fingerpost.positioning.anchors import Points
from fingerpost.positioning.belief import Belief, Indices, Table, Vectors
from fingerpost.positioning.grid import Grid
from fingerpost.positioning.manifest import WalkMapIndex

# The stored form. The first square stands for everywhere off the grid, and its key is unused.
SQUARE = np.dtype(
    [
        ("key", "<i8"),
        ("path", "<f2"),  # From 0 on a surveyed path to −1 far from any.
        ("axis", "<f2", 2),  # The mean of the directions walked here, with their angles doubled.
        ("field_ut", "<f2", 2),  # The magnetic field, horizontal and upward.
        ("variance", "<f2"),  # Of a walker's reading of either part, in µT².
    ]
)

_AXIS_WEIGHT = 0.8  # Tuned: what walking along a path is worth, against 1 for being on it.
_DEGREES_OF_FREEDOM = 4  # Tuned, of Student's t: a passing lift or trolley bends the field.
_BIAS_DRIFT = 0.02  # Tuned, in µT² a scan: Android calibrates the sensor again as it goes.
_LEAST_VARIANCE = 0.1  # In µT²: a magnetometer's own noise.


class WalkMap:
    def __init__(self, index: WalkMapIndex, stored: bytes) -> None:
        squares = np.frombuffer(stored, SQUARE)
        self._grid = Grid(complex(index.x, index.y), index.side_m, squares["key"][1:].copy())
        columns = [squares[name] for name in ("path", "axis", "field_ut", "variance")]
        # An uploaded file may hold anything, and a NaN would spoil a track for good.
        self._table = np.nan_to_num(np.column_stack(columns)).astype(np.float32)
        self._table[:, -1] = np.maximum(self._table[:, -1], _LEAST_VARIANCE)

    def at(self, area: Indices, point: Points) -> Table:
        """The values of each point's square, on a last axis."""
        squares: Table = self._table.take(self._grid.find(area, point) + 1, axis=0)
        return squares


def path_logs(squares: Table, step_m: Vectors) -> Table:
    """The log likelihood of each metre of those steps: people keep to paths, and go along them."""
    doubled = step_m * step_m
    along = squares[..., 1] * doubled.real + squares[..., 2] * doubled.imag
    logs: Table = squares[..., 0] + _AXIS_WEIGHT * along / (np.abs(doubled) + 1e-6)
    return logs


def magnetic_logs(squares: Table, belief: Belief, motion: Movements, weight: Table) -> Table:
    """The log likelihood of each device's reading, counted `weight` times.

    A reading is the map's field plus the phone's bias. Each particle learns that bias by a Kalman
    step, which this takes too.
    """
    axes, covariance = np.nan_to_num(motion["field_axes"]), belief.bias_covariance
    covariance += np.eye(3, dtype=np.float32) * _BIAS_DRIFT
    miss_ut = np.nan_to_num(motion["field_ut"])[:, None] - squares[..., 3:5]
    miss_ut -= belief.bias_ut @ axes.mT
    shared = axes @ covariance
    doubt = shared @ axes.mT
    variance = squares[..., 5] + (doubt[:, :1, 0] + doubt[:, 1:, 1]) / 2

    noise = squares[..., 5].mean(axis=1) / (weight + 1e-9)
    kalman_gain = np.linalg.solve(
        doubt + np.eye(2, dtype=np.float32) * noise[:, None, None], shared
    )
    belief.bias_ut += miss_ut @ kalman_gain
    covariance -= shared.mT @ kalman_gain

    squared = (miss_ut[..., 0] ** 2 + miss_ut[..., 1] ** 2) / (variance * _DEGREES_OF_FREEDOM)
    logs: Table = (_DEGREES_OF_FREEDOM / 2 + 1) * np.log(1 + squared) + np.log(variance)
    return logs * -weight[:, None]
