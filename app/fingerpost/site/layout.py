"""Distances between RPs."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from fingerpost.site.place import Place


def coordinates(places: Sequence[Place]) -> NDArray[np.float64]:
    """(places, 2) in metres, NaN for rooms."""
    return np.array([(place.x, place.y) for place in places], dtype=np.float64).reshape(-1, 2)


class Layout:
    def __init__(self, places: Sequence[Place]) -> None:
        self.places = places
        self.xy = coordinates(places)
        self._named = {place.name: index for index, place in enumerate(places)}
        self._on_floor: dict[str | None, list[int]] = {}
        for index, place in enumerate(places):
            if place.x is not None:
                self._on_floor.setdefault(place.floor, []).append(index)
        self._trees = {floor: KDTree(self.xy[rows]) for floor, rows in self._on_floor.items()}

    def spacing_m(self) -> float | None:
        """The median distance from an RP to the next on its floor."""
        gaps = [tree.query(tree.data, k=2)[0][:, 1] for tree in self._trees.values() if tree.n > 1]
        return float(np.median(np.concatenate(gaps))) if gaps else None

    def nearest(self, truth: Place) -> int:
        """The RP nearest a position on its floor, or the room of that name; −1 if there is none."""
        if truth.x is None or truth.floor not in self._trees:
            return self._named.get(truth.name, -1) if truth.x is None else -1
        _, row = self._trees[truth.floor].query((truth.x, truth.y))
        return self._on_floor[truth.floor][int(row)]
