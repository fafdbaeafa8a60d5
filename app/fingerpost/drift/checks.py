"""Comparing a candidate model with the active one, before it is trusted."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fingerpost.drift.diagnosis import Diagnosis
from fingerpost.drift.patch import Ids
from fingerpost.drift.reports import Check
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.metrics import Scores
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import Survey
from fingerpost.site.layout import Layout
from fingerpost.site.place import Place
from fingerpost.training.tuning import costs

_MOST_SCANS = 1500
_FEWEST_STABLE_APS = 3
_MORE_REFUSALS = 0.02
# How far the candidate may trail: a factor, and metres on top for when both errors are tiny.
_ON_RECENT, _ON_LABELLED, _ON_SURVEY = (1.1, 0.1), (1.03, 0.05), (1.25, 0.5)


class Entrant(NamedTuple):
    locator: Locator
    places: Sequence[Place]  # The model's, under their present names.


class Contest:
    def __init__(self, active: Entrant, candidate: Entrant) -> None:
        self._entrants = active, candidate

    def on_recent(self, diagnosis: Diagnosis) -> list[Check]:
        """Held-out traffic, against the places that the survey's own readings give it."""
        traffic, reference = diagnosis.traffic, diagnosis.reference
        rows = np.flatnonzero(diagnosis.believed & traffic.held_out())
        if not len(rows):
            return []
        place = reference.anchoring.place[diagnosis.evidence.anchor[rows]]
        scans = [traffic.scans[row] for row in rows.tolist()]
        placed = Survey(reference.survey.places, scans, place)
        return [
            self._errors("distance on recent scans", placed, _ON_RECENT),
            self.refusals(scans),
        ]

    def on_survey(self, survey: Survey, unstable: Ids) -> list[Check]:
        """Without the APs that changed, on which a model that has learnt them rightly fails."""
        survey = survey.subset(_sample(len(survey.scans)))
        scans = [
            replace(scan, readings=scan.readings[~np.isin(scan.readings["bssid"], unstable)])
            for scan in survey.scans
        ]
        rows = np.flatnonzero([len(scan.readings) >= _FEWEST_STABLE_APS for scan in scans])
        if not len(rows):
            return []
        stable = replace(survey, scans=scans).subset(rows)
        return [self._errors("error on the survey's stable APs", stable, _ON_SURVEY)]

    def on_labelled(self, labelled: Survey) -> Check:
        return self._errors("error on labelled scans", labelled, _ON_LABELLED)

    def refusals(self, scans: Sequence[Scan]) -> Check:
        scans = [scans[row] for row in _sample(len(scans))]
        active, candidate = (
            float(np.mean([estimate.place is None for estimate in locator.locate(scans)]))
            for locator, _ in self._entrants
        )
        limit = active + _MORE_REFUSALS + 1 / len(scans)
        return Check.of("recent scans refused", "share", len(scans), active, candidate, limit)

    def _errors(self, name: str, truth: Survey, slack: tuple[float, float]) -> Check:
        active, candidate = (
            float(costs(Scores(locator.locate(truth.scans), Layout(places), truth)).mean())
            for locator, places in self._entrants
        )
        limit = active * slack[0] + slack[1]
        return Check.of(name, "m", len(truth.scans), active, candidate, limit)


def _sample(count: int) -> NDArray[np.intp]:
    return np.arange(0, count, count // _MOST_SCANS + 1)
