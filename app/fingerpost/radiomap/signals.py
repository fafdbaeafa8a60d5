"""A survey as a sparse table of signal strengths, the form that maps and networks learn from."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fingerpost.radio.readings import clean
from fingerpost.radio.survey import Survey
from fingerpost.radiomap.likelihood import strength_db


@dataclass(frozen=True)
class Signals:
    """`strength` is (scans, APs) in dB above the noise floor, at least 1 where heard."""

    bssids: NDArray[np.int64]
    strength: sparse.csr_array

    @classmethod
    def of(cls, survey: Survey) -> "Signals":
        heard = clean([scan.readings for scan in survey.scans])
        bssids, ap = np.unique(heard.bssid, return_inverse=True)
        strength = strength_db(heard.rssi)
        shape = heard.scans, len(bssids)
        return cls(bssids, sparse.csr_array((strength, (heard.scan, ap)), shape))

    def only(self, aps: NDArray[np.intp]) -> "Signals":
        return Signals(self.bssids[aps], self.strength[:, aps])


def groups(*keys: NDArray[np.intp]) -> NDArray[np.intp]:
    """Numbers that are equal where all the keys are."""
    return np.unique(np.column_stack(keys), axis=0, return_inverse=True)[1]


def summing(group: NDArray[np.intp], weights: NDArray[np.float64] | float = 1) -> sparse.csr_array:
    """The matrix that adds up weighted rows by group."""
    cells = group, np.arange(len(group))
    return sparse.csr_array((np.full(len(group), weights, np.float32), cells))
