"""A simulated floor like the paper's: 52 × 32 m, with 74 RPs 2 m apart along its corridors."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from fingerpost.site.place import Place

WIDTH_M, DEPTH_M = 52, 32
FLOOR = "7"
BEARING_DEG = 35  # Of the plan's top. Real plans seldom have north there.

RING = [(6, 6), (46, 6), (46, 26), (6, 26), (6, 6)]
_ALONG_M = np.append(0, np.cumsum(np.hypot(*np.diff(RING, axis=0).T)))  # To each corner.
_CORRIDORS = [*pairwise(RING), ((26, 6), (26, 28)), ((2, 6), (6, 6)), ((46, 26), (50, 26))]
# Blocks of rooms, as (left, bottom, right, top).
_BLOCKS = [
    (0, 0, 52, 5),
    (0, 7, 5, 32),
    (47, 5, 52, 25),
    (5, 27, 25, 32),
    (27, 27, 52, 32),
    (7, 7, 25, 16),
    (7, 16, 25, 25),
    (27, 7, 45, 16),
    (27, 16, 45, 25),
]
_ROOM_M = 6
ZONES = {
    "Entrance": [(0, 5), (15, 5), (15, 7), (0, 7)],
    "North corridor": [(27, 25), (52, 25), (52, 27), (27, 27)],
}


def _points(start: tuple[int, int], end: tuple[int, int]) -> list[tuple[float, float]]:
    count = round(float(np.hypot(*np.subtract(end, start))) / 2) + 1
    return [(x, y) for x, y in np.linspace(start, end, count).round().tolist()]


def _rooms() -> list[tuple[float, float, float, float]]:
    rooms = []
    for left, bottom, right, top in _BLOCKS:
        wide = right - left > top - bottom
        across = round((right - left) / _ROOM_M) if wide else 1
        down = 1 if wide else round((top - bottom) / _ROOM_M)
        for x0, x1 in pairwise(np.linspace(left, right, across + 1).tolist()):
            rooms += [
                (x0, y0, x1, y1) for y0, y1 in pairwise(np.linspace(bottom, top, down + 1).tolist())
            ]
    return rooms


def _walls() -> NDArray[np.float64]:
    sides = {
        side
        for x0, y0, x1, y1 in ROOMS
        for side in ((x0, y0, x1, y0), (x0, y1, x1, y1), (x0, y0, x0, y1), (x1, y0, x1, y1))
    }
    return np.array(sorted(sides)).reshape(-1, 2, 2)


ROOMS = _rooms()
WALLS = _walls()  # (walls, 2 ends, 2)
PLACES = [
    Place(str(number), FLOOR, x, y)
    for number, (x, y) in enumerate(
        dict.fromkeys(point for corridor in _CORRIDORS for point in _points(*corridor)), 1
    )
]


def walls_between(point: NDArray[np.float64], others: NDArray[np.float64]) -> NDArray[np.intp]:
    """How many walls the straight line from `point` to each of `others` (n, 2) crosses."""

    def turn(
        a: NDArray[np.float64], b: NDArray[np.float64], c: NDArray[np.float64]
    ) -> NDArray[np.bool_]:
        ab, ac = b - a, c - a
        left: NDArray[np.bool_] = ab[..., 0] * ac[..., 1] > ab[..., 1] * ac[..., 0]
        return left

    start, end, other = WALLS[:, 0], WALLS[:, 1], others[:, None]
    crossed = turn(point, other, start) != turn(point, other, end)
    crossed &= turn(start, end, point) != turn(start, end, other)
    counts: NDArray[np.intp] = crossed.sum(axis=1)
    return counts


def on_ring(distance_m: float) -> NDArray[np.float64]:
    """The point that far along the corridor that rings the floor."""
    axes = np.transpose(RING)
    return np.array([np.interp(distance_m % _ALONG_M[-1], _ALONG_M, axis) for axis in axes])


def lap_from(distance_m: float) -> list[NDArray[np.float64]]:
    """Once round the ring from that point: itself, each corner, and itself again."""
    ahead_m = np.sort((_ALONG_M[1:] - distance_m) % _ALONG_M[-1])
    return [on_ring(distance_m + metres) for metres in (0, *ahead_m, 0)]
