from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from fingerpost.demo.motion import Sensors, Surroundings
from fingerpost.demo.movement import Carry
from fingerpost.demo.route import Route
from fingerpost.motion.dead_reckoning import Reckoner
from fingerpost.motion.frames import frames_of
from fingerpost.motion.movement import Bearing, tabulated
from fingerpost.motion.samples import Samples

EAST_THEN_NORTH = Route.at(0, 0).walk((30, 0), (30, 20))
SENSORS = list(Samples.__slots__)


def sensed(route, carry=Carry.TILTED, rate_hz=25, seed=1):
    return Sensors(route, Surroundings(), carry, rate_hz, seed).seconds()


def reckoned(seconds, elapsed_s=1):
    """The reckoner is stored between scans, as a server stores it."""
    stored, movements = b"", []
    for frames in frames_of(seconds):
        reckoner = Reckoner.from_bytes(stored)
        movements.append(reckoner.advance(frames, elapsed_s))
        stored = reckoner.to_bytes()
    return tabulated(movements)


def lacking(seconds, *sensors):
    return [replace(s, **{name: getattr(s, name)[:0] for name in sensors}) for s in seconds]


def joined(seconds):
    def rows(name):
        parts = [getattr(samples, name).copy() for samples in seconds]
        for earlier, part in enumerate(reversed(parts)):
            part[:, 0] += 1000 * earlier
        return np.concatenate(parts)

    return Samples(*map(rows, SENSORS))


@pytest.mark.parametrize("carry", Carry)
@pytest.mark.parametrize("rate_hz", [10, 100])
def test_a_walk_is_followed_however_the_phone_is_carried(carry, rate_hz):
    motion = reckoned(sensed(EAST_THEN_NORTH, carry, rate_hz))
    assert motion["displacement_m"].sum() == pytest.approx(30 + 20j, abs=7)
    assert motion["turn"].sum() == pytest.approx(np.pi / 2, abs=0.35)
    assert not motion["climb_m"].any()


@settings(max_examples=20)
@given(st.integers(0, 10**6))
def test_the_phones_attitude_changes_no_distance(seed):
    seconds, turn = sensed(Route.at(0, 0).walk((30, 0))), Rotation.random(random_state=seed)

    def turned(name, rows):
        if name == "rotation":
            return np.column_stack([rows[:, 0], (Rotation.from_quat(rows[:, 1:]) * turn).as_quat()])
        return np.column_stack([rows[:, 0], turn.apply(rows[:, 1:], inverse=True)])

    others = [
        replace(s, **{n: turned(n, getattr(s, n)).astype(np.float32) for n in SENSORS[:4]})
        for s in seconds
    ]
    usual, other = reckoned(seconds), reckoned(others)
    assert other["walked_m"].sum() == pytest.approx(usual["walked_m"].sum(), rel=0.1)
    assert other["field_ut"] == pytest.approx(usual["field_ut"], abs=0.05)


@pytest.mark.parametrize("seed", range(5))
def test_nothing_but_steps_moves_a_device(seed):
    route = Route.at(5, 5).lie(10).handle(90).stand(10).trolley((60, 5))
    motion = reckoned(sensed(route, seed=seed))
    assert not motion["walked_m"].any()
    assert motion["is_resting"][:7].all()
    assert not motion["is_resting"][15:95].any()
    assert motion["idle_s"][-30:].all()


@pytest.mark.parametrize(
    ("absent", "bearing"),
    [
        (["rotation"], Bearing.BY_PHONE),
        (["rotation", "gyroscope"], Bearing.BY_PHONE),
        (["rotation", "magnetometer"], Bearing.BY_TURNS),
        (["rotation", "magnetometer", "gyroscope", "pressure"], Bearing.NONE),
    ],
)
def test_each_sensor_but_the_accelerometer_may_be_absent(absent, bearing):
    motion = reckoned(lacking(sensed(EAST_THEN_NORTH), *absent))
    assert set(motion["bearing"]) == {bearing}
    assert motion["walked_m"].sum() == pytest.approx(50, rel=0.15)
    way = motion["displacement_m"].sum()
    if bearing is Bearing.BY_PHONE:
        assert way == pytest.approx(30 + 20j, abs=8)
    elif bearing is Bearing.BY_TURNS:
        assert abs(way) == pytest.approx(abs(30 + 20j), abs=5)


def test_a_lift_is_a_climb_and_no_walk():
    motion = reckoned(sensed(Route.at(0, 0).stand(5).lift(12).stand(5)))
    assert motion["climb_m"].sum() == pytest.approx(12, abs=1.5)
    assert not motion["walked_m"].any()


def test_a_scan_of_many_seconds_goes_as_far_as_a_scan_a_second():
    seconds = sensed(EAST_THEN_NORTH)[:40]
    long = reckoned([joined(seconds[start : start + 10]) for start in range(0, 40, 10)], 10)
    assert long["displacement_m"].sum() == pytest.approx(
        reckoned(seconds)["displacement_m"].sum(), abs=1.5
    )


def test_samples_that_overlap_do_not_count_twice():
    seconds = sensed(EAST_THEN_NORTH)
    overlapping = [joined(seconds[end - 3 : end]) for end in range(3, len(seconds))]
    assert reckoned(overlapping)["walked_m"].sum() == pytest.approx(48, rel=0.15)


def test_a_gap_is_unseen_unless_the_phone_was_at_rest():
    assert reckoned(sensed(Route.at(0, 0).lie(3)), 15)["unseen_s"][1:].tolist() == [0, 0]
    assert reckoned(sensed(EAST_THEN_NORTH)[5:8], 15)["unseen_s"] == pytest.approx(14, abs=0.1)


def test_a_frame_is_the_same_alone_as_among_scans_with_other_sensors():
    seconds = sensed(EAST_THEN_NORTH)[:6]
    seconds[1:4] = [lacking([s], n)[0] for s, n in zip(seconds[1:4], SENSORS[1:4], strict=True)]
    seconds[4] = lacking(seconds, "accelerometer")[4]
    for samples, together in zip(seconds, frames_of(seconds), strict=True):
        [alone] = frames_of([samples])
        assert len(alone) == len(together) == bool(len(samples.accelerometer))
        for one, other in zip(alone, together, strict=True):
            assert np.hstack(one) == pytest.approx(np.hstack(other), abs=1e-3, nan_ok=True)
