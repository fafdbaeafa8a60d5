"""Setting part of a survey aside. Never by random row: neighbouring rows are near copies."""

from dataclasses import dataclass
from math import ceil
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from fingerpost.positioning.anchors import areas_of, points_of
from fingerpost.radio.readings import canonical_bytes
from fingerpost.radio.survey import Survey
from fingerpost.training.anchoring import anchor_survey, spread_out

HELD_OUT_SHARE = 0.2
_FEWEST_PLACES = 10  # With fewer, a missing place leaves a hole that says nothing of real use.
_ENOUGH_PLACES = 250  # Scans of one place err together, so a steady figure needs this many.
_REVISIT_M = 10  # A walk never returns to the very same point.
_MOST_SCORED = 2000

By = Literal["session", "place", "time"]


@dataclass(frozen=True)
class Split:
    by: By
    training: Survey
    held_out: Survey  # At most an even sample of what was set aside, to be quick to score.


def split_survey(survey: Survey, seed: int, most: int = 1) -> list[Split]:
    """Whole sessions if some return to the same places, else whole places, else the last scans.

    A survey of few places gives up to `most` splits that take turns. One that is too small to
    split gives none.
    """
    random = np.random.default_rng(seed)
    sessions = survey.sessions()
    held = np.isin(sessions, random.choice(sessions.max() + 1, _share(sessions), replace=False))
    revisits = held & _near_the_rest(survey, held)
    anchor = anchor_survey(survey).of_scan
    by: By
    if revisits.sum() >= HELD_OUT_SHARE / 4 * len(held):
        by, turns = "session", [revisits]
    elif anchor.max() + 1 >= _FEWEST_PLACES and all(p.x is not None for p in survey.places):
        turn = random.permutation(anchor.max() + 1)[anchor] // _share(anchor)
        count = min(most, ceil(_ENOUGH_PLACES / _share(anchor)), round(1 / HELD_OUT_SHARE))
        by, turns = "place", [turn == number for number in range(count)]
    else:
        by, turns = "time", [_last_scans(survey.place)]

    # A phone that repeats a cached scan would otherwise be tested on its own training data.
    numbers: dict[bytes, int] = {}
    content = np.array(
        [numbers.setdefault(canonical_bytes(s.readings), len(numbers)) for s in survey.scans]
    )
    turns = [held & ~np.isin(content, content[~held]) for held in turns]
    return [_split(survey, by, held) for held in turns if held.any()]


def _split(survey: Survey, by: By, held: NDArray[np.bool_]) -> Split:
    scored = np.flatnonzero(held)[:: ceil(held.sum() / _MOST_SCORED)]
    return Split(by, survey.subset(np.flatnonzero(~held)), survey.subset(scored))


def _share(group: NDArray[np.intp]) -> int:
    """How many of the groups, numbered from 0, to hold out."""
    groups = int(group.max()) + 1
    return min(max(1, round(HELD_OUT_SHARE * groups)), groups - 1)


def _near_the_rest(survey: Survey, held: NDArray[np.bool_]) -> NDArray[np.bool_]:
    where = spread_out(points_of(survey.places), areas_of(survey.places))
    gaps_m, _ = KDTree(where[np.unique(survey.place[~held])]).query(where)
    near: NDArray[np.bool_] = gaps_m[survey.place] <= _REVISIT_M
    return near


def _last_scans(place: NDArray[np.intp]) -> NDArray[np.bool_]:
    held = np.zeros(len(place), bool)
    for index in np.unique(place):
        rows = np.flatnonzero(place == index)
        held[rows[max(1, int(len(rows) * (1 - HELD_OUT_SHARE))) :]] = True
    return held
