"""The places that a network chooses between, and the way from their probabilities to a point."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fingerpost.site.place import Place

# Positions are x + iy in metres, which makes a distance one call to abs.
Points = NDArray[np.complex128]

_MEDIAN_STEPS = 6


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
        # A hash of the name means the same floor in every model of the site.
        self.floor = np.array([zlib.crc32((p.floor or "").encode()) for p in leaders], np.uint32)

    def __len__(self) -> int:
        return len(self.place)

    def median(
        self, shortlist: Shortlist, softening_m: NDArray[np.float64] | float
    ) -> tuple[NDArray[np.intp], Points]:
        """The likeliest area, by one of its anchors, and the point there of least expected error.

        That is the weighted geometric median. It stays on an anchor that holds half the
        probability, and moves between anchors as they share it.
        """
        weights, areas = softmax(shortlist.logs), self.area[shortlist.anchor]
        scans = np.arange(len(areas))
        cells = (areas + scans[:, None] * len(self)).ravel()
        in_area = np.bincount(cells, weights.ravel())[cells].reshape(areas.shape)
        chosen = in_area.argmax(axis=1)
        mass = np.multiply(weights, areas == areas[scans, chosen, None], dtype=np.float64)

        points = self.point[shortlist.anchor]
        median = np.vecdot(mass, points) / mass.sum(axis=1)
        for _ in range(_MEDIAN_STEPS):  # Weiszfeld's iteration.
            pull = mass / (np.abs(points - median[:, None]) + softening_m)
            median = np.vecdot(pull, points) / pull.sum(axis=1)
        return shortlist.anchor[scans, chosen], median

    def spread_m(self, shortlist: Shortlist, points: Points) -> NDArray[np.float64]:
        """The expected horizontal distance from each point to its scan's true anchor."""
        gaps_m = np.abs(self.point[shortlist.anchor] - points[:, None])
        spread_m: NDArray[np.float64] = np.vecdot(
            softmax(shortlist.logs), np.where(self.is_room[shortlist.anchor], 0, gaps_m)
        )
        return spread_m

    def nearest(
        self, beside: NDArray[np.intp], points: Points
    ) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The anchor and the RP nearest each point, in the area of the anchor `beside` it."""
        gaps_m = np.abs(self.point - points[:, None])
        anchor = np.where(self.area == self.area[beside, None], gaps_m, np.inf).argmin(axis=1)
        member = np.abs(self._member_points[anchor] - points[:, None]).argmin(axis=1)
        return anchor, self._members[anchor, member]
