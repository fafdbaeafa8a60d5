"""The survey as a map of what each AP should sound like, against which traffic is judged."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fingerpost.drift.patch import Numbered, Patch
from fingerpost.radiomap.fitting import mappable, smooth, summing_visits
from fingerpost.radiomap.radio_map import RadioMap
from fingerpost.radiomap.signals import Signals, groups, summing
from fingerpost.site.layout import Layout, coordinates
from fingerpost.site.place import Place
from fingerpost.training.anchoring import anchor_survey

Table = NDArray[np.float32]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

_BYTES_PER_VALUE = 4
_REVISIT_M = 3


class Reference:
    """The first `current` APs are the survey's as it stands. Any after them are readings that a
    patch has overwritten, kept since an AP may come back or be replaced later.
    """

    def __init__(self, raw: Numbered, learnt: Patch) -> None:
        corrected = learnt.applied(raw).heard()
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
        cells = smooth(
            by_anchor.sum(axis=1),
            (by_anchor @ strength.sign()).toarray(),
            (by_anchor @ strength).toarray(),
            self.gaps_m,
        )
        self.map = RadioMap.of(self.signals.bssids, cells)
        self.fitful = self._fitful(session)

    @cached_property
    def resemblance(self) -> Table:
        """(anchors, anchors), from 0 to 1: whether two places hear the same APs.

        It stands in for nearness, since it also holds between floors and between rooms.
        """
        power = self.map.expected(slice(self.current)).power()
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
        expected = stays @ self.map.expected().share
        heard = (summing(session) @ self.signals.strength.sign()).toarray()
        silent = (expected * (heard < 0.1 * expected)).sum(axis=0)
        fitful: Mask = silent > 0.45 * expected.sum(axis=0)
        return fitful
