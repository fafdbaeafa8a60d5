"""The places that a network chooses between, and the way from their probabilities to a point."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fingerpost.site.floor import building_and_level
from fingerpost.site.place import Place

# Positions are x + iy in metres, which makes a distance one call to abs.
Points = NDArray[np.complex128]

_MEDIAN_STEPS = 6  # Enough to settle on an anchor to within centimetres.


@dataclass(frozen=True, slots=True)
class Shortlist:
    """Each scan's candidate anchors and their log probabilities, both (scans, candidates)."""

    anchor: NDArray[np.intp]
    logs: NDArray[np.float32]

    def rows(self, rows: NDArray[np.intp]) -> "Shortlist":
        return Shortlist(self.anchor.take(rows, 0), self.logs.take(rows, 0))

    def likeliest(self) -> NDArray[np.intp]:
        best: NDArray[np.intp] = self.logs.argmax(axis=1)
        return self.anchor[np.arange(len(best)), best]


def softmax(logs: NDArray[np.float32]) -> NDArray[np.float32]:
    weights: NDArray[np.float32] = np.exp(logs - logs.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights


def areas_of(places: Sequence[Place]) -> NDArray[np.intp]:
    """Equal for places that have a distance between them: each floor, and each room alone."""
    keys = [(place.floor, place.name if place.x is None else None) for place in places]
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    return np.array([numbers[key] for key in keys], dtype=np.intp)


def points_of(places: Sequence[Place]) -> Points:
    """A room stands at the origin of its own area."""
    return np.array([complex(place.x or 0, place.y or 0) for place in places])


def median(
    areas: NDArray[np.intp],
    points: Points,
    weights: NDArray[np.float32],
    softening_m: NDArray[np.float64] | float,
    steps: int = _MEDIAN_STEPS,
) -> tuple[NDArray[np.intp], Points]:
    """For each row of weighted points, the likeliest area and the point of least expected error.

    That is the weighted geometric median. It stays on a point that holds half the weight, and
    moves between points as they share it. Those within `softening_m` pull as on a mean.
    """
    rows = np.arange(len(areas))
    keys = (areas + rows[:, None] * (areas.max(initial=0) + 1)).ravel()
    in_area = np.bincount(keys, weights.ravel())[keys].reshape(areas.shape)
    area = areas[rows, in_area.argmax(axis=1)]
    mass = np.multiply(weights, areas == area[:, None], dtype=np.float64)
    point = np.vecdot(mass, points) / mass.sum(axis=1)
    for _ in range(steps):  # Weiszfeld's iteration.
        pull = mass / (np.abs(points - point[:, None]) + softening_m)
        point = np.vecdot(pull, points) / pull.sum(axis=1)
    return area, point


class Anchors:
    """An anchor is an RP, which also stands for its neighbours where RPs are crowded."""

    def __init__(self, places: Sequence[Place], members: Sequence[Sequence[int]] | None) -> None:
        members = members or [[index] for index in range(len(places))]
        most = max(map(len, members))
        self._members = np.array([[*some, *[some[0]] * (most - len(some))] for some in members])
        self._member_points = points_of(places)[self._members]
        self.place: NDArray[np.intp] = self._members[:, 0]
        leaders = [places[index] for index in self.place]
        self.point = points_of(leaders)
        self.area = areas_of(leaders)
        self.is_room = np.array([place.x is None for place in leaders])
        self.level = np.array([building_and_level(p.floor or "")[1] for p in leaders], float)
        self.first: NDArray[np.intp] = np.unique(self.area, return_index=True)[1]  # Of each area.
        # A hash of the name means the same floor in every model of the site.
        self.floor = np.array([zlib.crc32((p.floor or "").encode()) for p in leaders], np.uint32)

    def __len__(self) -> int:
        return len(self.place)

    def spread_m(self, shortlist: Shortlist, points: Points) -> NDArray[np.float64]:
        """The expected horizontal distance from each point to its scan's true anchor."""
        gaps_m = np.abs(self.point[shortlist.anchor] - points[:, None])
        spread_m: NDArray[np.float64] = np.vecdot(
            softmax(shortlist.logs), np.where(self.is_room[shortlist.anchor], 0, gaps_m)
        )
        return spread_m

    def nearest(
        self, area: NDArray[np.intp], points: Points
    ) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The anchor and the RP nearest each point in its area."""
        gaps_m = np.abs(self.point - points[:, None])
        anchor = np.where(self.area == area[:, None], gaps_m, np.inf).argmin(axis=1)
        member = np.abs(self._member_points[anchor] - points[:, None]).argmin(axis=1)
        return anchor, self._members[anchor, member]
