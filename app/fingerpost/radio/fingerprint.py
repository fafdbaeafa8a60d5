"""Scans as fixed-width vectors, written once for training and serving."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fingerpost.radio.readings import Heard, Readings, clean

PAPER_WIDTH = 256

# (scans, width) in dBm. No reading is 0 dBm, so 0 means "not heard", as in the paper.
Fingerprints = NDArray[np.float32]


class Columns:
    """Which AP fills which column. Columns past the last AP stay 0."""

    def __init__(self, bssids: Sequence[int], width: int) -> None:
        self.bssids = tuple(bssids)
        self.width = width
        self._column = np.argsort(self.bssids)
        self._sorted = np.array(self.bssids, dtype=np.int64)[self._column]

    def fingerprints(self, heard: Heard) -> Fingerprints:
        levels = np.zeros((heard.scans, self.width), dtype=np.float32)
        slot = np.minimum(np.searchsorted(self._sorted, heard.bssid), len(self._sorted) - 1)
        known = self._sorted[slot] == heard.bssid
        levels[heard.scan[known], self._column[slot[known]]] = heard.rssi[known]
        return levels


def select_columns(survey: Sequence[Readings], width: int = PAPER_WIDTH) -> Columns:
    """The paper's rule: the `width` most often heard APs, in order of first appearance."""
    bssids, counts = np.unique(clean(survey).bssid, return_counts=True)
    seen, first = np.unique(np.concatenate([scan["bssid"] for scan in survey]), return_index=True)
    first = first[np.searchsorted(seen, bssids)]
    commonest = np.lexsort((first, -counts))[:width]
    return Columns(bssids[commonest[np.argsort(first[commonest])]].tolist(), width)
