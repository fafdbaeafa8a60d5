"""An outline on a floor.

It is plain Python: the zone follower asks about one point at a time while it holds the write lock,
and a library that released the GIL for each would keep scans waiting.
"""

import math
from collections.abc import Sequence
from itertools import combinations

from fingerpost.errors import FingerpostError

MAX_CORNERS = 200

Point = tuple[float, float]
_Edge = tuple[Point, Point]


class Polygon:
    def __init__(self, corners: Sequence[Point]) -> None:
        self.corners = [(x, y) for x, y in corners]
        self._edges = list(zip(self.corners, self.corners[1:] + self.corners[:1], strict=True))
        xs, ys = zip(*corners, strict=True)
        self.box = min(xs), min(ys), max(xs), max(ys)
        self.signed_area = sum(_turn(self.corners[0], a, b) for a, b in self._edges) / 2
        self.perimeter = sum(math.dist(a, b) for a, b in self._edges)

    @classmethod
    def drawn(cls, corners: Sequence[Point]) -> "Polygon":
        """From corners as a person gave them: either way round, and closed or not."""
        distinct = [corner for i, corner in enumerate(corners) if corner != corners[i - 1]]
        if not 3 <= len(distinct) <= MAX_CORNERS:
            raise FingerpostError(f"a polygon needs 3 to {MAX_CORNERS} corners", "polygon")
        polygon = cls(distinct)
        if any(_cross(*pair) for pair in combinations(polygon._edges, 2)):
            raise FingerpostError(
                "the outline crosses itself; give the corners in order around it", "polygon"
            )
        if abs(polygon.signed_area) < 0.01:
            raise FingerpostError("the polygon encloses nothing; corners are in metres", "polygon")
        return polygon

    def contains(self, x: float, y: float) -> bool:
        """The outline itself counts as inside."""
        inside = False
        for (ax, ay), (bx, by) in self._edges:
            if ay <= y <= by or by <= y <= ay:
                turn = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
                if turn == 0 and (ax <= x <= bx or bx <= x <= ax):
                    return True
                if (ay > y) != (by > y) and (turn > 0) == (by > ay):
                    inside = not inside  # A ray eastwards crosses this edge.
        return inside

    def distance_to_outline(self, x: float, y: float) -> float:
        nearest = math.inf
        for (ax, ay), (bx, by) in self._edges:
            dx, dy = bx - ax, by - ay
            along = min(max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1), 0), 1)
            nearest = min(nearest, math.hypot(x - ax - along * dx, y - ay - along * dy))
        return nearest


def _turn(a: Point, b: Point, c: Point) -> float:
    """Positive if c is to the left of the line from a to b."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _cross(first: _Edge, second: _Edge) -> bool:
    return (
        _turn(*first, second[0]) * _turn(*first, second[1]) < 0
        and _turn(*second, first[0]) * _turn(*second, first[1]) < 0
    )
