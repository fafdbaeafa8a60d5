"""The paper's RSSI augmentation (its Algorithm 1), and MURn, drawn on demand."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from fingerpost.radio.fingerprint import Fingerprints

Method = Literal["paper", "murn"]
Batch = tuple[Fingerprints, NDArray[np.intp]]

COPIES: dict[Method, int] = {"paper": 500, "murn": 60}  # The paper's N for each.


class AugmentedSurvey:
    """Each survey row followed by N new rows, as one fixed table that is never held in memory.

    A cell's random number is a hash of the seed and the cell's index. So any row can be had at any
    time, always the same, and N costs nothing.
    """

    def __init__(
        self, levels: Fingerprints, place: NDArray[np.intp], method: Method, copies: int, seed: int
    ) -> None:
        self._levels, self._place, self._method = levels, place, method
        self._rows_each, self._seed = copies + 1, seed
        self._by_place = np.argsort(place, kind="stable")
        self._counts = np.bincount(place)
        self._starts = np.cumsum(self._counts) - self._counts
        totals = np.zeros((2, len(self._counts), levels.shape[1]), np.float32)
        np.add.at(totals[0], place, levels)
        np.add.at(totals[1], place, levels != 0)
        self._heard_means = totals[0] / np.maximum(totals[1], 1)

    def __len__(self) -> int:
        return len(self._levels) * self._rows_each

    def rows(self, indices: NDArray[np.intp]) -> Batch:
        source, copy = np.divmod(indices, self._rows_each)
        levels, places = self._levels[source], self._place[source]
        row, column = np.nonzero((levels != 0) & (copy != 0)[:, None])
        place = places[row]
        uniform = _uniform(indices[row] * levels.shape[1] + column, self._seed)
        if self._method == "paper":
            # Any scan at this RP may give the value, even one that did not hear the AP.
            donor = self._starts[place] + (uniform * self._counts[place]).astype(np.intp)
            levels[row, column] = self._levels[self._by_place[donor], column]
        else:
            levels[row, column] += uniform * (
                self._heard_means[place, column] - levels[row, column]
            )
        return levels, places

    def in_order(self, size: int) -> Iterator[Batch]:
        for start in range(0, len(self), size):
            yield self.rows(np.arange(start, min(start + size, len(self))))

    def at_random(self, size: int) -> Iterator[Batch]:
        random = np.random.default_rng(self._seed)
        while True:
            yield self.rows(random.integers(len(self), size=size))


def _uniform(counters: NDArray[np.intp], seed: int) -> NDArray[np.float64]:
    """Numbers in [0, 1): the SplitMix64 generator's output at each counter."""
    start = np.random.SeedSequence(seed).generate_state(1, np.uint64)
    bits = start + counters.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    for shift, multiplier in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        bits = (bits ^ (bits >> np.uint64(shift))) * np.uint64(multiplier)
    uniform: NDArray[np.float64] = ((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) / 2.0**53
    return uniform
