"""How a simulated phone accelerates and turns along its route, before any sensor measures it."""

from enum import Enum

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from fingerpost.demo.route import Activity, Floats, Route
from fingerpost.demo.waves import Waves

GRID_HZ = 200  # Fine enough to differentiate a heel's impact.
_EASING_S = 0.4  # Nobody starts, stops or turns at once: the deviation of a Gaussian.
_MARGIN_S = 2  # Simulated on each side, so that easing sees the same from every second.

# The gait is fitted to real survey walks, with the phone in the hand.
_CADENCE_HZ = 1.74  # At 1 m/s, and growing with the root of the speed.
_BOUNCE_M_S2 = 1.7  # Vertical rms at 1 m/s, and growing with the speed to the power of 1.5.
_BOUNCE_SHARES = (0.8, 0.12, 0.08)  # Of its variance: the step, twice the step, and irregular.
_FORWARD, _SIDEWAYS = 0.3, 0.25  # As shares of the bounce.
_ROCKING_RAD = (0.028, 0.055, 0.04)  # Pitch, roll and yaw at 1 m/s: a tilt rate of 0.3 rad/s.
_WALKERS_DIFFER = (0.02, 0.1)  # At most, as shares of the cadence and of the bounce.
_TREMOR_M_S2, _TREMOR_RAD = 0.1, 0.005  # Of someone standing; the second makes 0.08 rad/s.

_THIGH_RAD = 0.35  # To each side, at 1 m/s.
_HIP_TO_POCKET_M = (0, 0, -0.2)  # Makes the thigh's swing an acceleration too.
_TURNING_OVER_RAD, _REACH_M = 1.3, 0.1  # The rms of a handled phone's slow movements.
_WAVING_RAD, _WAVING_M = 0.15, 0.02  # And of its quick ones, which come in bursts.


class Carry(Enum):
    """Degrees of pitch, roll and yaw, from face up with the phone's top pointing forward."""

    FLAT = (0, 0, 0)
    TILTED = (40, 0, 0)
    UPRIGHT = (85, 0, 0)
    LANDSCAPE = (40, 0, 90)
    POCKET = (-95, 25, 10)  # Top down on the front of the thigh, swinging with it.


class Movement:
    """A walker's axes are right, forward and up."""

    def __init__(self, route: Route, carry: Carry, random: np.random.Generator) -> None:
        self._route, self._carry = route, carry
        carried, handled = (
            np.array([activity is wanted for activity in route.activities])
            for wanted in (Activity.CARRIED, Activity.HANDLED)
        )
        speeds_m_s = route.speeds_m_s()
        walking_m_s, rolling_m_s = speeds_m_s * carried, speeds_m_s * ~carried
        headings = np.unwrap(np.radians(route.headings_deg()))
        self._legs = np.column_stack([headings, walking_m_s, carried | handled, handled])
        self._rolling_m_s = rolling_m_s
        quickness, self._vigour = 1 + random.uniform(-1, 1, 2) * _WALKERS_DIFFER
        cadences_hz = quickness * _CADENCE_HZ * np.sqrt(walking_m_s)
        self._steps = np.append(0, np.cumsum(cadences_hz * np.diff(route.times_s)))
        self._irregular, self._tremor = Waves(random, 0.5, 5), Waves(random, 0.5, 3, axes=6)
        self._turning, self._waving = Waves(random, 0.03, 0.3, 6), Waves(random, 1, 3, 6)
        self._bursts = Waves(random, 0.05, 0.25, axes=1)

    def rolling_m_s(self, times_s: Floats) -> Floats:
        """The speed of the trolley that it rides on."""
        within = (times_s > 0) & (times_s <= self._route.times_s[-1])
        speeds: Floats = self._rolling_m_s[self._route.leg(times_s)] * within
        return speeds

    def between(self, start_s: int, end_s: int) -> tuple[Floats, Floats, Rotation]:
        """Times, acceleration in the plan's axes, and the rotation from the phone's to those."""
        route = self._route
        ticks = np.arange((start_s - _MARGIN_S) * GRID_HZ, (end_s + _MARGIN_S) * GRID_HZ)
        times_s: Floats = ticks / GRID_HZ
        legs = self._legs[route.leg(times_s)]
        legs[(times_s < 0) | (times_s > route.times_s[-1]), 1] = 0
        heading, speed_m_s, held, handled = np.hsplit(_eased(legs), 4)
        phase = 2 * np.pi * _eased(np.interp(times_s, route.times_s, self._steps))
        tremor = held * self._tremor(times_s)
        burst = (1 + np.tanh(3 * self._bursts(times_s) - 1)) / 2
        slow, quick = handled * self._turning(times_s), handled * burst * self._waving(times_s)

        facing = Rotation.from_rotvec(heading * (0, 0, -1))
        swings = np.sin(np.column_stack([phase, phase / 2, phase / 2 + 1]))
        thigh_rad = _THIGH_RAD * speed_m_s * swings[:, 1:2] * (self._carry is Carry.POCKET)
        thigh = Rotation.from_rotvec(thigh_rad * (1, 0, 0))
        rocking = speed_m_s * swings * _ROCKING_RAD + _TREMOR_RAD * tremor[:, 3:]
        handling = _TURNING_OVER_RAD * slow[:, 3:] + _WAVING_RAD * quick[:, 3:]
        carry = Rotation.from_euler("XYZ", self._carry.value, degrees=True)
        attitude = facing * thigh * Rotation.from_rotvec(rocking + handling) * carry

        reach_m = thigh.apply(_HIP_TO_POCKET_M) + _REACH_M * slow[:, :3] + _WAVING_M * quick[:, :3]
        position_m = _eased(route.position(times_s)) + facing.apply(reach_m)
        acceleration = np.gradient(np.gradient(position_m, axis=0), axis=0) * GRID_HZ**2
        shaking = self._gait(times_s, phase) * speed_m_s**1.5 + _TREMOR_M_S2 * tremor[:, :3]
        return times_s, acceleration + facing.apply(shaking), attitude

    def _gait(self, times_s: Floats, phase: Floats) -> Floats:
        """The acceleration of walking at 1 m/s, in the walker's axes."""
        step, double, irregular = np.sqrt(_BOUNCE_SHARES)
        # The body is slowest at the top of each step, so forward leads up by a quarter period.
        regular = [
            step * np.sin(phase / 2),
            step * np.cos(phase),
            step * np.sin(phase) + double * np.sin(2 * phase),
        ]
        shape = np.sqrt(2) * np.column_stack(regular) + irregular * self._irregular(times_s)
        acceleration: Floats = self._vigour * _BOUNCE_M_S2 * shape * (_SIDEWAYS, _FORWARD, 1)
        return acceleration


def _eased(values: Floats) -> Floats:
    eased: Floats = gaussian_filter1d(values, _EASING_S * GRID_HZ, axis=0, mode="nearest")
    return eased
