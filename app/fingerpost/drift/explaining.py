"""Deciding which APs have changed, on enough evidence from more than one place and device."""

from dataclasses import dataclass

import numpy as np

from fingerpost.drift.evidence import Evidence, sums_by
from fingerpost.drift.reference import Indices, Mask, Reference, Table
from fingerpost.drift.rivals import POWER_STEP_DB, Rivals
from fingerpost.radiomap.expected import Expected

_FEWEST_LOOKS = 5
_SILENT_SHARE = 0.08
_LEAST_GAIN, _LEAST_GAIN_PER_LOOK = 6, 0.5  # In log likelihood.
_LEAST_DEPARTURE = 0.2
_LOOKS_TO_DISPUTE = 0.5
_CARRIED_APS = 2  # A hotspot, on both bands, is no mark against its device.


@dataclass(frozen=True)
class Explanation:
    """Each array but the last has a value for every AP of the traffic."""

    heard: Table  # In looks.
    vanished: Mask
    changed: Mask  # New, moved or at another power.
    disputed: Mask  # Changed for one device, and not for the others.
    donor: Indices  # The reference's AP whose readings explain it, or −1.
    heir: Mask  # Its donor is gone from there, so it has taken that AP's place.
    shift_db: Table
    telling: Mask  # A map made from the traffic predicts its readings.
    disputes: Table  # For each device, the share of its signal in which it stands alone.


def explain(
    reference: Reference, evidence: Evidence, expected: Expected, own: Expected
) -> Explanation:
    """`expected` is what the scans should hear of the reference's APs, and `own` of their own."""
    heard, due_at = evidence.heard().sum(axis=0), evidence.weight * own.share
    due, departures = due_at.sum(axis=0), evidence.departures(own)
    silent, looks = heard < _SILENT_SHARE * due, np.maximum(heard, due)
    vanished = silent & (due >= _FEWEST_LOOKS)

    rivals = Rivals(reference, evidence, expected, own)
    suspects, gains = rivals.aps, np.zeros_like(evidence.strength)
    gains[:, suspects] = rivals.gains(own)
    beaten = gains.sum(axis=0) > np.maximum(_LEAST_GAIN, _LEAST_GAIN_PER_LOOK * looks)
    # Heavy traffic maps any AP better than the survey did, so the survey must also be plain wrong.
    wrong = (evidence.weight * departures).sum(axis=0) > _LEAST_DEPARTURE * looks
    stepped = np.abs(rivals.shift_db(rivals.likest)) >= POWER_STEP_DB
    wrong[suspects] |= (rivals.likest == suspects) & stepped
    changed = beaten & wrong & ~silent

    gains[:, vanished] = due_at[:, vanished]
    by_place = sums_by(evidence.anchor, gains)
    several_places = by_place.sum(axis=0) - by_place.max(axis=0) > 1
    disputed, disputes = _disputes(evidence, own, departures, gains, changed | vanished)
    changed &= several_places & ~disputed
    vanished &= several_places & ~disputed

    gone = np.ones(expected.share.shape[1], bool)
    gone[: reference.current] = (silent | changed)[: reference.current]
    donor, shift_db = np.full(len(heard), -1), np.zeros(len(heard), np.float32)
    heir, telling = np.zeros((2, len(heard)), bool)
    donor[suspects], heir[suspects] = rivals.donors(changed[suspects], gone)
    shift_db[suspects], telling[suspects] = rivals.shift_db(donor[suspects]), rivals.telling()
    # An AP that is its own best explanation has changed only if its level has.
    changed &= (donor != np.arange(len(heard))) | (np.abs(shift_db) >= POWER_STEP_DB)
    donor[~changed], heir[~changed] = -1, False
    return Explanation(heard, vanished, changed, disputed, donor, heir, shift_db, telling, disputes)


def _disputes(
    evidence: Evidence, own: Expected, departures: Table, gains: Table, claimed: Mask
) -> tuple[Mask, Table]:
    """The changes that only their chief witness shows, and how much each device stands alone."""
    witness = sums_by(evidence.device, gains).argmax(axis=0)
    theirs = evidence.device[:, None] == witness
    disputed = claimed & evidence.contradicts(departures, theirs, ~theirs, _LOOKS_TO_DISPUTE)
    power = sums_by(evidence.device, evidence.weight * (evidence.strength**2 + own.power()))
    alone = power * (disputed & (np.arange(len(power))[:, None] == witness))
    return disputed, np.sort(alone)[:, :-_CARRIED_APS].sum(axis=1) / (power.sum(axis=1) + 1)
