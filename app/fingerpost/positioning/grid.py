"""Squares over the surveyed parts of a site. Their number follows the survey, not its extent."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning.anchors import Points

Indices = NDArray[np.intp]
Keys = NDArray[np.int64]

_AXIS_BITS = 24  # Reaches 4,000 km from the origin in squares of half a metre.
_MIDDLE = 2 ** (_AXIS_BITS - 1)


@dataclass(frozen=True)
class Grid:
    origin: complex
    side_m: float
    keys: Keys  # Sorted. models/README.md says how each holds a square's area, column and row.

    @classmethod
    def around(cls, area: Indices, point: Points, side_m: float, reach: int) -> Self:
        """The squares within `reach` squares of any point."""
        empty = cls(complex(np.round(point.mean())), side_m, np.zeros(0, np.int64))
        keys = np.unique(empty._keys(area, point))
        return replace(empty, keys=np.unique(keys[:, None] + _disc(reach)))

    def squares(self) -> tuple[Indices, Points]:
        """The area and the centre of each square."""
        column, row = (self.keys >> _AXIS_BITS) % 2**_AXIS_BITS, self.keys % 2**_AXIS_BITS
        centre = (column + 1j * row + (0.5 - _MIDDLE) * (1 + 1j)) * self.side_m
        return self.keys >> 2 * _AXIS_BITS, self.origin + centre

    def find(self, area: Indices, point: Points) -> Indices:
        """The number of each point's square, or −1 off the grid."""
        keys = self._keys(area, point)
        square = self.keys.searchsorted(keys)
        return np.where(self.keys.take(square, mode="clip") == keys, square, -1)

    def nearest(self, area: Indices, point: Points, reach: int) -> Indices:
        """For each square, the nearest of the points that the grid was laid `around`."""
        keys, nearest = self._keys(area, point), np.zeros(len(self.keys), np.intp)
        for offset in _disc(reach):
            nearest[self.keys.searchsorted(keys + offset)] = np.arange(len(keys))
        return nearest

    def _keys(self, area: Indices, point: Points) -> Keys:
        squares = (point - self.origin) * (1 / self.side_m) + _MIDDLE * (1 + 1j)
        column, row = squares.real.astype(np.int64), squares.imag.astype(np.int64)
        keys: Keys = (area << 2 * _AXIS_BITS) + (column << _AXIS_BITS) + row
        return keys


def _disc(reach: int) -> Keys:
    """What to add to a key for each square within reach, the furthest first."""
    column, row = np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1)
    distance = np.hypot(column, row)
    order = np.argsort(-distance, kind="stable")
    offsets: Keys = ((column << _AXIS_BITS) + row)[order[distance[order] <= reach]]
    return offsets
