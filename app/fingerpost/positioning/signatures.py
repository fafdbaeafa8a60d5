"""What groups of scans heard on average."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fingerpost.radio.readings import Heard
from fingerpost.radiomap.likelihood import NOISE_FLOOR_DBM

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Signatures:
    """The matrices are (groups, APs)."""

    bssids: NDArray[np.int64]
    scans: Indices
    times_heard: sparse.csr_array
    total_db: sparse.csr_array  # Above the noise floor.

    @classmethod
    def of(cls, heard: Heard, group: Indices) -> "Signatures":
        """Scan i belongs to `group[i]`."""
        bssids, column = np.unique(heard.bssid, return_inverse=True)
        scans = np.bincount(group)
        cells, shape = (group[heard.scan], column), (len(scans), len(bssids))
        above_db = heard.rssi.astype(np.float64) - NOISE_FLOOR_DBM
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
        return rows, total_db[rows] / times[rows] + NOISE_FLOOR_DBM, times[rows] / self.scans[rows]

    def directions(self) -> sparse.csr_array:
        """Unit rows. Squaring lets the strong APs, which are the near ones, count most."""
        weights = self.total_db.power(2)
        lengths = np.sqrt(weights.power(2).sum(axis=1))
        return sparse.csr_array(sparse.diags_array(1 / np.maximum(lengths, 1e-9)) @ weights)
