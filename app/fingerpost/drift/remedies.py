"""What to do about each changed AP, and the patch to the survey that does it."""

from dataclasses import dataclass

import numpy as np

from fingerpost.drift.diagnosis import Diagnosis
from fingerpost.drift.evidence import sums_by
from fingerpost.drift.patch import Patch
from fingerpost.drift.reference import Indices, Mask, Table
from fingerpost.radiomap.expected import Expected
from fingerpost.radiomap.likelihood import NOISE_FLOOR_DBM

_FEWEST_LOOKS_TO_MAP = 6
_NEAR_M = 4
_EARSHOT = 0.5  # The resemblance of two places that may well hear the same new AP.
_COVER_TO_MAP, _COVER_TO_INHERIT = 0.7, 0.25
_MOST_IN_ONE_SPOT = 0.5  # The share of pairs of its readings that were taken near each other.
_CLOSE_DB, _FURTHEST_CLOSE_M = -55 - NOISE_FLOOR_DBM, 15
_READING_DB, _VISIT_DB = 2.5, 2


@dataclass(frozen=True)
class Remedies:
    """Masks over the traffic's APs. One that is changed and neither copied nor mapped waits."""

    travelling: Mask
    useless: Mask  # New, and sounding the same wherever it is heard.
    retired: Mask  # Its readings leave the survey, whether or not others take their place.
    copied: Mask
    mapped: Mask
    learnt: Expected  # What each anchor should hear of the mapped APs.


def prescribe(diagnosis: Diagnosis) -> Remedies:
    """An AP is placed only if traffic has covered the places that may hear it.

    Otherwise the survey would call it silent there, and it would drag fixes to where the crowd is.
    """
    reference, evidence, aps = diagnosis.reference, diagnosis.evidence, diagnosis.aps
    surveyed = diagnosis.surveyed
    roaming = aps.changed & (aps.donor < 0) & ~aps.telling & _roams(diagnosis)
    travelling = roaming | aps.disputed & ~surveyed
    changed = np.flatnonzero(aps.changed & ~travelling)

    some = evidence.only(changed)
    visited = evidence.chances.T @ some.weight >= 0.3
    near = (reference.gaps_m <= _NEAR_M).astype(np.float32)
    covered = near @ visited > 0
    heard_at = evidence.chances.T @ some.heard()
    earshot = reference.resemblance @ heard_at > _EARSHOT * heard_at.sum(axis=0)
    earshot |= heard_at >= 0.3
    footprint = reference.map.expected(aps.donor[changed]).share

    def cover(weights: Table | Mask) -> Table:
        share: Table = (weights * covered).sum(axis=0) / (weights.sum(axis=0) + 1e-9)
        return share

    copied, mapped, useless = np.zeros((3, len(surveyed)), bool)
    # In one spot, any AP of the same level would pass for the one that was replaced.
    shares = heard_at / (heard_at.sum(axis=0) + 1e-9)
    spread = (shares * (near @ shares)).sum(axis=0) < _MOST_IN_ONE_SPOT
    enough = np.where(aps.heir[changed] & spread, _COVER_TO_INHERIT, _COVER_TO_MAP)
    copied[changed] = (aps.donor[changed] >= 0) & (cover(footprint) >= enough)
    mappable = (cover(earshot) >= _COVER_TO_MAP) & (aps.heard[changed] >= _FEWEST_LOOKS_TO_MAP)
    mappable &= ~copied[changed]
    useless[changed] = mappable & ~(aps.telling | surveyed)[changed]
    mappable &= aps.telling[changed]
    mapped[changed] = mappable
    learnt = evidence.only(changed[mappable]).mapped(reference.gaps_m)
    learnt.share[~(earshot | covered)[:, mappable]] = 0

    replaced = np.isin(np.arange(len(surveyed)), aps.donor[aps.heir & copied])
    retired = surveyed & (aps.vanished | aps.changed | replaced)
    return Remedies(travelling, useless, retired, copied, mapped, learnt)


def patch(diagnosis: Diagnosis, remedies: Remedies) -> Patch:
    reference, aps, bssids = diagnosis.reference, diagnosis.aps, diagnosis.traffic.bssids
    retired, copied = np.flatnonzero(remedies.retired), np.flatnonzero(remedies.copied)
    old = reference.signals.strength[:, retired].tocoo()
    patches = [Patch.of(reference.ids[old.row], bssids[retired[old.col]])]

    def add(rows: Indices, ap: Indices | int, strength: Table) -> None:
        rssi = np.clip(strength.round(), 1, -NOISE_FLOOR_DBM - 1) + NOISE_FLOOR_DBM
        patches.append(Patch.of(reference.ids[rows], bssids[ap], rssi))

    theirs = reference.signals.strength[:, aps.donor[copied]].tocoo()
    add(theirs.row, copied[theirs.col], theirs.data + aps.shift_db[copied[theirs.col]])

    # Drawn with the scatter of real readings, or a model would trust them more than real ones.
    random, anchor = np.random.default_rng(0), reference.anchoring.of_scan
    learnt = remedies.learnt
    for column, ap in enumerate(np.flatnonzero(remedies.mapped).tolist()):
        rows = np.flatnonzero(random.random(len(anchor)) < learnt.share[anchor, column])
        scatter_db = random.normal(0, _VISIT_DB, len(anchor))[reference.visit[rows]]
        scatter_db += random.normal(0, _READING_DB, len(rows))
        add(rows, ap, learnt.level_db[anchor[rows], column] + scatter_db.astype(np.float32))
    return Patch().then(*patches)


def _roams(diagnosis: Diagnosis) -> Mask:
    """APs that are heard from close by at places far apart, as no fixed one can be."""
    evidence, gaps_m = diagnosis.evidence, diagnosis.reference.gaps_m
    close = sums_by(evidence.anchor, evidence.weight * (evidence.strength >= _CLOSE_DB))
    far = gaps_m[: len(close), : len(close)] > _FURTHEST_CLOSE_M
    looks = close.sum(axis=0)
    apart = (close * (far.astype(np.float32) @ close)).sum(axis=0)
    roams: Mask = (apart > 0.4 * looks**2) & (looks > evidence.heard().sum(axis=0) / 2)
    return roams
