"""Pedestrian dead reckoning: from one device's frames to how far it went, turned and climbed."""

import cmath
import math
import struct
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from fingerpost.motion.frames import Frame, Vector


@dataclass(frozen=True)
class Gait:
    """How people walk. Tuned values were chosen on the surveys of the three public walks."""

    cadence_hz: tuple[float, float] = (1.25, 3.3)  # Physical: from a stroll to a run.
    # Tuned: a frame counts as no steps below the first value, and fully above the second.
    bounce: tuple[float, float] = (0.25, 0.6)
    regularity: tuple[float, float] = (0.3, 0.5)
    # Tuned: speed = speed_m_s × (bounce ÷ the walker's usual)^effort × the usual^vigour. One person
    # bounces more when faster, but people differ threefold at one speed.
    speed_m_s: float = 0.97
    effort: float = 0.5
    vigour: float = 0.17
    usual_s: float = 20  # Tuned: the memory of the usual bounce.
    fastest_m_s: float = 2.5  # Physical: a jog.

    # Handling can pass for a step or two. Walking starts with frames that are clearly regular,
    # alike in cadence and steady in attitude, and what they covered is then counted too. Tuned.
    starting_s: float = 1.5
    starting_regularity: float = 0.55
    cadence_change_hz: float = 0.35
    steady_cosine: float = 0.96  # The tilt moves by under 16° from one frame to the next.
    pause_s: float = 3  # After a shorter pause, walking goes on at once.

    carrying_s: float = 12  # Tuned: the memory of which way the phone is carried.
    # Measured: in the hand, the gait's direction is within 40° of the truth on nine walks in ten,
    # and the top of the phone far nearer. So the gait wins only where it plainly disagrees.
    disagreement_cosine: float = 0.3
    compass_s: float = 12  # Tuned: the gyroscope is believed for this long, and then the compass.

    resting: float = 0.06  # Physical, in m/s²: above a sensor's noise, and below a hand's tremor.
    metres_per_hpa: float = 8.4  # Physical: air near sea level.
    weather_s: float = 40  # Weather changes the pressure far more slowly than stairs do.
    climbing_m: float = 0.9  # Measured: three times the barometer's wander on one floor.


GAIT = Gait()
_COASTING_S = 1.5  # A walker is taken to go on through a gap in the samples up to this long.
_RESTING_GAP_S = 60  # The app reports a phone at rest more often than this.


class Movement(NamedTuple):
    """Of one device, since its last scan. Vectors are east + i × north."""

    displacement_m: complex = 0
    walked_m: float = 0
    direction: complex = 0  # Of the last steps, or else of the phone. Zero if it is not known.
    turn: float = 0  # Anticlockwise, in radians.
    climb_m: float = 0
    unseen_s: float = 0  # With no samples to go by.
    idle_s: float = 0  # With no steps, yet not at rest: standing, being handled or riding.
    is_resting: bool = False
    is_oriented: bool = False  # Otherwise the direction may be off by any fixed angle.
    has_barometer: bool = False
    field_ut: Vector = (math.nan,) * 3  # These three are of the last frame.
    axes: Sequence[complex] = (0, 0, 0)
    up: Vector = (0, 0, 1)


@dataclass(slots=True)
class Reckoner:
    """What one device's earlier frames say of its next."""

    run_s: float = 0  # How long it has been stepping.
    pause_s: float = math.inf  # Since it last walked.
    rest_s: float = 0
    cadence_hz: float = 0
    usual_bounce: float = 0
    walked_s: float = 0
    level_hpa: float = math.nan  # The pressure at the height last reported.
    withheld_m: complex = 0  # Covered by steps that are not yet confirmed.
    compass: complex = 0  # The running mean of the direction, turned by the gyroscope since.
    up: Vector = field(default=(0, 0, 0))
    gait: Vector = field(default=(0, 0, 0))

    def to_bytes(self) -> bytes:
        return _STORED.pack(
            *(self.run_s, self.pause_s, self.rest_s, self.cadence_hz, self.usual_bounce),
            *(self.walked_s, self.level_hpa, self.withheld_m.real, self.withheld_m.imag),
            *(self.compass.real, self.compass.imag, *self.up, *self.gait),
        )

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        if len(stored) != _STORED.size:
            return cls()
        v = _STORED.unpack(stored)
        return cls(*v[:7], complex(*v[7:9]), complex(*v[9:11]), v[11:14], v[14:])  # type: ignore

    def advance(self, frames: Sequence[Frame], elapsed_s: float) -> Movement:
        """`elapsed_s` is the time since the device's last scan, which the frames should cover."""
        covered_s = sum(frame.seconds for frame in frames)
        gap_s = elapsed_s - covered_s
        if gap_s > _COASTING_S:
            rested = self.rest_s > 0 and gap_s < _RESTING_GAP_S
            self.run_s, self.pause_s, self.withheld_m, self.compass = 0, math.inf, 0, 0
            unseen_s, stretch = 0 if rested else gap_s, 1.0
        elif frames:  # Samples that an earlier scan had too must not count twice.
            unseen_s, stretch = 0, elapsed_s / covered_s
        if not frames:
            self.rest_s = 0
            return Movement(unseen_s=elapsed_s)

        displacement_m, walked_m, turn, climb_m, idle_s = 0j, 0.0, 0.0, 0.0, 0.0
        for frame in frames:
            seconds = frame.seconds * stretch
            speed_m_s = self._speed_m_s(frame)
            forward, is_in_hand = self._forward(frame, speed_m_s > 0)
            direction = self._direction(frame, forward, stretch)
            self.withheld_m = self.withheld_m + speed_m_s * seconds * direction if speed_m_s else 0
            self.pause_s += seconds
            if speed_m_s and (self.run_s >= GAIT.starting_s or self.pause_s <= GAIT.pause_s):
                displacement_m += self.withheld_m
                walked_m += max(abs(self.withheld_m), speed_m_s * seconds)
                self.withheld_m, self.pause_s = 0, 0
            self.rest_s = self.rest_s + seconds if frame.agitation < GAIT.resting else 0
            idle_s += seconds if self.pause_s and not self.rest_s else 0
            turn += 0 if math.isnan(frame.turn) else frame.turn * stretch
            climb_m += self._climb_m(frame)
        return Movement(
            displacement_m,
            walked_m,
            direction,
            turn,
            climb_m,
            unseen_s,
            idle_s,
            self.rest_s > 0,
            is_in_hand and any(frame.axes),
            not math.isnan(frame.pressure_hpa),
            frame.field_ut,
            frame.axes,
            frame.up,
        )

    def _speed_m_s(self, frame: Frame) -> float:
        """Zero unless the frame looks like steps."""
        is_steady = _dot(frame.up, self.up) >= GAIT.steady_cosine * _norm(frame.up) * _norm(self.up)
        is_alike = abs(frame.cadence_hz - self.cadence_hz) <= GAIT.cadence_change_hz
        self.up, self.cadence_hz = frame.up, frame.cadence_hz
        share = _ramp(frame.bounce, *GAIT.bounce) * _ramp(frame.regularity, *GAIT.regularity)
        if not (share and GAIT.cadence_hz[0] <= frame.cadence_hz <= GAIT.cadence_hz[1]):
            self.run_s = 0
            return 0
        if frame.regularity < GAIT.starting_regularity:
            self.run_s = 0
        elif is_steady and is_alike:
            self.run_s += frame.seconds
        else:
            self.run_s, self.withheld_m = frame.seconds, 0
        self.walked_s = min(self.walked_s + share * frame.seconds, GAIT.usual_s)
        self.usual_bounce += (
            (frame.bounce - self.usual_bounce) * share * frame.seconds / self.walked_s
        )
        effort = (frame.bounce / self.usual_bounce) ** GAIT.effort
        speed_m_s = GAIT.speed_m_s * effort * self.usual_bounce**GAIT.vigour
        return float(share * min(speed_m_s, GAIT.fastest_m_s))

    def _forward(self, frame: Frame, is_stepping: bool) -> tuple[Vector, bool]:
        """The way of walking in the phone's axes, and whether it is held to be read."""
        x, y, z = frame.up
        if is_stepping:
            # A change of tilt is a change of grip, after which the old gait says little.
            kept = 1 - frame.seconds / GAIT.carrying_s
            along_up = _dot(frame.gait, frame.up)
            scale = 1 / frame.bounce**2
            self.gait = [
                kept * old + scale * (new - along_up * up)
                for old, new, up in zip(self.gait, frame.gait, frame.up, strict=True)
            ]
        reading = 0, z, -y  # Level, and square to the screen's width.
        faces_user = abs(x) < 0.5 and z > -0.25 and y > -0.5
        strength = _norm(self.gait)
        against = GAIT.disagreement_cosine * strength * _norm(reading) - _dot(self.gait, reading)
        if not strength or (faces_user and against < _SURE):
            return reading, faces_user
        return self.gait, False

    def _direction(self, frame: Frame, forward: Vector, stretch: float) -> complex:
        """A complementary filter. Its length is under 1 if the walker turned within the frame."""
        by_compass = sum(axis * along for axis, along in zip(frame.axes, forward, strict=True))
        if math.isnan(frame.turn):
            return _unit(by_compass) or 1
        measured = _unit(by_compass * frame.swept.conjugate())
        if measured:
            # Far apart, it is the phone that has been turned or the gyroscope that has lost count.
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


_SURE = 0.4
_STORED = struct.Struct("<17d")


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _norm(a: Vector) -> float:
    return math.hypot(*a)


def _unit(direction: complex) -> complex:
    return direction / abs(direction) if direction else 0


def _ramp(value: float, zero_at: float, one_at: float) -> float:
    return min(max((value - zero_at) / (one_at - zero_at), 0), 1)
