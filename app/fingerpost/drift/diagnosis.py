"""Comparing traffic with the survey: place the scans, explain the APs, and place them again."""

from dataclasses import dataclass, replace

import numpy as np

from fingerpost.drift import screening
from fingerpost.drift.evidence import Evidence, weigh
from fingerpost.drift.explaining import Explanation, explain
from fingerpost.drift.locating import place
from fingerpost.drift.reference import Indices, Mask, Reference, Table
from fingerpost.drift.traffic import Traffic
from fingerpost.radiomap.expected import Expected
from fingerpost.radiomap.gaussian_process import LEVEL_PRIOR

_PASSES = 4
_MOST_DISPUTED = 0.08
_UNHEARD_VARIANCE = 60  # Of an AP that the map has no readings of.


@dataclass(frozen=True)
class Diagnosis:
    reference: Reference
    traffic: Traffic
    fits: Table
    believed: Mask  # Scans that fit the map and follow any upheaval, the held-out ones included.
    since: Indices  # For each AP, the first scan that shows it as it is now.
    evidence: Evidence
    expected: Expected  # Of the traffic's APs.
    aps: Explanation

    @property
    def surveyed(self) -> Mask:
        """Which of the traffic's APs the survey has."""
        return np.arange(len(self.traffic.bssids)) < self.reference.current


def diagnose(reference: Reference, traffic: Traffic) -> Diagnosis:
    """Scans are only ever placed by the survey's own readings, so no error feeds on itself."""
    surveyed, columns = reference.current, np.arange(len(reference.signals.bssids))
    # For each AP of the reference: whether it may place scans, and its column in the traffic.
    trusted, heard_as = columns < surveyed, np.minimum(columns, surveyed - 1)
    shift_db = np.zeros(len(columns), np.float32)
    strength, distrusted = traffic.strength, np.zeros(traffic.device.max() + 1, bool)
    held_out, audible = traffic.held_out(), ~traffic.deafness(reference.survey.scans)

    for _ in range(_PASSES):
        known = _lowered(strength[:, heard_as], shift_db) * trusted
        placing = place(traffic, known, reference.map, trusted)
        expected = placing.expected(reference.map)
        offset_db = screening.offsets_db(traffic, known, expected)[:, None]
        strength = _lowered(strength, offset_db)
        fits = screening.fit(_lowered(known, offset_db), expected)
        believed = screening.credible(traffic, fits, surveyed) & ~distrusted[traffic.device]

        own = _padded(expected.only(np.arange(surveyed)), len(traffic.bssids))
        evidence = weigh(traffic, placing, strength, believed & ~held_out)
        since = screening.present_since(traffic, evidence, own)
        rows = np.arange(len(strength))
        believed &= rows >= since.min()
        evidence = weigh(traffic, placing, strength, believed & ~held_out)
        evidence = replace(evidence, weight=evidence.weight * (rows[:, None] >= since) * audible)
        aps = explain(reference, evidence, expected, own)

        distrusted |= aps.disputes > _MOST_DISPUTED
        trusted, heard_as = columns < surveyed, np.minimum(columns, surveyed - 1)
        trusted[:surveyed] &= ~(aps.vanished | aps.changed)[:surveyed]
        # An heir's readings now count as those of the AP whose place it took.
        heirs, shift_db = np.flatnonzero(aps.heir), np.zeros_like(shift_db)
        donors = aps.donor[heirs]
        trusted[donors], heard_as[donors], shift_db[donors] = True, heirs, aps.shift_db[heirs]
    return Diagnosis(reference, traffic, fits, believed, since, evidence, own, aps)


def _padded(expected: Expected, aps: int) -> Expected:
    """With further APs, which are never heard."""
    more = (0, 0), (0, aps - expected.share.shape[1])
    return Expected(
        np.pad(expected.share, more),
        np.pad(expected.level_db, more, constant_values=LEVEL_PRIOR.mean_db),
        np.pad(expected.variance, more, constant_values=_UNHEARD_VARIANCE),
    )


def _lowered(strength: Table, by_db: Table) -> Table:
    lowered: Table = np.maximum(strength - by_db, 1) * (strength > 0)
    return lowered
