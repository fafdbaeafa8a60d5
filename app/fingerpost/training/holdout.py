"""Setting part of a survey aside. Never by random row: neighbouring rows are near copies."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fingerpost.radio.readings import canonical_bytes
from fingerpost.radio.survey import Survey

HELD_OUT_SHARE = 0.2
_FEWEST_PLACES = 10  # With fewer, a missing place leaves a hole that says nothing of real use.


@dataclass(frozen=True)
class Split:
    by: str
    training: NDArray[np.intp]
    held_out: NDArray[np.intp]


def split_survey(survey: Survey, seed: int) -> Split:
    """Whole sessions if some return to the same places, else whole places, else the last scans."""
    random = np.random.default_rng(seed)
    held = _some_groups(survey.sessions(), random)
    revisits = held & np.isin(survey.place, survey.place[~held])
    if revisits.sum() >= HELD_OUT_SHARE / 4 * len(held):
        by, held = "session", revisits
    elif len(survey.places) >= _FEWEST_PLACES and all(p.x is not None for p in survey.places):
        by, held = "place", _some_groups(survey.place, random)
    else:
        by, held = "time", _last_scans(survey.place)

    # A phone that repeats a cached scan would otherwise be tested on its own training data.
    contents = [canonical_bytes(scan.readings) for scan in survey.scans]
    trained_on = {content for content, out in zip(contents, held, strict=True) if not out}
    held &= [content not in trained_on for content in contents]
    return Split(by, np.flatnonzero(~held), np.flatnonzero(held))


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
