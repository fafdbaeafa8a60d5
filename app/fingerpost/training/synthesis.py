"""The paper's augmentation, extended with what real radio does.

The paper makes a new scan by drawing each column from the scans of one RP. Here they may also come
from its neighbours, as if taken between RPs. Then another phone hears the result on another day.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from fingerpost.radio.fingerprint import Fingerprints
from fingerpost.radiomap.likelihood import NOISE_FLOOR_DBM
from fingerpost.radiomap.signals import Signals
from fingerpost.training.anchoring import Anchoring

# Fingerprints, and for each a probability of every anchor.
Batch = tuple[Fingerprints, NDArray[np.float32]]

_DONORS = 4
_NEIGHBOURS = 12
_AT_ANCHOR_SHARE = 0.4
_BLUR = 0.4  # Of a target between anchors, as a share of their spacing.

_OFFSET_DB, _GAIN, _GAIN_PIVOT_DB = 6, 0.1, 30  # Phones differ in offset and in slope.
_MOST_NOISE_DB = 4
_MOST_MISSED_SHARE = 0.6
_DEAF_SHARE, _DEAF_BELOW_DB = 0.3, (8, 28)
_MOVED_SHARE = 0.02
_GHOSTS, _GHOST_BOOST_DB = 1, 5


class Synthesiser:
    def __init__(self, signals: Signals, anchoring: Anchoring, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._strength = signals.strength.toarray()
        self._heard_db = signals.strength.data
        self._counts = np.bincount(anchoring.of_scan)
        self._starts = np.cumsum(self._counts) - self._counts
        self._by_anchor = np.argsort(anchoring.of_scan, kind="stable")

        gaps_m = anchoring.gaps_m()
        self._neighbours = np.argsort(gaps_m, axis=1, kind="stable")[:, :_NEIGHBOURS]
        near_m = np.take_along_axis(gaps_m, self._neighbours, 1)
        around_m = near_m[:, 1:5].max(axis=1, where=np.isfinite(near_m[:, 1:5]), initial=0)
        spacing_m = float(np.median(around_m[around_m > 0])) if around_m.any() else 1
        self._reach = _bell(near_m / spacing_m).cumsum(axis=1)[:, :-1]
        self._blurred = _bell(gaps_m / (_BLUR * spacing_m))

    def batches(self, size: int) -> Iterator[Batch]:
        # A spot with a hundred times the scans is not a hundred times as likely.
        popularity = np.sqrt(self._counts) / np.sqrt(self._counts).sum()
        while True:
            strength, targets = self._mixed(
                self._random.choice(len(popularity), size, p=popularity)
            )
            strength = self._weathered(strength)
            yield np.where(strength > 0, np.minimum(strength + NOISE_FLOOR_DBM, -1), 0), targets

    def _mixed(self, home: NDArray[np.intp]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        random, size = self._random, len(home)
        rank = (random.random((size, _DONORS, 1)) > self._reach[home, None]).sum(axis=2)
        anchor = np.take_along_axis(self._neighbours[home], rank, 1)
        at_home = random.random(size) < _AT_ANCHOR_SHARE
        anchor[:, 0], anchor[at_home] = home, home[at_home, None]
        donor = self._by_anchor[self._starts[anchor] + random.integers(self._counts[anchor])]

        shares = random.dirichlet(np.ones(_DONORS), size).astype(np.float32)
        strength = self._strength[donor[:, 0]]
        draw = random.random(strength.shape, np.float32)
        for scans, past in zip(donor.T[1:], shares.cumsum(axis=1).T, strict=False):
            strength += (draw > past[:, None]) * (self._strength[scans] - strength)

        targets = np.zeros((size, len(self._counts)), np.float32)
        targets[at_home, home[at_home]] = 1
        targets[~at_home] = (shares[~at_home, None] @ self._blurred[anchor[~at_home]])[:, 0]
        return strength, targets

    def _weathered(self, strength: NDArray[np.float32]) -> NDArray[np.float32]:
        random, size, width = self._random, len(strength), int(strength.shape[1])
        cell = np.flatnonzero(strength > 0)
        scan, level = cell // width, strength.ravel()[cell]
        level += (level - _GAIN_PIVOT_DB) * random.normal(0, _GAIN, size)[scan]
        level += random.normal(0, _OFFSET_DB, size)[scan]
        level += random.standard_normal(len(cell)) * random.uniform(0, _MOST_NOISE_DB, size)[scan]
        moved = random.random(len(cell)) < _MOVED_SHARE
        level[moved] = random.choice(self._heard_db, moved.sum())

        sensitivity_db = random.uniform(*_DEAF_BELOW_DB, size) * (random.random(size) < _DEAF_SHARE)
        missed_share = _MOST_MISSED_SHARE * random.random(size) ** 2
        kept = (level > sensitivity_db[scan]) & (random.random(len(cell)) > missed_share[scan])
        result = np.zeros_like(strength)
        result.ravel()[cell] = level * kept

        # Ghosts are APs that turn up where the survey never heard them.
        haunted = np.arange(size).repeat(random.poisson(random.exponential(_GHOSTS, size)))
        ghost_db = random.choice(self._heard_db, len(haunted))
        ghost_db += random.exponential(_GHOST_BOOST_DB, len(haunted))
        result[haunted, random.integers(width, size=len(haunted))] = ghost_db
        return result


def _bell(distance: NDArray[np.float32]) -> NDArray[np.float32]:
    """A Gaussian of each row, summing to 1. Its far tail is cut, since denormals are slow."""
    weights = np.where(distance < 5, np.exp(-np.square(np.minimum(distance, 5)) / 2), 0)
    bell: NDArray[np.float32] = weights / weights.sum(axis=1, keepdims=True)
    return bell
