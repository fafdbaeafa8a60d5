from dataclasses import replace

import numpy as np
import pytest

from fingerpost.demo.building import BEARING_DEG, PLACES
from fingerpost.demo.motion import Sensors
from fingerpost.demo.radio import DIRECTIONS, Radio
from fingerpost.demo.route import Route
from fingerpost.demo.walks import SURROUNDINGS, survey_walks
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import survey_of
from fingerpost.site.place import Label
from fingerpost.training.anchoring import anchor_survey
from fingerpost.training.holdout import split_survey
from fingerpost.training.survey_north import north_of
from fingerpost.training.walks import walks_of, where_heard
from tests.support import simulated, walking


def relabelled(change):
    return survey_of([replace(s, label=change(s.label)) for s in walking.survey().scans])


def test_walks_are_found_by_device_and_time_whatever_the_sessions():
    survey = relabelled(lambda label: replace(label, session="one"))
    walks = walks_of(survey)
    assert sum(len(walk.scans) for walk in walks) == len(survey.scans)
    for walk in walks:
        assert len({scan.device for scan in walk.scans}) == 1
        assert set(np.diff(walk.time_ms)) == {1000}
        assert 45 < len(walk.scans) <= 90


def test_a_standing_survey_has_no_walks():
    assert walks_of(survey_of(Radio().survey(simulated.NOW_MS, days=1))) == []


def test_whole_walks_are_held_out_each_once():
    walks, survey = walks_of(walking.survey()), walking.survey().heard()
    splits = split_survey(survey, 0, 5, walks)
    assert [split.by for split in splits] == ["walk"] * 5
    for walk in walks:
        assert sum(set(walk.scans).isdisjoint(split.training.scans) for split in splits) == 1


def test_a_late_scan_is_placed_where_it_was_heard():
    late = make_readings([(1, -50, 0, 3000), (2, -60, 0, 9000)])
    survey = survey_of([Scan(late, "d", 1000 * x, label=Label(x=x, y=0)) for x in range(1, 9)])
    moved = where_heard(survey, walks_of(survey))
    assert [moved.places[place].x for place in moved.place] == [1, 1, 1, 1, 2, 3, 4, 5]


def test_a_plan_that_is_mirrored_and_too_large_is_recognised():
    survey = relabelled(lambda label: replace(label, x=1.5 * label.x, y=-1.5 * label.y))
    assert north_of(survey, walks_of(survey)) == {
        "east_deg": pytest.approx(-BEARING_DEG, abs=6),
        "is_mirrored": True,
        "stride": pytest.approx(1.5, rel=0.15),
    }


def test_standing_captures_teach_north_by_the_way_that_they_face():
    scans = []
    for seed in range(3):
        for direction, way in DIRECTIONS.items():
            route = Route.at(0, 0).walk(way).stand(6)
            samples = Sensors(route, SURROUNDINGS, seed=seed).second(6)
            label = Label(x=seed, y=0, direction=direction)
            scans.append(Scan(make_readings([]), label=label, motion=samples))
    assert north_of(survey_of(scans), [])["east_deg"] == pytest.approx(BEARING_DEG, abs=10)
    assert north_of(survey_of(walking.without_motion(scans)), []) == {}


def test_walks_between_standing_rps_do_not_merge_them():
    radio = Radio()
    survey = survey_of(radio.survey(simulated.NOW_MS, 1) + survey_walks(radio, simulated.NOW_MS))
    survey = survey.heard()
    assert set(PLACES) <= {survey.places[place] for place in anchor_survey(survey).place}
