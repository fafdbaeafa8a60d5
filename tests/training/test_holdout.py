from dataclasses import replace

import numpy as np
import pytest

from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import survey_of
from fingerpost.site.place import Label
from fingerpost.training.holdout import split_survey


def survey(labels, level=lambda number: -30 - number / 100):
    return survey_of(
        [Scan(make_readings([(7, level(n), 0, 0)]), label=at) for n, at in enumerate(labels)]
    )


def line(rps, scans=3, session=None, start=0.0):
    return [Label(x=start + 3 * n, y=0.0, session=session) for n in range(rps)] * scans


def sessions(part):
    return {scan.label.session for scan in part.scans}


def test_walks_that_pass_the_same_way_are_held_out_whole():
    walks = [label for n in range(5) for label in line(20, 1, f"walk{n}", n / 2)]
    [split] = split_survey(survey(walks), 0, most=5)
    assert split.by == "session"
    assert not sessions(split.training) & sessions(split.held_out)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "labels",
    [
        line(20, 3, "west") + line(20, 3, "east", 57),
        line(40, 3, "afternoon") + line(8, 3, "top-up"),
    ],
    ids=["half a floor each", "a top-up"],
)
def test_sessions_that_barely_overlap_are_split_by_place(labels, seed):
    [split] = split_survey(survey(labels), seed)
    assert split.by == "place"


@pytest.mark.parametrize("seed", range(6))
def test_a_top_up_does_not_stop_whole_sessions_being_held_out(seed):
    labels = line(40, 3, "monday") + line(40, 3, "tuesday") + line(8, 3, "top-up")
    [split] = split_survey(survey(labels), seed)
    assert split.by == "session"


def test_a_room_does_not_change_how_the_rest_is_split():
    [split] = split_survey(survey(line(20) + [Label(rp="lift")] * 5), 0)
    assert split.by == "place"
    assert {p.name for p in set(split.training.places) & set(split.held_out.places)} == {"lift"}


def test_one_session_holds_out_every_place_in_turn():
    splits = split_survey(survey(line(20)), 0, most=9)
    assert sorted(p.x for s in splits for p in s.held_out.places) == list(range(0, 60, 3))
    for split in splits:
        assert not set(split.training.places) & set(split.held_out.places)


@pytest.mark.parametrize(("scans", "together"), [(100, 5), (30, 1)], ids=["long", "a minute"])
def test_a_timed_walk_is_held_out_in_stretches(scans, together):
    walk = survey(line(scans, 1))
    walk = replace(walk, scans=[replace(s, time_ms=2000 * n) for n, s in enumerate(walk.scans)])
    splits = split_survey(walk, 0, most=5)
    turn = {s.time_ms: n for n, split in enumerate(splits) for s in split.held_out.scans}
    turns = np.array([turn[scan.time_ms] for scan in walk.scans])
    assert np.gcd.reduce(np.flatnonzero(np.diff(turns)) + 1) == together


def test_rooms_keep_their_last_scans_but_never_a_copy_of_an_earlier_one():
    labels = [Label(rp=room) for room in "ab" for _ in range(10)]
    [split] = split_survey(survey(labels, lambda n: -30 - min(n, 17)), 0)
    levels = np.concatenate([scan.readings["rssi"] for scan in split.held_out.scans])
    assert (split.by, levels.tolist()) == ("time", [-38, -39])


def test_one_scan_a_room_cannot_be_split():
    assert split_survey(survey([Label(rp="a"), Label(rp="b")]), 0) == []
