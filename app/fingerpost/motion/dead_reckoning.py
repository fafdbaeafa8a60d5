"""Pedestrian dead reckoning: from one device's frames to how far it went, turned and climbed."""

import cmath
import math
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from fingerpost.motion.frames import Frame, Vector
from fingerpost.motion.movement import Bearing, Movement


@dataclass(frozen=True)
class Gait:
    """How people walk. Tuned and measured values are from the surveys of docs/motion.md."""

    cadence_hz: tuple[float, float] = (1.25, 3.3)
    """Physical. From a stroll to a run."""
    bounce: tuple[float, float] = (0.25, 0.6)
    """Tuned, in m/s². A frame counts as no steps below the first, and fully above the second."""
    regularity: tuple[float, float] = (0.3, 0.5)
    """Tuned. The same for the share of the bounce that is one sinusoid."""
    speed_m_s: float = 0.98
    effort: float = 0.45
    vigour: float = 0.22
    """Tuned. speed = speed_m_s × (bounce ÷ the walker's usual)^effort × usual^vigour. One person
    bounces more when faster, but people differ threefold at one speed."""
    usual_s: float = 20
    """Tuned. The memory of the usual bounce."""
    fastest_m_s: float = 2.5
    """Physical. A jog."""

    starting_s: float = 2.5
    starting_regularity: float = 0.5
    cadence_change_hz: float = 0.3
    steady_cosine: float = 0.97
    """Tuned. Handling can pass for a step or two, so walking starts only after this long of frames
    that are clearly regular, alike in cadence, and within 14° in tilt. Those then count too."""
    pause_s: float = 4
    """Tuned. After a shorter pause, walking goes on at once."""

    carrying_s: float = 12
    """Tuned. The memory of which way the phone faces on the walker."""
    reading_cosine: float = 0.35
    disagreement: float = 0.4
    """Measured. In the hand, the gait points within 40° of the way on nine walks in ten, and the
    phone far nearer. So the gait wins only once it has pointed over 70° away for a few steps."""
    compass_s: float = 7
    """Tuned. The gyroscope is believed for about this long, and then the compass."""

    resting: float = 0.15
    """Physical, in m/s². Above a sensor's noise, and below a hand's tremor."""
    metres_per_hpa: float = 8.4
    """Physical. Air near sea level."""
    weather_s: float = 20
    """Physical. Weather takes far longer than this to change the pressure as stairs do."""
    climbing_m: float = 0.9
    """Measured. More than a barometer wanders on one floor."""


GAIT = Gait()
_COASTING_S = 1.5  # A walker is taken to go on through a gap in the samples up to this long.
_RESTING_GAP_S = 60  # The app reports a phone at rest more often than this.
_STORED = struct.Struct("<18f")


@dataclass(slots=True)
class Reckoner:
    """What one device's earlier frames say of its next."""

    uncovered_s: float = 0  # Of scans that were too short for a frame.
    run_s: float = 0  # How long it has been stepping regularly.
    pause_s: float = math.inf  # Since it last walked.
    rest_s: float = 0
    cadence_hz: float = 0
    usual_bounce: float = 0
    walked_s: float = 0  # Behind the usual bounce.
    level_hpa: float = math.nan  # The pressure at the height last reported.
    withheld_m: complex = 0  # Covered by steps that are not yet confirmed.
    compass: complex = 0  # The running sum of the direction, turned by the gyroscope since.
    up: Vector = (0, 0, 0)
    gait: Vector = (0, 0, 0)  # The running sum of the frames'.

    def to_bytes(self) -> bytes:
        return _STORED.pack(
            *(self.uncovered_s, self.run_s, self.pause_s, self.rest_s, self.cadence_hz),
            *(self.usual_bounce, self.walked_s, self.level_hpa),
            *(self.withheld_m.real, self.withheld_m.imag, self.compass.real, self.compass.imag),
            *self.up,
            *self.gait,
        )

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        if not stored:
            return cls()
        numbers = _STORED.unpack(stored)
        vectors = complex(*numbers[8:10]), complex(*numbers[10:12]), numbers[12:15], numbers[15:]
        return cls(*(numbers[:8] + vectors))

    def advance(self, frames: Sequence[Frame], elapsed_s: float) -> Movement:
        """`elapsed_s` is the time since the device's last scan, which the frames should cover."""
        elapsed_s, self.uncovered_s = elapsed_s + self.uncovered_s, 0
        covered_s = sum(frame.seconds for frame in frames)
        gap_s = elapsed_s - covered_s
        if gap_s <= _COASTING_S:
            if not frames:
                self.uncovered_s = elapsed_s
                return Movement(is_resting=self.rest_s > 0)
            # Samples that an earlier scan had too must not count twice.
            return self._through(frames, elapsed_s / covered_s, 0)
        self.run_s, self.pause_s, self.withheld_m, self.compass = 0, math.inf, 0, 0
        if gap_s >= _RESTING_GAP_S:  # The weather may have changed.
            self.level_hpa = math.nan
        if not frames:
            self.rest_s = 0
            return Movement(unseen_s=gap_s)
        rested = self.rest_s and gap_s < _RESTING_GAP_S and frames[0].bounce < GAIT.bounce[1]
        return self._through(frames, 1, 0 if rested else gap_s)

    def _through(self, frames: Sequence[Frame], stretch: float, unseen_s: float) -> Movement:
        displacement_m, walked_m, turn, climb_m, idle_s = 0j, 0.0, 0.0, 0.0, 0.0
        for frame in frames:
            seconds = frame.seconds * stretch
            speed_m_s = self._speed_m_s(frame)
            forward, bearing = self._forward(frame, speed_m_s > 0)
            direction = self._direction(frame, forward, stretch)
            self.withheld_m = self.withheld_m + speed_m_s * seconds * direction if speed_m_s else 0
            self.pause_s += frame.seconds
            if speed_m_s and (self.run_s >= GAIT.starting_s or self.pause_s <= GAIT.pause_s):
                displacement_m += self.withheld_m
                walked_m += max(abs(self.withheld_m), speed_m_s * seconds)
                self.withheld_m, self.pause_s = 0, 0
            rise_m = self._climb_m(frame)
            is_resting = frame.agitation < GAIT.resting and not rise_m
            self.rest_s = self.rest_s + frame.seconds if is_resting else 0
            idle_s += seconds if self.pause_s and not is_resting else 0
            turn += 0 if math.isnan(frame.turn) else frame.turn * stretch
            climb_m += rise_m
        if not any(frame.axes):
            bearing = Bearing.NONE if math.isnan(frame.turn) else Bearing.BY_TURNS
        east_ut, north_ut, up_ut = frame.field_ut
        return Movement(
            displacement_m,
            walked_m,
            self.withheld_m,
            direction,
            bearing,
            turn,
            climb_m,
            unseen_s,
            idle_s,
            is_resting,
            not math.isnan(frame.pressure_hpa),
            (math.hypot(east_ut, north_ut), up_ut),
            ([axis.imag for axis in frame.axes], frame.up),
        )

    def _speed_m_s(self, frame: Frame) -> float:
        """Zero unless the frame looks like steps."""
        is_steady = _dot(frame.up, self.up) >= GAIT.steady_cosine * _norm(frame.up) * _norm(self.up)
        is_alike = abs(frame.cadence_hz - self.cadence_hz) <= GAIT.cadence_change_hz
        self.up, self.cadence_hz = frame.up, frame.cadence_hz
        if not is_steady:  # The grip has changed, so the gait so far no longer says which way.
            self.gait, self.withheld_m = (0, 0, 0), 0
        share = _share_between(frame.bounce, *GAIT.bounce) * _share_between(
            frame.regularity, *GAIT.regularity
        )
        if not (share and GAIT.cadence_hz[0] <= frame.cadence_hz <= GAIT.cadence_hz[1]):
            self.run_s = 0
            return 0
        if frame.regularity < GAIT.starting_regularity:
            self.run_s = 0
        else:
            self.run_s = frame.seconds + self.run_s * (is_steady and is_alike)
        self.walked_s = min(self.walked_s + share * frame.seconds, GAIT.usual_s)
        learnt = share * frame.seconds / self.walked_s
        self.usual_bounce += learnt * (frame.bounce - self.usual_bounce)
        effort = (frame.bounce / self.usual_bounce) ** GAIT.effort
        speed_m_s = GAIT.speed_m_s * effort * self.usual_bounce**GAIT.vigour
        return float(share * min(speed_m_s, GAIT.fastest_m_s))

    def _forward(self, frame: Frame, is_stepping: bool) -> tuple[Vector, Bearing]:
        """The way of walking, in the phone's axes."""
        if is_stepping:
            kept, along_up = 1 - frame.seconds / GAIT.carrying_s, _dot(frame.gait, frame.up)
            self.gait = [
                kept * old + (new - along_up * up) / frame.bounce**2
                for old, new, up in zip(self.gait, frame.gait, frame.up, strict=True)
            ]
        x, y, z = frame.up
        reading = 0, z, -y  # Level, and square to the screen's width.
        # Within 30° of level across the screen, and neither face down nor upside down.
        faces_user = abs(x) < 0.5 and z > -0.25 and y > -0.5
        agreeing = GAIT.reading_cosine * _norm(self.gait) * _norm(reading)
        if faces_user and agreeing - _dot(self.gait, reading) < GAIT.disagreement:
            return reading, Bearing.BY_PHONE
        return self.gait, Bearing.BY_GAIT

    def _direction(self, frame: Frame, forward: Vector, stretch: float) -> complex:
        """A complementary filter. Its length is under 1 if the walker turned within the frame."""
        by_compass = sum(axis * along for axis, along in zip(frame.axes, forward, strict=True))
        if math.isnan(frame.turn):
            return _unit(by_compass) or 1
        if measured := _unit(by_compass * frame.swept.conjugate()):
            # Over 60° apart, the grip has changed or the gyroscope has lost count.
            agree = (measured * _unit(self.compass).conjugate()).real > 0.5
            self.compass = agree * (1 - frame.seconds / GAIT.compass_s) * self.compass + measured
        self.compass = self.compass or 1
        direction = _unit(self.compass) * frame.swept
        self.compass *= cmath.rect(1, frame.turn * stretch)
        return direction

    def _climb_m(self, frame: Frame) -> float:
        """Reported in parts too large to be noise, so that a level walk gives exactly 0."""
        if math.isnan(frame.pressure_hpa):
            return 0
        climb_m = (self.level_hpa - frame.pressure_hpa) * GAIT.metres_per_hpa
        if abs(climb_m) < GAIT.climbing_m:
            self.level_hpa += (frame.pressure_hpa - self.level_hpa) * frame.seconds / GAIT.weather_s
            return 0
        self.level_hpa = frame.pressure_hpa
        return 0 if math.isnan(climb_m) else climb_m


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _norm(a: Vector) -> float:
    return math.hypot(*a)


def _unit(direction: complex) -> complex:
    return direction / abs(direction) if direction else 0


def _share_between(value: float, zero_at: float, one_at: float) -> float:
    return min(max((value - zero_at) / (one_at - zero_at), 0), 1)
