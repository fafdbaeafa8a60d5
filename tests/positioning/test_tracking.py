from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fingerpost.positioning.locator import Locator
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from tests.support import corridor, simulated


@pytest.fixture(scope="module")
def locator():
    return Locator(simulated.model())


def error_ratio(locator, scans, truth):
    tracked, single = locator.track(scans, {})[0], locator.locate(scans)
    return np.divide(*(np.abs(simulated.points(e) - truth).mean() for e in (tracked, single)))


def corridor_scan(position, second):
    """Between two RPs, `position` has a fraction."""
    rows = [(b, -45 - 12 * abs(n - position), 0, 0) for n, b in enumerate(corridor.BSSIDS)]
    return Scan(make_readings(rows), "phone", 1000 * second)


@pytest.mark.parametrize(("speed", "every_s", "most"), [(0, 2, 0.97), (1.3, 1, 0.95), (1.3, 2, 1)])
def test_tracking_beats_single_scans(locator, speed, every_s, most):
    assert error_ratio(locator, *simulated.walk(speed, every_s)) < most


def test_a_walker_is_not_lagged(locator):
    scans, truth = simulated.walk(1.3, 1, scans=60, devices=1)
    heading = np.diff(truth) / np.abs(np.diff(truth))
    shift = simulated.points(locator.track(scans, {})[0]) - simulated.points(locator.locate(scans))
    assert abs((shift[1:] / heading).real.mean()) < 0.2


def test_a_still_phone_does_not_flicker_between_rooms():
    locator = Locator(corridor.model(rooms=True))
    scans = [corridor_scan(1.53 if second % 4 == 3 else 1.44, second) for second in range(12)]
    assert {estimate.place for estimate in locator.locate(scans)} == {1, 2}
    assert {estimate.place for estimate in locator.track(scans, {})[0]} == {1}


def test_the_floor_changes_on_good_evidence_only():
    places = [replace(place, floor=str(n // 2)) for n, place in enumerate(corridor.PLACES)]
    locator = Locator(corridor.model().with_facts(places=places))
    scans = [corridor_scan(position, second) for second, position in enumerate([0, 1.55, 2])]
    assert [estimate.place for estimate in locator.locate(scans)] == [0, 2, 2]
    assert [estimate.place // 2 for estimate in locator.track(scans, {})[0]] == [0, 0, 1]


@pytest.mark.parametrize(("device", "wait_s"), [(5, 1), (0, 60)], ids=["wrong lock", "gap"])
def test_the_past_is_dropped_at_once(locator, device, wait_s):
    scans, _ = simulated.walk(0, 2, scans=10)
    then = replace(scans[10 * device], device="phone0", time_ms=scans[9].time_ms + 1000 * wait_s)
    tracked = locator.track([*scans[1:10], then], {})[0][-1]
    assert simulated.points([tracked]) == pytest.approx(
        simulated.points(locator.locate([then])), abs=0.002
    )


def test_batches_order_and_restarts_change_nothing(locator):
    scans, _ = simulated.walk(1.3, 2)
    together, final = locator.track(scans, {})
    restarted, states, singly = Locator(simulated.model()), {}, []
    for scan in scans:
        [estimate], changed = restarted.track([scan], states)
        states |= changed
        singly.append(estimate)
    assert singly == together == locator.track(scans[::-1], {})[0][::-1]
    assert states.keys() == final.keys()
    assert max(map(len, final.values())) < 400


def test_late_nameless_and_timeless_scans_are_located_alone(locator):
    (first, second), _ = simulated.walk(1.3, 2, scans=2, devices=1)
    _, states = locator.track([second], {})
    strays = [first, replace(first, device=None), replace(first, time_ms=None)]
    assert locator.track(strays, states) == (locator.locate(strays), {})


def test_scans_with_one_time_are_all_answered(locator):
    scans, truth = simulated.walk(0, 0, scans=20, devices=2)
    assert error_ratio(locator, scans, truth) < 1


def test_a_track_carries_on_under_a_model_with_other_outputs():
    _, states = Locator(corridor.model()).track([corridor_scan(1.44, s) for s in range(5)], {})
    mirrored = Locator(corridor.model(mirrored=True).with_facts(places=corridor.PLACES[::-1]))
    wobble = [corridor_scan(1.53, 5)]
    assert (mirrored.locate(wobble)[0].x, mirrored.track(wobble, states)[0][0].x) == (4, 2)


@given(st.binary(max_size=100))
def test_a_state_in_an_unknown_form_starts_a_new_track(state):
    locator, scans = Locator(corridor.model()), [corridor_scan(1, 0)]
    assert locator.track(scans, {"phone": state}) == locator.track(scans, {})
