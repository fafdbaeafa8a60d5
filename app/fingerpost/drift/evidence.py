"""Traffic set beside what it should have heard, with a fair weight for every scan."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fingerpost.clock import DAY_MS
from fingerpost.drift.locating import Placing
from fingerpost.drift.reference import Indices, Mask, Table
from fingerpost.drift.traffic import Traffic
from fingerpost.radiomap.expected import Expected
from fingerpost.radiomap.fitting import smooth
from fingerpost.radiomap.likelihood import WIFI_LIKELIHOOD
from fingerpost.radiomap.signals import groups, summing

_MOST_LOOKS_AT_A_PLACE = 8
# Judging an AP forgives a wild or stray reading less than placing a scan does.
_LIKELIHOOD = replace(WIFI_LIKELIHOOD, degrees_of_freedom=5, stray_share=0.01)
_SHIFT_DB = 3  # How far a whole AP's level is expected to stray.


@dataclass(frozen=True)
class Evidence:
    """Tables are (scans, APs). A weight of 1 is one independent look at an AP."""

    strength: Table  # With each device's offset taken out.
    weight: Table
    scan_weight: NDArray[np.float64]  # Before any AP's own exceptions.
    chances: sparse.csr_array
    anchor: Indices
    sitting: Indices  # Equal for the scans of one place on one day.
    device: Indices

    def only(self, aps: Indices) -> "Evidence":
        return replace(self, strength=self.strength[:, aps], weight=self.weight[:, aps])

    def heard(self) -> Table:
        return self.weight * (self.strength > 0)

    def logs(self, expected: Expected) -> Table:
        """The weighted log likelihood of each reading or silence, for the same APs expected."""
        miss_db = self.strength - expected.level_db
        level = _LIKELIHOOD.level_logs(miss_db, np.sqrt(expected.variance))
        hearing = np.log(expected.share + _LIKELIHOOD.stray_share) + level
        logs: Table = self.heard() * hearing - self.weight * expected.share
        return logs

    def likeness(self, expected: Expected) -> tuple[Table, Table]:
        """How well each expected AP explains each of these, and at what shift in dB: (APs, APs)."""
        heard = sparse.csr_array(self.heard().T)
        strength = sparse.csr_array((self.heard() * self.strength).T)
        squares = sparse.csr_array((self.heard() * self.strength**2).T)
        precision, level_db = 1 / expected.variance, expected.level_db
        pull = strength @ precision - heard @ (level_db * precision)
        shift_db = pull / (heard @ precision + _SHIFT_DB**-2)
        misses = squares @ precision - 2 * (strength @ (level_db * precision)) - pull * shift_db
        hearing = np.log((expected.share + _LIKELIHOOD.stray_share) * np.sqrt(precision))
        hearing -= level_db**2 * precision / 2
        return heard @ hearing - misses / 2 - self.weight.T @ expected.share, shift_db

    def mapped(self, gaps_m: Table, scans: Mask | slice = slice(None)) -> Expected:
        """A map of these APs from the traffic alone."""
        at, heard = self.chances[scans].T, self.heard()[scans]
        sums = at @ self.weight[scans], at @ heard, at @ (heard * self.strength[scans])
        proven = sums[1] > 0.1
        return smooth(sums[0], sums[1] * proven, sums[2] * proven, gaps_m)

    def placeless(self) -> Expected:
        """What each scan should hear if these APs sounded the same everywhere."""
        heard = self.heard()
        count = heard.sum(axis=0) + 1e-6
        level_db = (heard * self.strength).sum(axis=0) / count
        variance = (heard * (self.strength - level_db) ** 2).sum(axis=0) / count
        share = count / (self.weight.sum(axis=0) + 1e-6)
        variance = np.maximum(variance, _LIKELIHOOD.scan_deviation_db**2)
        return Expected(share[None], level_db[None], variance[None])

    def cross_validated(self, gaps_m: Table) -> Expected:
        """What each scan should hear, by a map made without its own sitting."""
        tables = np.empty((3, *self.strength.shape), np.float32)
        for fold in range(3):
            scans = self.sitting % 3 == fold
            some = self.mapped(gaps_m, ~scans).at(self.chances[scans])
            tables[:, scans] = some.share, some.level_db, some.variance
        return Expected(*tables)

    def surprising(self, expected: Expected) -> Mask:
        """The readings that come from the wrong place or at the wrong level."""
        off = (self.strength - expected.level_db) ** 2 > 5 * expected.variance
        return (self.strength > 0) & (off | (expected.share < 0.05))

    def departures(self, expected: Expected) -> Table:
        """Up to 1 for each surprising reading or silence; about 0 on average where all is well."""
        odd = np.where(self.strength > 0, self.surprising(expected), expected.share)
        departures: Table = odd - expected.share * (1 - expected.share)
        return departures

    def contradicts(self, departures: Table, claim: Mask, test: Mask, looks: float) -> Mask:
        """Whether the `test` scans lack the departures that the `claim` scans show at their places.

        It takes `looks` that would have shown them.
        """
        claiming, testing = self.weight * claim, self.weight * test
        rate = sums_by(self.anchor, claiming * departures) / (sums_by(self.anchor, claiming) + 0.5)
        rate = rate.clip(0)[self.anchor]
        due, shown = (testing * rate * rate).sum(axis=0), (testing * rate * departures).sum(axis=0)
        lacking: Mask = (due > looks) & (shown < due / 4)
        return lacking


def weigh(traffic: Traffic, placing: Placing, strength: Table, usable: Mask) -> Evidence:
    """A long stay counts little more than a short one, and a crowded place than a quiet one."""
    anchor = placing.anchor()
    visit = groups(anchor, traffic.device, days(traffic))
    weight = usable / np.sqrt(np.maximum(np.bincount(visit, usable), 1))[visit]
    for group, most in (groups(anchor, traffic.device), 0.75), (anchor, 1):
        looks = np.bincount(group, weight)[group]
        weight /= np.maximum(looks / (most * _MOST_LOOKS_AT_A_PLACE), 1)
    weights = weight.astype(np.float32)[:, None] * np.ones_like(strength)
    sitting = groups(anchor, days(traffic))
    return Evidence(strength, weights, weight, placing.chances, anchor, sitting, traffic.device)


def sums_by(group: Indices, table: Table) -> Table:
    sums: Table = summing(group) @ table
    return sums


def days(traffic: Traffic) -> Indices:
    return (np.nan_to_num(traffic.time_s) * 1000 // DAY_MS).astype(np.intp)
