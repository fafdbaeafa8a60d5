"""Finding the APs that no longer sound as surveyed, and what explains each one instead.

A new or moved AP is best explained by the survey's own readings of another: the one that it
replaced, or a second name on the same radio. Failing that it gets a map from the traffic.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from fingerpost.drift.evidence import Evidence, sums_by
from fingerpost.drift.reference import Field, Indices, Mask, Reference, Table

FEWEST_LOOKS = 5
_FEWEST_HEARINGS = 2
_SILENT_SHARE = 0.08
_LEAST_GAIN, _LEAST_GAIN_PER_LOOK = 6, 0.5  # In log likelihood.
_LEAST_DEPARTURE = 0.2
_POWER_STEP_DB = 5
_HEIR_BONUS, _HEIR_BONUS_PER_LOOK = 2, 0.15  # A replacement is likelier than a chance likeness.
_TELLING_PER_LOOK = 0.6
_LOOKS_TO_DISPUTE = 0.5
_CARRIED_APS = 2  # A hotspot, on both bands, is no mark against its device.


@dataclass(frozen=True)
class Explanation:
    """Each array has a value for every AP of the traffic."""

    heard: Table  # In looks.
    due: Table  # How often the survey says that it should have been heard.
    vanished: Mask
    changed: Mask  # New, moved or at another power.
    disputed: Mask  # Changed for one device, and not for the others.
    donor: Indices  # The reference's AP whose readings explain it, or −1.
    heir: Mask  # Its donor is gone from there, so it has taken that AP's place.
    shift_db: Table
    telling: Mask  # A map made from the traffic predicts its readings.
    disputes: Table  # For each device, the share of its signal in which it stands alone.


def explain(reference: Reference, evidence: Evidence, expected: Field) -> Explanation:
    """`expected` covers the reference's APs, of which the current ones are the traffic's first."""
    count, surveyed = evidence.strength.shape[1], reference.current
    own = padded(expected.only(np.arange(surveyed)), count)
    heard, due_at = evidence.heard().sum(axis=0), evidence.weight * own.share
    due = due_at.sum(axis=0)
    silent = heard < _SILENT_SHARE * due

    aps, likeness, shifts_db = _suspects(evidence, expected, own, surveyed)
    some, rows = evidence.only(aps), np.arange(len(aps))

    def logs_of(donor: Indices) -> Table:
        field = expected.only(donor)
        return some.logs(replace(field, level_db=field.level_db + shifts_db[rows, donor]))

    donor = likeness.argmax(axis=1)
    free, likest = some.logs(some.cross_validated(reference.gaps_m)), logs_of(donor)
    gains = np.zeros_like(evidence.strength)
    gains[:, aps] = np.where(likest.sum(axis=0) > free.sum(axis=0), likest, free)
    gains[:, aps] -= some.logs(own.only(aps))
    gain = gains.sum(axis=0)
    changed = (gain > _LEAST_GAIN) & (gain > _LEAST_GAIN_PER_LOOK * np.maximum(heard, due))
    # Heavy traffic maps any AP better than the survey did, so the survey must also be plain wrong.
    departures = evidence.departures(own)
    wrong = (evidence.weight * departures).sum(axis=0) > _LEAST_DEPARTURE * np.maximum(heard, due)
    wrong[aps] |= (donor == aps) & (np.abs(shifts_db[rows, donor]) >= _POWER_STEP_DB)
    changed &= wrong & ~silent
    vanished = silent & (due >= FEWEST_LOOKS)
    gains[:, vanished] = due_at[:, vanished]

    several_places = _without_loudest(sums_by(evidence.anchor, gains)) > 1
    claims = sums_by(evidence.device, gains)
    loudest = evidence.device[:, None] == claims.argmax(axis=0)
    disputed = evidence.contradicts(departures, loudest, ~loudest, _LOOKS_TO_DISPUTE)
    disputed &= changed | vanished
    changed &= several_places & ~disputed
    vanished &= several_places & ~disputed

    orphan = np.append((silent | changed)[:surveyed], np.ones(len(likeness.T) - surveyed, bool))
    bonus = _HEIR_BONUS_PER_LOOK * heard[aps]
    heirs, inherited = _match(likeness, bonus, changed[aps], orphan)
    donor[heirs] = inherited
    is_heir = np.isin(rows, heirs)
    fits = changed[aps] & (logs_of(donor).sum(axis=0) + bonus * is_heir > free.sum(axis=0))

    donors, shift_db = np.full(count, -1), np.zeros(count, np.float32)
    donors[aps[fits]], shift_db[aps] = donor[fits], shifts_db[rows, donor]
    # An AP that is its own best explanation has changed only if its level has.
    changed &= (donors != np.arange(count)) | (np.abs(shift_db) >= _POWER_STEP_DB)
    heir = changed & np.isin(np.arange(count), aps[fits & is_heir])

    telling = np.zeros(count, bool)
    telling[aps] = (free - some.logs(some.placeless())).sum(axis=0) > _TELLING_PER_LOOK * heard[aps]

    power = sums_by(evidence.device, evidence.weight * (evidence.strength**2 + own.power()))
    alone = (np.arange(len(claims))[:, None] == claims.argmax(axis=0)) & disputed
    disputes = np.sort(power * alone)[:, :-_CARRIED_APS].sum(axis=1) / (power.sum(axis=1) + 1)
    donors[~changed] = -1
    return Explanation(
        heard, due, vanished, changed, disputed, donors, heir, shift_db, telling, disputes
    )


def padded(field: Field, aps: int) -> Field:
    """With further APs that are never heard."""
    more = (0, 0), (0, aps - field.share.shape[1])
    return Field(
        np.pad(field.share, more),
        np.pad(field.level_db, more, constant_values=14),
        np.pad(field.variance, more, constant_values=60),
    )


def _suspects(
    evidence: Evidence, expected: Field, own: Field, surveyed: int
) -> tuple[Indices, Table, Table]:
    """The APs worth mapping afresh, with each one's likeness to every AP of the reference."""
    aps = np.flatnonzero(evidence.heard().sum(axis=0) >= _FEWEST_HEARINGS)
    some, own = evidence.only(aps), own.only(aps)
    likeness, shifts_db = some.likeness(expected)
    itself = np.arange(len(aps)), np.minimum(aps, surveyed - 1)
    heard = some.heard().sum(axis=0)
    suspect = (
        (aps >= surveyed)
        | (likeness.max(axis=1) - likeness[itself] > _LEAST_GAIN / 2)
        | (np.abs(shifts_db[itself]) > _POWER_STEP_DB - 1)
        | ((some.weight * some.surprising(own)).sum(axis=0) > heard / 4)
        | (heard < 0.4 * (some.weight * own.share).sum(axis=0))
    )
    return aps[suspect], likeness[suspect], shifts_db[suspect]


def _without_loudest(claims: Table) -> Table:
    rest: Table = claims.sum(axis=0) - claims.max(axis=0)
    return rest


def _match(likeness: Table, bonus: Table, seeking: Mask, orphan: Mask) -> tuple[Indices, Indices]:
    """Pairs of a changed AP and an AP that is gone, each used once."""
    seekers, orphans = np.flatnonzero(seeking), np.flatnonzero(orphan)
    worth = likeness[seekers][:, orphans] + _HEIR_BONUS
    worth += (bonus - likeness.max(axis=1))[seekers, None]
    rows, columns = linear_sum_assignment(worth.clip(0), maximize=True)
    matched = worth[rows, columns] > 0
    return seekers[rows[matched]], orphans[columns[matched]]
