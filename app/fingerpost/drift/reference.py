"""The survey as a map of what each AP should sound like, against which traffic is judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fingerpost.drift.patch import Numbered, Patch
from fingerpost.site.layout import Layout, coordinates
from fingerpost.site.place import Place
from fingerpost.training.anchoring import anchor_survey
from fingerpost.training.mapping import (
    FAINT_DB,
    SCAN_DB,
    mappable,
    smooth_levels,
    smooth_shares,
    summing_visits,
)
from fingerpost.training.signals import Signals, groups, summing

Table = NDArray[np.float32]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

_UNHEARD_VARIANCE = 60  # Of an AP that the map has no readings of.
_BYTES_PER_VALUE = 4
_REVISIT_M = 3


@dataclass(frozen=True)
class Field:
    """How often each AP is heard, how strongly, and that strength's variance.

    Each table is (anchors, APs) for a map, or (scans, APs) for what some scans should have heard.
    """

    share: Table
    level_db: Table
    variance: Table

    @classmethod
    def smoothed(cls, visits: Table, heard: Table, total_db: Table, gaps_m: Table) -> Self:
        """From sums at each anchor: of visits, of those that heard the AP, and of its strength."""
        level_db, doubt = smooth_levels(total_db.T, heard.T, gaps_m)
        share = smooth_shares(heard.T, visits.T + np.float32(1e-9), gaps_m)
        return cls(share.T, level_db.T, SCAN_DB**2 + doubt.T)

    def power(self) -> Table:
        """The weight that each AP carries, which favours strong ones as positioning does."""
        return self.share * self.level_db**2

    def only(self, aps: Indices) -> "Field":
        return Field(self.share[:, aps], self.level_db[:, aps], self.variance[:, aps])

    def padded(self, aps: int) -> "Field":
        """With further APs, which are never heard."""
        more = (0, 0), (0, aps - self.share.shape[1])
        return Field(
            np.pad(self.share, more),
            np.pad(self.level_db, more, constant_values=FAINT_DB),
            np.pad(self.variance, more, constant_values=_UNHEARD_VARIANCE),
        )

    def at(self, chances: sparse.csr_array) -> "Field":
        """What scans should hear, given each one's chances of being at each anchor."""
        share = self.share + np.float32(1e-4)
        mixed = chances @ share + np.float32(1e-9)
        level_db = chances @ (share * self.level_db) / mixed
        squares = chances @ (share * (self.variance + self.level_db**2)) / mixed
        return Field(mixed, level_db, np.maximum(squares - level_db**2, SCAN_DB**2))


class Reference:
    """The first `current` APs are the survey's as it stands. Any after them are readings that a
    patch has overwritten, kept since an AP may come back or be replaced later.
    """

    def __init__(self, raw: Numbered, learnt: Patch) -> None:
        corrected = learnt.applied(raw)
        survey = self.survey = corrected.survey
        self.ids = corrected.ids
        self.anchoring = anchor_survey(survey)
        self.gaps_m = self.anchoring.gaps_m()
        surveyed = Signals.of(survey)
        self.signals = mappable(surveyed, _BYTES_PER_VALUE * len(self.gaps_m))
        self.unmapped = np.setdiff1d(surveyed.bssids, self.signals.bssids)
        self.current = len(self.signals.bssids)
        if learnt:
            former = Signals.of(raw.subset(np.isin(raw.ids, self.ids)).survey)
            former = former.only(np.flatnonzero(np.isin(former.bssids, learnt.bssids(self.ids))))
            self.signals = Signals(
                np.append(self.signals.bssids, former.bssids),
                sparse.hstack([self.signals.strength, former.strength], "csr"),
            )

        anchor, session = self.anchoring.of_scan, survey.sessions()
        self.visit = groups(anchor, session)
        by_anchor, strength = summing_visits(anchor, session), self.signals.strength
        self.field = Field.smoothed(
            by_anchor.sum(axis=1),
            (by_anchor @ strength.sign()).toarray(),
            (by_anchor @ strength).toarray(),
            self.gaps_m,
        )
        self.fitful = self._fitful(session)

    @cached_property
    def resemblance(self) -> Table:
        """(anchors, anchors), from 0 to 1: whether two places hear the same APs.

        It stands in for nearness, since it also holds between floors and between rooms.
        """
        power = self.field.power()[:, : self.current]
        power /= np.linalg.norm(power, axis=1, keepdims=True) + 1e-9
        cosines: Table = power @ power.T
        return cosines

    def anchors_near(self, places: Sequence[Place]) -> Indices:
        """The anchor that each place revisits, or −1 for a place that is new to the survey."""
        layout = Layout([self.survey.places[place] for place in self.anchoring.place])
        anchor = np.array([layout.nearest(place) for place in places])
        gaps_m = np.hypot(*(layout.xy[anchor] - coordinates(places)).T)
        return np.where(gaps_m > _REVISIT_M, -1, anchor)

    def _fitful(self, session: Indices) -> Mask:
        """APs that came and went during the survey itself, whose absence is therefore no news."""
        stays = summing(session) @ summing(self.anchoring.of_scan).T
        expected = stays @ self.field.share
        heard = (summing(session) @ self.signals.strength.sign()).toarray()
        silent = (expected * (heard < 0.1 * expected)).sum(axis=0)
        fitful: Mask = silent > 0.45 * expected.sum(axis=0)
        return fitful
