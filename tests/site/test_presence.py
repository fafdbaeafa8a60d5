"""Debouncing, on simulated fixes."""

import numpy as np
import pytest

from fingerpost.site.fix import Fix
from fingerpost.site.place import Place
from fingerpost.site.polygon import Polygon
from fingerpost.site.presence import Presence
from fingerpost.site.zone import Area, RpSet, Zone, Zones

START_MS = 1_777_600_000_000
HALL = Zone(1, "hall", Area("1", Polygon([(0, -20), (40, -20), (40, 20), (0, 20)])))
RADIUS_M = 3.0
SIGMA_M = RADIUS_M / 2.146  # So that the radius holds 90% of round Gaussian errors.


def fix(time_s, x, y=0.0, floor="1", **fields):
    time_ms = START_MS + round(1000 * time_s)
    return Fix(None, "pixel", time_ms, "ok", x=x, y=y, floor=floor, radius=RADIUS_M, **fields)


def crossings(fixes, zone=HALL):
    presence, zones = Presence(), Zones([zone])
    return [
        (crossing.kind, (crossing.time_ms - START_MS) / 1000, crossing.reason)
        for one in fixes
        for crossing in presence.observe(zones, one, one.time_ms)
    ]


def path(xs, every_s=2):
    return [fix(every_s * step, x) for step, x in enumerate(xs)]


def test_a_walk_through_is_dated_from_its_crossings():
    assert crossings(path(range(-9, 70, 2))) == [("enter", 10, "moved"), ("exit", 50, "moved")]


@pytest.mark.parametrize("x", [-0.5, 0, 0.5, 1.5])
@pytest.mark.parametrize("every_s", [2, 10, 30])
def test_a_phone_left_on_the_boundary_for_an_hour_does_not_flap(x, every_s):
    xs = np.random.default_rng(every_s).normal(x, SIGMA_M, 3600 // every_s)
    assert np.count_nonzero(np.diff(xs >= 0)) > 15  # What it would do undebounced.
    assert len(crossings(path(xs, every_s))) <= 1


def between_rps(xs, every_s, apart_m):
    """Crossings of a zone of the eastern of two RPs, whose boundary is at x = 0."""
    places = {1: Place("east", "1", apart_m / 2, 0), 2: Place("west", "1", -apart_m / 2, 0)}
    fixes = [fix(every_s * step, x, rp_id=1 if x > 0 else 2) for step, x in enumerate(xs)]
    return crossings(fixes, Zone(1, "east", RpSet({1: places[1]}, places)))


@pytest.mark.parametrize("every_s", [2, 10, 30])
def test_a_phone_left_midway_between_rps_for_an_hour_does_not_flap(every_s):
    xs = np.random.default_rng(every_s).normal(0, SIGMA_M, 3600 // every_s)
    assert len(between_rps(xs, every_s, apart_m=10)) <= 1


@pytest.mark.parametrize("apart_m", [3, 10])
def test_a_step_from_one_rp_to_the_next_crosses(apart_m):
    found = between_rps([apart_m / 2] * 2 + [-apart_m / 2] * 2, 10, apart_m)
    assert found == [("enter", 0, "moved"), ("exit", 20, "moved")]


def test_stray_fixes_change_nothing():
    assert crossings(path([-9, 20, -9, 20, 20, -9])) == []
    elsewhere = [fix(8, 20, floor="2"), fix(10, -30), fix(12, 20)]
    assert crossings([*path([20] * 4), *elsewhere]) == [("enter", 0, "moved")]


def test_a_phone_that_settles_just_across_the_boundary_crosses_in_the_end():
    assert crossings(path([0.2] * 61 + [-0.2] * 61)) == [
        ("enter", 0, "moved"),
        ("exit", 122, "moved"),
    ]


def test_a_zone_much_smaller_than_the_radius_can_be_entered():
    desk = Zone(1, "desk", Area("1", Polygon([(0, -0.5), (1, -0.5), (1, 0.5), (0, 0.5)])))
    assert crossings(path([0.4] * 4), desk) == [("enter", 0, "moved")]


def test_a_gap_in_a_backlog_ends_the_visit_where_the_device_was_last_seen():
    fixes = [fix(time_s, 20) for time_s in (0, 10, 20, 1000, 1010)]
    assert crossings(fixes) == [
        ("enter", 0, "moved"),
        ("exit", 20, "away"),
        ("enter", 1000, "moved"),
    ]


def test_a_clock_that_is_set_back_never_gives_a_negative_visit():
    fixes = [fix(100, 20), fix(110, 20), fix(120, -20), fix(0, -20), fix(10, -20)]
    assert crossings(fixes) == [("enter", 100, "moved"), ("exit", 100, "moved")]


def test_rooms_change_on_confident_fixes_only():
    kitchen = Zone(1, "kitchen", RpSet({7: Place("kitchen")}))
    rooms = [(7, 0.9)] * 2 + [(8, 0.55)] * 4 + [(7, 0.5)] + [(8, 0.9)] * 2
    fixes = [fix(10 * n, None, None, rp_id=rp, confidence=p) for n, (rp, p) in enumerate(rooms)]
    assert crossings(fixes, kitchen) == [("enter", 0, "moved"), ("exit", 70, "moved")]


def test_entries_and_exits_alternate_whatever_the_fixes():
    rng = np.random.default_rng(0)
    times_s = np.cumsum(rng.choice([0, 2, 30, 400, -50], 5000, p=[0.1, 0.6, 0.26, 0.02, 0.02]))
    xs = 10 * np.sin(np.cumsum(rng.normal(0, 0.5, 5000)))
    found = [kind for kind, *_ in crossings(map(fix, times_s, xs))]
    assert len(found) > 100
    assert (set(found[::2]), set(found[1::2])) == ({"enter"}, {"exit"})


def test_fixes_from_motion_alone_do_not_make_a_narrow_run_long():
    def entered_s(sweep_every_s):
        presence, zones = Presence(), Zones([HALL])
        for second in range(1000):
            if presence.observe(zones, fix(second, 0.1), START_MS, second % sweep_every_s == 0):
                return second
        return None

    assert (entered_s(1), entered_s(30)) == (120, 14 * 30)
