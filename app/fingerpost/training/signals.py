"""A survey as a sparse table of signal strengths, the form that the default recipe learns from."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fingerpost.positioning.radio_map import NOISE_FLOOR_DBM
from fingerpost.radio.readings import clean
from fingerpost.radio.survey import Survey


@dataclass(frozen=True)
class Signals:
    """`strength` is (scans, APs) in dB above the noise floor, at least 1 where heard."""

    bssids: NDArray[np.int64]
    strength: sparse.csr_array

    @classmethod
    def of(cls, survey: Survey) -> "Signals":
        heard = clean([scan.readings for scan in survey.scans])
        bssids, ap = np.unique(heard.bssid, return_inverse=True)
        strength = np.maximum(heard.rssi - NOISE_FLOOR_DBM, 1)
        shape = heard.scans, len(bssids)
        return cls(bssids, sparse.csr_array((strength, (heard.scan, ap)), shape))

    def only(self, aps: NDArray[np.intp]) -> "Signals":
        return Signals(self.bssids[aps], self.strength[:, aps])


def summing(group: NDArray[np.intp], weights: NDArray[np.float64]) -> sparse.csr_array:
    """The matrix that adds up weighted rows by group."""
    return sparse.csr_array((weights.astype(np.float32), (group, np.arange(len(group)))))
