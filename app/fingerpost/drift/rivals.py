"""Other accounts of an AP that does not sound as surveyed.

The best is the survey's own readings of another AP, its donor: the one that it replaced, or a
second name on the same radio. Failing that, it is a map made from the traffic.
"""

from dataclasses import replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from fingerpost.drift.evidence import Evidence
from fingerpost.drift.reference import Indices, Mask, Reference, Table
from fingerpost.radiomap.expected import Expected

POWER_STEP_DB = 5
_FEWEST_HEARINGS = 2
# In log likelihood.
_SUSPICIOUS_GAIN = 3
_HEIR_BONUS, _HEIR_BONUS_PER_LOOK = 2, 0.15  # A replacement is likelier than a chance likeness.
_TELLING_PER_LOOK = 0.6


class Rivals:
    """Of the suspect APs, `aps`. Arrays run over those, and donors are the reference's APs."""

    def __init__(
        self, reference: Reference, evidence: Evidence, expected: Expected, own: Expected
    ) -> None:
        aps = np.flatnonzero(evidence.heard().sum(axis=0) >= _FEWEST_HEARINGS)
        likeness, shifts_db = evidence.only(aps).likeness(expected)
        itself = np.arange(len(aps)), np.minimum(aps, reference.current - 1)
        suspect = (
            (aps >= reference.current)
            | (likeness.max(axis=1) - likeness[itself] > _SUSPICIOUS_GAIN)
            | (np.abs(shifts_db[itself]) > POWER_STEP_DB - 1)
            | _often_wrong(evidence.only(aps), own.only(aps))
        )
        self.aps = aps[suspect]
        self._likeness, self._shifts_db = likeness[suspect], shifts_db[suspect]
        self._evidence, self._expected = evidence.only(self.aps), expected
        self._heard = self._evidence.heard().sum(axis=0)
        self._mapped = self._evidence.logs(self._evidence.cross_validated(reference.gaps_m))
        self.likest: Indices = self._likeness.argmax(axis=1)

    def gains(self, own: Expected) -> Table:
        """(scans, APs): the log likelihood of each AP's best rival, less that of its own survey."""
        likest = self._logs(self.likest)
        best = np.where(likest.sum(axis=0) > self._mapped.sum(axis=0), likest, self._mapped)
        gains: Table = best - self._evidence.logs(own.only(self.aps))
        return gains

    def shift_db(self, donor: Indices) -> Table:
        shift_db: Table = self._shifts_db[np.arange(len(donor)), donor]
        return shift_db

    def donors(self, seeking: Mask, gone: Mask) -> tuple[Indices, Mask]:
        """Each seeker's donor, or −1 if a map is better; and whether that donor is one of the gone.

        An AP that is gone has at most one heir.
        """
        seekers, orphans = np.flatnonzero(seeking), np.flatnonzero(gone)
        bonus = _HEIR_BONUS_PER_LOOK * self._heard
        worth = self._likeness[seekers][:, orphans] + _HEIR_BONUS
        worth += (bonus - self._likeness.max(axis=1))[seekers, None]
        rows, columns = linear_sum_assignment(worth.clip(0), maximize=True)
        matched = worth[rows, columns] > 0

        donor, heir = self.likest.copy(), np.zeros(len(seeking), bool)
        donor[seekers[rows[matched]]] = orphans[columns[matched]]
        heir[seekers[rows[matched]]] = True
        fits = seeking & (self._logs(donor).sum(axis=0) + bonus * heir > self._mapped.sum(axis=0))
        return np.where(fits, donor, -1), fits & heir

    def telling(self) -> Mask:
        """Whether a map made from the traffic says anything of where a scan was taken."""
        gain = (self._mapped - self._evidence.logs(self._evidence.placeless())).sum(axis=0)
        telling: Mask = gain > _TELLING_PER_LOOK * self._heard
        return telling

    def _logs(self, donor: Indices) -> Table:
        donors = self._expected.only(donor)
        level_db = donors.level_db + self.shift_db(donor)
        return self._evidence.logs(replace(donors, level_db=level_db))


def _often_wrong(evidence: Evidence, own: Expected) -> Mask:
    heard = evidence.heard().sum(axis=0)
    surprising = (evidence.weight * evidence.surprising(own)).sum(axis=0)
    due = (evidence.weight * own.share).sum(axis=0)
    wrong: Mask = (surprising > heard / 4) | (heard < 0.4 * due)
    return wrong
