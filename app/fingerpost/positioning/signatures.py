"""What groups of scans heard on average, and which groups do not fit the place they claim."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.spatial import KDTree

from fingerpost.radio.readings import Heard
from fingerpost.site.layout import coordinates
from fingerpost.site.place import Place

_SILENCE_DBM = -105
_NEIGHBOURS = 4  # An RP's surroundings: itself, and this many of the nearest on its floor.
_UNUSUAL = 3.0  # Times the survey's median distance from a group to its surroundings.
_CLEARLY = 3.0  # Times nearer that the other place must be.
_MOST_EXAMINED = 500

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Signatures:
    """The matrices are (groups, APs)."""

    bssids: NDArray[np.int64]
    scans: Indices
    times_heard: sparse.csr_array
    total_db: sparse.csr_array  # Above silence.

    @classmethod
    def of(cls, heard: Heard, group: Indices) -> "Signatures":
        """Scan i belongs to `group[i]`."""
        bssids, column = np.unique(heard.bssid, return_inverse=True)
        scans = np.bincount(group)
        cells, shape = (group[heard.scan], column), (len(scans), len(bssids))
        above_db = heard.rssi.astype(np.float64) - _SILENCE_DBM
        return cls(
            bssids,
            scans,
            sparse.csr_array((np.ones(len(column)), cells), shape),
            sparse.csr_array((above_db, cells), shape),
        )

    def merged(self, into: Indices) -> "Signatures":
        """Group i becomes part of `into[i]`."""
        join = sparse.csr_array((np.ones(len(into)), (into, np.arange(len(into)))))
        scans = np.bincount(into, self.scans).astype(np.intp)
        return Signatures(self.bssids, scans, join @ self.times_heard, join @ self.total_db)

    def levels(self, ap: int) -> tuple[Indices, NDArray[np.float64], NDArray[np.float64]]:
        """The groups that heard an AP, its mean dBm in each, and the share of scans with it."""
        times, total_db = (m[:, [ap]].toarray()[:, 0] for m in (self.times_heard, self.total_db))
        rows = np.flatnonzero(times)
        return rows, total_db[rows] / times[rows] + _SILENCE_DBM, times[rows] / self.scans[rows]

    def directions(self) -> sparse.csr_array:
        """Unit rows. Squaring lets the strong APs, which are the near ones, count most."""
        weights = self.total_db.power(2)
        lengths = np.sqrt(weights.power(2).sum(axis=1))
        return sparse.csr_array(sparse.diags_array(1 / np.maximum(lengths, 1e-9)) @ weights)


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
