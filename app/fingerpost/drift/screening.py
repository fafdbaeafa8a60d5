"""Deciding which scans to believe: those that fit the map, and those since the radio changed."""

import numpy as np

from fingerpost.drift.evidence import Evidence, days, sums_by
from fingerpost.drift.reference import Indices, Mask, Table
from fingerpost.drift.traffic import Traffic
from fingerpost.radiomap.expected import Expected
from fingerpost.radiomap.likelihood import phone_offset_db
from fingerpost.radiomap.signals import groups

LEAST_FIT = 0.5
_FEWEST_APS = 2
_WIDEST_OFFSET_DB = 15
_FEWEST_LOOKS = 5
_USUAL_DEPARTURE = 0.12
_SECONDING_LOOKS, _SECONDING_SHARE = 2, 0.2
_UPHEAVAL_SHARE = 0.1


def offsets_db(traffic: Traffic, strength: Table, expected: Expected) -> Table:
    """How much louder than the survey's each scan's device was that day."""
    miss_db = strength - expected.level_db
    # Large misses count less, since their APs may have changed.
    weight = (strength > 0) * expected.share / (1 + (miss_db / 8) ** 2)
    group = groups(traffic.device, days(traffic))
    offset_db = phone_offset_db(miss_db, weight, lambda table: np.bincount(group, table.sum(1)))
    return offset_db.clip(-_WIDEST_OFFSET_DB, _WIDEST_OFFSET_DB)[group]


def fit(strength: Table, expected: Expected) -> Table:
    """The share of each scan's signal, among these APs, that is as its place should sound."""
    usual = (strength > 0) & (expected.share > 0.05)
    usual &= (strength - expected.level_db) ** 2 < 4 * expected.variance
    power = strength**2
    share: Table = (power * usual).sum(axis=1) / (power.sum(axis=1) + 1)
    share[usual.sum(axis=1) < _FEWEST_APS] = 0
    return share


def credible(traffic: Traffic, fits: Table, surveyed: int) -> Mask:
    """Scans that fit, from devices whose scans mostly do. Nonsense fits now and then by chance."""
    fitting = fits >= LEAST_FIT
    # What a phone hears at home counts neither for it nor against it.
    on_site = np.count_nonzero(traffic.strength[:, :surveyed], axis=1) >= _FEWEST_APS
    mostly = np.bincount(traffic.device, fitting) >= np.bincount(traffic.device, on_site) / 3
    believed: Mask = fitting & mostly[traffic.device] | (traffic.known_anchor >= 0)
    return believed


def present_since(traffic: Traffic, evidence: Evidence, expected: Expected) -> Indices:
    """For each AP, the first scan since it last changed: 0 unless it changed under our eyes.

    The candidate is where its departures from the survey begin, by a cumulative sum. It stands if
    earlier scans of the same places would have shown them, and did not.
    """
    departures = evidence.departures(expected)
    allowance = _USUAL_DEPARTURE * np.maximum(evidence.strength > 0, expected.share)
    from_each = (evidence.weight * (departures - allowance))[::-1].cumsum(axis=0)
    most, rows = from_each.max(axis=0), np.arange(len(from_each))
    start = rows[::-1][(from_each >= most - 0.5).argmax(axis=0)]

    after = rows[:, None] >= start
    before = ~after & _may_confirm(traffic, evidence.weight * departures * after)
    changed = (most >= _FEWEST_LOOKS) & evidence.contradicts(
        departures, after, before, _FEWEST_LOOKS / 2
    )

    since: Indices = start * changed
    power = (evidence.weight * (evidence.strength**2 + expected.power())).sum(axis=0)
    latest = np.argsort(-since)
    # When many APs change together, the faint ones will have changed with them.
    upheaval = since[latest[(power[latest].cumsum() >= _UPHEAVAL_SHARE * power.sum()).argmax()]]
    since[since < upheaval] = upheaval
    return since


def _may_confirm(traffic: Traffic, departures: Table) -> Mask:
    """(scans, APs): whose earlier scans may show that an AP used to be as surveyed.

    If only one device shows the change, they must be its own: a newcomer that hears differently
    from all before it proves nothing. A surveyor is believed.
    """
    by_device = sums_by(traffic.device, departures)
    witness, most = by_device.argmax(axis=0), by_device.max(axis=0)
    by_device[witness, np.arange(len(witness))] = 0
    seconded = by_device.max(axis=0) >= np.maximum(_SECONDING_LOOKS, _SECONDING_SHARE * most)
    seconded |= np.isin(witness, traffic.device[traffic.known_anchor >= 0])
    allowed: Mask = seconded | (traffic.device[:, None] == witness)
    return allowed
