"""Setting part of a survey aside. Never by random row: neighbouring rows are near copies."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from fingerpost.positioning.anchors import areas_of, points_of
from fingerpost.radio.readings import canonical_bytes
from fingerpost.radio.survey import Survey
from fingerpost.radiomap.signals import groups
from fingerpost.training.anchoring import anchor_survey, is_walked, spread_out
from fingerpost.training.walks import Walk

HELD_OUT_SHARE = 0.2
_FEWEST_PLACES = 10  # With fewer, a missing place leaves a hole that says nothing of real use.
_ENOUGH_PLACES = 250  # Scans of one place err together, so a steady figure needs this many.
REVISIT_M = 10  # A walk never returns to the very same point.
_STRETCH_MS = 10_000
_MOST_SCORED = 2000
_FEWEST_WALKS = 5  # One for each turn.

By = Literal["walk", "session", "place", "time"]


@dataclass(frozen=True)
class Split:
    by: By
    training: Survey
    held_out: Survey  # At most an even sample of what was set aside, to be quick to score.


def split_survey(
    survey: Survey, seed: int, most: int = 1, walks: Sequence[Walk] = ()
) -> list[Split]:
    """Whole sessions if some return to the same places, else whole places, else the last scans.

    Enough `walks` with steps come before all those, since only whole walks can test the filter.
    They, and a survey of few places, give up to `most` splits that take turns. One that is too
    small to split gives none.
    """
    random = np.random.default_rng(seed)
    anchor = anchor_survey(survey).of_scan
    in_room = np.array([place.x is None for place in survey.places])[survey.place]
    by: By
    if len(turns := _whole_walks(survey, walks, random)[:most]):
        by = "walk"
    elif (revisits := _revisits(survey, anchor, random)).any():
        by, turns = "session", [revisits]
    elif len(np.unique(anchor[~in_room])) >= _FEWEST_PLACES:
        group = _stretches(survey, anchor)
        turn = random.permutation(group.max() + 1)[group] // _share(group)
        count = min(most, ceil(_ENOUGH_PLACES / _share(anchor)), round(1 / HELD_OUT_SHARE))
        by, turns = "place", [(turn == number) & ~in_room for number in range(count)]
        turns[0] |= in_room & _last_scans(survey.place)  # No neighbour can stand in for a room.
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


def _whole_walks(
    survey: Survey, walks: Sequence[Walk], random: np.random.Generator
) -> list[NDArray[np.bool_]]:
    """Turns of walks, if they hold a fair share of the survey's scans."""
    walks = [walk for walk in walks if walk.has_steps]
    turn_of = random.permutation(len(walks)) % _FEWEST_WALKS
    turns = {scan: turn for walk, turn in zip(walks, turn_of, strict=True) for scan in walk.scans}
    turn = np.array([turns.get(scan, -1) for scan in survey.scans])
    if len(walks) < _FEWEST_WALKS or np.mean(turn >= 0) < HELD_OUT_SHARE:
        return []
    held_out = [turn == number for number in range(_FEWEST_WALKS)]
    return [held for held in held_out if held.any() and len(set(survey.place[~held])) > 1]


def _revisits(
    survey: Survey, anchor: NDArray[np.intp], random: np.random.Generator
) -> NDArray[np.bool_]:
    """The scans of some sessions, if they go over the others' ground; otherwise none.

    A small top-up, or a surveyor who took the other half of a floor, is no fair test.
    """
    sessions = survey.sessions()
    sizes, half = np.bincount(sessions), len(sessions) / 2
    minor = np.flatnonzero(sizes <= half)
    drawn = random.choice(minor, min(_share(sessions), len(minor)), replace=False)
    # The draw may fall on a top-up, although another session would do.
    largest = minor[sizes[minor].argsort()[-1:]]
    for chosen in drawn[sizes[drawn].cumsum() <= half], largest:
        held = np.isin(sessions, chosen)
        again = held & np.isin(anchor, anchor[~held])
        held &= _near_the_rest(survey, held)
        fair = again.sum() >= max(held.sum() / 3, HELD_OUT_SHARE / 4 * len(held))
        if fair and len(np.unique(anchor[again])) >= min(_FEWEST_PLACES, (anchor.max() + 1) / 2):
            return held
    return np.zeros(len(sessions), bool)


def _near_the_rest(survey: Survey, held: NDArray[np.bool_]) -> NDArray[np.bool_]:
    where = spread_out(points_of(survey.places), areas_of(survey.places))
    gaps_m, _ = KDTree(where[np.unique(survey.place[~held])]).query(where)
    near: NDArray[np.bool_] = gaps_m[survey.place] <= REVISIT_M
    return near


def _stretches(survey: Survey, anchor: NDArray[np.intp]) -> NDArray[np.intp]:
    """What to hold out together: a stretch of a timed walk, or else an anchor.

    A walker's next scan is a near copy, so it must not stay behind to vouch for this one.
    """
    time_ms = np.array([scan.time_ms for scan in survey.scans], float)
    if not is_walked(survey) or np.isnan(time_ms).any():
        return anchor
    first = np.unique(survey.place, return_index=True)[1]
    stretch = groups((time_ms[first] // _STRETCH_MS).astype(np.intp))[survey.place]
    return stretch if stretch.max() + 1 >= _FEWEST_PLACES else anchor


def _last_scans(place: NDArray[np.intp]) -> NDArray[np.bool_]:
    counts, order = np.bincount(place), np.argsort(place, kind="stable")
    number = order.argsort() - (counts.cumsum() - counts)[place]
    held: NDArray[np.bool_] = (
        number >= np.maximum(1, np.floor(counts * (1 - HELD_OUT_SHARE)))[place]
    )
    return held
