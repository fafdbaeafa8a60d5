"""Groups of scans that do not fit the place that they claim."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from fingerpost.positioning.signatures import Indices, Signatures
from fingerpost.site.layout import coordinates
from fingerpost.site.place import Place

_NEIGHBOURS = 4  # An RP's surroundings: itself, and this many of the nearest on its floor.
_UNUSUAL = 3.0  # Times the survey's median distance from a group to its surroundings.
_CLEARLY = 3.0  # Times nearer that the other place must be.
_MOST_EXAMINED = 500


@dataclass(frozen=True)
class Misfit:
    group: int
    resembles: int  # A place.
    ratio: float  # Its distance in signal from its surroundings, over that from the other place.


def misfits(
    signatures: Signatures, places: Sequence[Place], place: Indices, visit: Indices
) -> list[Misfit]:
    """Groups unlike all that was heard around their own place, and much like another. Worst first.

    Groups of one `visit` share its mistake, so they never vouch for each other.
    """
    rows = signatures.directions()
    at = np.split(np.argsort(place, kind="stable"), np.cumsum(np.bincount(place))[:-1])
    around = [np.concatenate([at[other] for other in near]) for near in _surroundings(places)]
    here = np.full(len(place), np.nan)
    for own, near in zip(at, around, strict=True):
        distances = 1 - (rows[own] @ rows[near].T).toarray()
        here[own] = np.where(visit[own, None] == visit[near], np.inf, distances).min(axis=1)
    judged = np.flatnonzero(np.isfinite(here))
    if not len(judged):
        return []
    typical = max(float(np.median(here[judged])), 1e-3)
    odd = judged[here[judged] > _UNUSUAL * typical]

    found = []
    for group in odd[np.argsort(-here[odd])][:_MOST_EXAMINED].tolist():
        distances = np.where(visit == visit[group], np.inf, 1 - rows @ rows[[group]].toarray()[0])
        best = int(distances.argmin())
        ratio = float(here[group] / max(distances[best], typical))
        if ratio > _CLEARLY:
            found.append(Misfit(group, int(place[best]), ratio))
    return sorted(found, key=lambda misfit: -misfit.ratio)


def _surroundings(places: Sequence[Place]) -> list[list[int]]:
    """A room has no position, and so no neighbours."""
    near = [[index] for index in range(len(places))]
    xy = coordinates(places)
    on_floor: dict[str | None, list[int]] = {}
    for index, place in enumerate(places):
        if place.x is not None:
            on_floor.setdefault(place.floor, []).append(index)
    for indices in on_floor.values():
        ranks = range(1, min(_NEIGHBOURS + 1, len(indices)) + 1)
        _, nearest = KDTree(xy[indices]).query(xy[indices], k=list(ranks))
        for index, others in zip(indices, nearest.tolist(), strict=True):
            near[index] = list({index, *(indices[other] for other in others)})
    return near
