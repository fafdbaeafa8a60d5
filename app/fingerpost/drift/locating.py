"""Placing unlabelled scans on the survey's map, with each AP left out in turn."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from fingerpost.drift.reference import Indices, Mask, Table
from fingerpost.drift.traffic import Traffic
from fingerpost.positioning.anchors import softmax
from fingerpost.radiomap.expected import Expected
from fingerpost.radiomap.likelihood import WIFI_LIKELIHOOD
from fingerpost.radiomap.radio_map import RadioMap

_FOLDS = 5
_CANDIDATES = 12
_SHARPNESS = 1.1


@dataclass(frozen=True)
class Placing:
    """Each scan's chances at each anchor, judged by all the APs and by all but each fold."""

    chances: sparse.csr_array
    without: list[sparse.csr_array]

    def anchor(self) -> Indices:
        anchor: Indices = self.chances.argmax(axis=1)
        return anchor

    def expected(self, radio_map: RadioMap) -> Expected:
        """What each scan should hear of each AP, at the place given to it by the other APs."""
        tables = np.empty((3, self.chances.shape[0], radio_map.aps), np.float32)
        for fold, chances in enumerate(self.without):
            some = radio_map.expected(slice(fold, None, _FOLDS)).at(chances)
            tables[:, :, fold::_FOLDS] = some.share, some.level_db, some.variance
        return Expected(*tables)


def place(traffic: Traffic, strength: Table, radio_map: RadioMap, trusted: Mask) -> Placing:
    """`strength` has a column for each AP of the map; only the trusted ones are used.

    This is the map's `log_likelihood` in every cell, summed in parts so that each fold can be left
    out, and pooled along tracks. Offsets are already out of `strength`.
    """
    aps = np.flatnonzero(trusted)
    pooling = traffic.pooling()
    parts = [_evidence(strength, radio_map, aps[aps % _FOLDS == fold]) for fold in range(_FOLDS)]
    logs, counts, usual = (sum(part[1:], part[0]) for part in zip(*parts, strict=True))

    def chances(logs: Table, counts: Table, usual: Table) -> sparse.csr_array:
        logs = WIFI_LIKELIHOOD.scan_logs(logs, counts[:, None], np.maximum(usual, 0))
        logs = _SHARPNESS * WIFI_LIKELIHOOD.tempered(pooling @ logs, pooling @ counts[:, None] + 1)
        known = np.flatnonzero(traffic.known_anchor >= 0)
        logs[known] = -1e4
        logs[known, traffic.known_anchor[known]] = 0
        return _likeliest(logs)

    return Placing(
        chances(logs, counts, usual),
        [chances(logs - part[0], counts - part[1], usual - part[2]) for part in parts],
    )


def _evidence(strength: Table, radio_map: RadioMap, aps: Indices) -> tuple[Table, Table, Table]:
    """Of these APs: the log likelihoods (scans, anchors), and how many are heard and usual."""
    scan, column = np.nonzero(strength[:, aps])
    # A pair of AP and whole decibel is scored once, however many scans hold it.
    keys = aps[column] * 256 + strength[scan, aps[column]].round().astype(np.intp)
    keys, pair = np.unique(keys, return_inverse=True)
    logs = radio_map.reading_logs(keys // 256, (keys % 256).astype(np.float32))
    holds = sparse.csr_array(
        (np.ones(len(scan), np.float32), (scan, pair)), (len(strength), len(keys))
    )
    return holds @ logs, holds.sum(axis=1), radio_map.expected(aps).share.sum(axis=1)


def _likeliest(logs: Table) -> sparse.csr_array:
    count = min(_CANDIDATES, logs.shape[1])
    anchor = logs.argpartition(-count, axis=1)[:, -count:]
    chances = softmax(np.take_along_axis(logs, anchor, axis=1))
    starts = np.arange(len(logs) + 1) * count
    return sparse.csr_array((chances.ravel(), anchor.ravel(), starts), logs.shape)
