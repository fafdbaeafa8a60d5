"""Setting part of a survey aside. Never by random row: neighbouring rows are near copies."""

from dataclasses import dataclass
from math import ceil

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from fingerpost.positioning.anchors import areas_of, points_of
from fingerpost.radio.readings import canonical_bytes
from fingerpost.radio.survey import Survey
from fingerpost.training.anchoring import anchor_survey, spread_out

HELD_OUT_SHARE = 0.2
_FEWEST_PLACES = 10  # With fewer, a missing place leaves a hole that says nothing of real use.
_REVISIT_M = 5  # A walk never returns to the very same point.
_MOST_SCORED = 2000


@dataclass(frozen=True)
class Split:
    by: str
    training: NDArray[np.intp]
    held_out: NDArray[np.intp]

    def parts(self, survey: Survey) -> tuple[Survey, Survey]:
        """The survey to train on, and an even sample of the held-out one that is quick to score."""
        step = ceil(len(self.held_out) / _MOST_SCORED)
        return survey.subset(self.training), survey.subset(self.held_out[::step])


def split_survey(survey: Survey, seed: int) -> Split:
    """Whole sessions if some return to the same places, else whole places, else the last scans."""
    random = np.random.default_rng(seed)
    held = _some_groups(survey.sessions(), random)
    revisits = held & _near_the_rest(survey, held)
    anchor = anchor_survey(survey).of_scan
    if revisits.sum() >= HELD_OUT_SHARE / 4 * len(held):
        by, held = "session", revisits
    elif anchor.max() + 1 >= _FEWEST_PLACES and all(p.x is not None for p in survey.places):
        by, held = "place", _some_groups(anchor, random)
    else:
        by, held = "time", _last_scans(survey.place)

    # A phone that repeats a cached scan would otherwise be tested on its own training data.
    contents = [canonical_bytes(scan.readings) for scan in survey.scans]
    trained_on = {content for content, out in zip(contents, held, strict=True) if not out}
    held &= [content not in trained_on for content in contents]
    return Split(by, np.flatnonzero(~held), np.flatnonzero(held))


def _near_the_rest(survey: Survey, held: NDArray[np.bool_]) -> NDArray[np.bool_]:
    where = spread_out(points_of(survey.places), areas_of(survey.places))
    gaps_m, _ = KDTree(where[np.unique(survey.place[~held])]).query(where)
    near: NDArray[np.bool_] = gaps_m[survey.place] <= _REVISIT_M
    return near


def _some_groups(group: NDArray[np.intp], random: np.random.Generator) -> NDArray[np.bool_]:
    groups = np.unique(group)
    count = min(max(1, round(HELD_OUT_SHARE * len(groups))), len(groups) - 1)
    return np.isin(group, random.choice(groups, count, replace=False))


def _last_scans(place: NDArray[np.intp]) -> NDArray[np.bool_]:
    held = np.zeros(len(place), bool)
    for index in np.unique(place):
        rows = np.flatnonzero(place == index)
        held[rows[max(1, int(len(rows) * (1 - HELD_OUT_SHARE))) :]] = True
    return held
