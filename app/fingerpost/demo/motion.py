"""Simulated motion sensors, in Android's conventions.

route = Route.at(6, 6).walk((46, 6), (46, 26))
sensors = Sensors(route, Surroundings(bearing_deg=30), Carry.POCKET, rate_hz=50, seed=1)
for second, samples in enumerate(sensors.seconds(), 1):
    x, y, height_m = route.position(second)
"""

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation, Slerp

from fingerpost.demo.movement import GRID_HZ, Carry, Movement
from fingerpost.demo.route import Activity, Floats, Route
from fingerpost.demo.waves import Waves
from fingerpost.motion.samples import Samples

_GRAVITY_M_S2 = (0, 0, 9.81)  # As an accelerometer at rest reads it: upwards.
_EARTH_UT = (0, 24, -40)  # East, north and up, at a middle northern latitude.
_ANOMALY_UT = 5  # The rms on each axis that steel adds indoors.
_ANOMALY_WAVES = 40  # Enough that no two corridors look alike.
_ANOMALY_WAVELENGTHS_M = (5, 14)  # So that each anomaly is a few metres across.
_GROUND_HPA, _SCALE_HEIGHT_M = 1005, 8400  # The standard atmosphere: 0.12 hPa a metre.

_COMPASS_RAD = np.radians(8)  # The rms error of the rotation vector's north indoors.
_COMPASS_HZ = (1 / 300, 1 / 40)  # It wanders over a minute or so.
_DRIFT_HPA, _DRIFT_HZ = 0.1, (1 / 7200, 1 / 900)  # Weather and ventilation.
# For the accelerometer, gyroscope, magnetometer and barometer, in their units:
_NOISE = (0.015, 0.002, 0.4, 0.015)  # What a phone on a table shows.
_BIAS = (0.03, 0.001, 2, 0.5)  # What calibration leaves, different for each phone.
_VIBRATION = (0.5, 0.03, 0, 0)  # What a trolley's wheels add at 1 m/s.
_TAPS_A_SECOND, _TAP_M_S2 = 1.0, 3  # A tap pushes the screen in for one sample.


class Surroundings:
    """What every phone in one building senses. `bearing_deg` is that of the plan's top."""

    def __init__(self, bearing_deg: float = 0, seed: int = 0) -> None:
        self.bearing_deg = bearing_deg
        self.plan_to_earth = Rotation.from_euler("z", -bearing_deg, degrees=True)
        random = np.random.default_rng(seed)
        self._directions = random.normal(size=(_ANOMALY_WAVES, 3))
        self._directions /= np.linalg.norm(self._directions, axis=1, keepdims=True)
        self._rad_m = 2 * np.pi / random.uniform(*_ANOMALY_WAVELENGTHS_M, _ANOMALY_WAVES)
        self._phases = random.uniform(0, 2 * np.pi, _ANOMALY_WAVES)

    def field_ut(self, points: Floats) -> Floats:
        """East, north and up at each (x, y, height). Like a real field, it has no curl."""
        waves = np.cos(points @ self._directions.T * self._rad_m + self._phases)
        anomaly = _ANOMALY_UT * np.sqrt(6 / _ANOMALY_WAVES) * waves @ self._directions
        field: Floats = self.plan_to_earth.apply(anomaly) + _EARTH_UT
        return field


class Sensors:
    """One phone on one route. The seed sets its biases, its noise and its walker's gait."""

    def __init__(
        self,
        route: Route,
        surroundings: Surroundings,
        carry: Carry = Carry.FLAT,
        rate_hz: int = 25,
        seed: int = 0,
    ) -> None:
        self.route, self._surroundings = route, surroundings
        self._rate_hz, self._seed = rate_hz, seed
        random = np.random.default_rng(seed)
        self._movement = Movement(route, carry, random)
        self._compass, self._drift = Waves(random, *_COMPASS_HZ, 1), Waves(random, *_DRIFT_HZ, 1)
        self._biases = random.normal(size=(len(_BIAS), 3)) * np.array(_BIAS)[:, None]

    def seconds(self) -> list[Samples]:
        """Each whole second of the route, from the one that ends at 1 s."""
        return self._between(0, self.route.seconds)

    def second(self, end_s: int) -> Samples:
        """The samples of the second before `end_s`, with their ages at that time."""
        return self._between(end_s - 1, end_s)[0]

    def _between(self, start_s: int, end_s: int) -> list[Samples]:
        rate_hz = self._rate_hz
        times_s = np.arange(start_s * rate_hz + 1, end_s * rate_hz + 1) / rate_hz
        values = self._exact(start_s, end_s, times_s)
        return [
            self._measured(second, times_s[rows], [sensor[rows] for sensor in values])
            for second, rows in enumerate(np.arange(len(times_s)).reshape(-1, rate_hz), start_s + 1)
        ]

    def _exact(self, start_s: int, end_s: int, times_s: Floats) -> list[Floats]:
        """The four sensors' values with no noise, and the rotation vector."""
        grid_s, acceleration, attitude = self._movement.between(start_s, end_s)
        to_earth = self._surroundings.plan_to_earth
        force = attitude.apply(acceleration + _GRAVITY_M_S2, inverse=True)
        turning = (attitude[:-2].inv() * attitude[2:]).as_rotvec() * GRID_HZ / 2
        rotation = to_earth * Slerp(grid_s, attitude)(times_s)
        points = self.route.position(times_s)
        compass = Rotation.from_rotvec(_COMPASS_RAD * self._compass(times_s) * (0, 0, 1))
        return [
            _resampled(times_s, grid_s, force),
            _resampled(times_s, grid_s[1:-1], turning),
            rotation.apply(self._surroundings.field_ut(points), inverse=True),
            _GROUND_HPA * np.exp(-points[:, 2:] / _SCALE_HEIGHT_M)
            + _DRIFT_HPA * self._drift(times_s),
            (compass * rotation).as_quat(canonical=True),
        ]

    def _measured(self, second: int, times_s: Floats, values: list[Floats]) -> Samples:
        random = np.random.default_rng([self._seed, second])
        rolling_m_s = self._movement.rolling_m_s(times_s)[:, None]
        *exact, rotation = values
        force, turning, field, pressure = (
            value
            + bias[: value.shape[1]]
            + random.normal(0, noise + vibration * rolling_m_s, value.shape)
            for value, bias, noise, vibration in zip(
                exact, self._biases, _NOISE, _VIBRATION, strict=True
            )
        )
        if self.route.activities[int(self.route.leg(second))] is Activity.HANDLED:
            force[random.random(len(force)) < _TAPS_A_SECOND / self._rate_hz, 2] -= _TAP_M_S2
        ages_ms = np.round(1000 * (second - times_s))

        def rows(sensor: Floats) -> NDArray[np.float32]:
            return np.column_stack([ages_ms, sensor]).astype(np.float32)

        return Samples(
            accelerometer=rows(force),
            gyroscope=rows(turning),
            magnetometer=rows(field),
            rotation=rows(rotation),
            pressure=rows(pressure),
        )


def _resampled(times_s: Floats, grid_s: Floats, values: Floats) -> Floats:
    return np.column_stack([np.interp(times_s, grid_s, axis) for axis in values.T])
