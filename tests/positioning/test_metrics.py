from dataclasses import asdict

import pytest

from fingerpost.clock import DAY_MS
from fingerpost.positioning.estimate import Estimate
from fingerpost.positioning.metrics import Scores
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import survey_of
from fingerpost.site.layout import Layout
from fingerpost.site.place import Label, Place


def report(places, labels, answers):
    scans = [
        Scan(make_readings([]), None, i // 4 * DAY_MS, label=at) for i, at in enumerate(labels)
    ]
    estimates = [
        Estimate(reason="lost") if i is None else Estimate(i, places[i].x, places[i].y, 2.0)
        for i in answers
    ]
    return Scores(estimates, Layout(places), survey_of(scans)).report()


def test_the_papers_measures_on_a_case_worked_by_hand():
    places = [Place(str(i), "1", 2.0 * i, 0) for i in range(4)] + [Place("up", "2", 0, 0)]
    found = report(places, [Label(floor="1", x=0, y=0)] * 6, [0, 1, 2, 3, 4, None])
    assert asdict(found.summary) == pytest.approx(
        {
            "scans": 6,
            "refused": 1 / 6,
            "zero_margin": 1 / 6,
            "one_margin": 2 / 6,
            "two_margin": 3 / 6,
            "floor_hit_rate": 4 / 6,
            "inside_radius": 3 / 5,
            "mean_m": 2.4,
            "median_m": 2,
            "p90_m": 5.2,
            "variance_m2": 5.44,
            "standard_deviation_m": 5.44**0.5,
        }
    )
    assert {day: s.two_margin for day, s in found.by_day.items()} == {
        "1970-01-01": 0.75,
        "1970-01-02": 0,
    }
    assert (found.cdf_m[50], found.cdf_m[100], found.by_place[0].mean_m) == (2, 6, 2.4)


def test_between_rps_the_nearest_is_the_right_one():
    places = [Place("a", "1", 0, 0), Place("b", "1", 2, 0)]
    summary = report(places, [Label(floor="1", x=1.5, y=0)], [1]).summary
    assert (summary.zero_margin, summary.mean_m) == (1, 0.5)


def test_rooms_are_scored_by_name_alone():
    found = report([Place("a"), Place("b")], [Label("a"), Label("b"), Label("c")], [0, 0, 1])
    assert (found.summary.zero_margin, found.summary.mean_m, found.cdf_m) == (1 / 3, None, [])
