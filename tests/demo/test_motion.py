import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from fingerpost.demo.motion import Sensors, Surroundings
from fingerpost.demo.movement import Carry
from fingerpost.demo.route import Route

RATE_HZ = 100
SENSORS = ("accelerometer", "gyroscope", "magnetometer", "rotation", "pressure")
START = Route.at(0, 0)


class Recording:
    """A route's samples end to end, without their ages."""

    def __init__(self, route, carry=Carry.FLAT, bearing_deg=0, seed=0):
        seconds = Sensors(route, Surroundings(bearing_deg), carry, RATE_HZ, seed).seconds()
        self.force, self.turning, self.field, quaternions, self.pressure = (
            np.vstack([getattr(samples, name)[:, 1:] for samples in seconds]).astype(float)
            for name in SENSORS
        )
        self.rotation = Rotation.from_quat(quaternions)
        self.acceleration = self.rotation.apply(self.force) - (0, 0, 9.81)
        self.tilt_rate = np.sqrt(np.mean(self.rotation.apply(self.turning)[:, :2] ** 2) * 2)


def strongest(signal):
    """The frequency with most power, and the share of the variance within 0.1 Hz of it."""
    power = np.abs(np.fft.rfft(signal - signal.mean())) ** 2
    hz = np.fft.rfftfreq(len(signal), 1 / RATE_HZ)
    peak_hz = hz[power.argmax()]
    return peak_hz, power[np.abs(hz - peak_hz) < 0.1].sum() / power.sum()


@pytest.mark.parametrize(("speed_m_s", "cadence_hz"), [(0.95, 1.7), (1.2, 1.9)])
def test_the_gait_is_like_a_real_surveyors(speed_m_s, cadence_hz):
    walk = Recording(START.walk((0, 60), speed_m_s=speed_m_s))
    sideways, forward, up = walk.acceleration[200:-200].T
    step_hz, share = strongest(up)
    assert (step_hz, share) == pytest.approx((cadence_hz, 0.8), abs=0.06)
    assert strongest(sideways)[0] == pytest.approx(step_hz / 2, abs=0.03)
    assert 1 < up.std() < 3
    assert 0.15 < forward.std() / up.std() < 0.5
    quarter = round(RATE_HZ / step_hz / 4)
    assert np.corrcoef(forward[:-quarter], up[quarter:])[0, 1] > 0.7
    assert 0.25 < walk.tilt_rate < 0.5


@pytest.mark.parametrize("carry", Carry)
def test_the_sensors_agree_in_any_attitude(carry):
    route = START.walk((10, 0), (10, 10), (0, 10)).handle(10).stand(3)
    walk = Recording(route, carry, bearing_deg=70)
    turned = (walk.rotation[:-1].inv() * walk.rotation[1:]).as_rotvec() * RATE_HZ
    assert np.abs(turned - (walk.turning[:-1] + walk.turning[1:]) / 2).max() < 0.1
    assert np.abs(walk.acceleration.mean(axis=0)).max() < 0.1
    points = route.position(np.arange(1, len(walk.field) + 1) / RATE_HZ)
    true_up = Surroundings(70).field_ut(points)[:, 2]
    assert true_up.std() > 2
    assert np.std(walk.rotation.apply(walk.field)[:2500, 2] - true_up[:2500]) < 1


def test_the_compass_wanders_about_the_plans_bearing():
    walk = Recording(START.walk((600, 0)), bearing_deg=30)
    east, north, _ = walk.rotation.apply((0, 1, 0)).T
    bearings = np.degrees(np.arctan2(east, north))
    assert (bearings.mean(), bearings.std()) == pytest.approx((120, 8), abs=3)


def test_lying_standing_handling_and_rolling_differ_and_have_no_steps():
    lying, standing = Recording(START.lie(40)), Recording(START.stand(40))
    handled, rolling = Recording(START.handle(40)), Recording(START.trolley((0, 44)))
    assert lying.acceleration.std(axis=0).max() < 0.03
    assert standing.acceleration[:, 2].std() == pytest.approx(0.1, abs=0.02)
    assert standing.tilt_rate == pytest.approx(0.08, abs=0.02)
    assert handled.rotation.apply((0, 0, 1))[:, 2].min() < -0.5  # Face down.
    for shaken in (handled, rolling):
        assert shaken.acceleration[:, 2].std() > 0.3
        assert strongest(shaken.acceleration[:, 2])[1] < 0.5


def test_a_lift_is_felt_and_lowers_the_pressure():
    ride = Recording(START.stand(3).lift(10).stand(3))
    assert ride.pressure[:100].mean() - ride.pressure[-100:].mean() == pytest.approx(1.2, abs=0.05)
    up = ride.acceleration[:, 2] - ride.acceleration[:, 2].mean()
    assert up[:800].sum() / RATE_HZ == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize("rate_hz", [10, 30, 100])
def test_a_second_is_the_same_alone_as_among_the_others(rate_hz):
    route = START.walk((4, 0), (4, 4)).handle(3)
    sensors, other = (Sensors(route, Surroundings(), rate_hz=rate_hz, seed=seed) for seed in (1, 2))
    for end_s, samples in enumerate(sensors.seconds(), 1):
        for name in SENSORS:
            rows = getattr(samples, name)
            assert np.allclose(rows, getattr(sensors.second(end_s), name), atol=1e-3)
            assert rows[:, 0].tolist() == [round(1000 * n / rate_hz) for n in range(rate_hz)][::-1]
    assert not np.allclose(sensors.second(2).magnetometer, other.second(2).magnetometer, atol=0.5)
