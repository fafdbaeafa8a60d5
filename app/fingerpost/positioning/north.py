"""Which way north lies on the plan, learnt from directions that are known both ways."""

import cmath
import math
from dataclasses import dataclass, field
from typing import NamedTuple

from fingerpost.positioning.track import Records

# Weights are precisions: one over the variance of an angle in radians.
_KNOWN = 8  # North is then within about 20°, which the filter can correct.
_AGREEMENT = 0.6  # Of the weight. Unrelated directions add up to far less.
_MIRRORED_BY = 12  # Few plans are mirrored, and walks along one line fit both ways.
_COMPASS_VARIANCE = 0.2**2  # Measured: a walk's own compass error is about 11°.
SHORTEST_LEG_M = 12  # Over twice the error of a fix, so that its direction means something.
_MEMORY = 2000  # About 150 legs, so that a plan that is redrawn is learnt again.


class North(NamedTuple):
    """A step on the plan is `turn` × (east + i × north), or × its conjugate if `is_mirrored`."""

    turn: complex
    is_mirrored: bool = False


@dataclass(slots=True)
class NorthEvidence:
    """Weighted sums of the turns that single legs imply, for a plain plan and a mirrored one."""

    plain: complex = 0
    mirrored: complex = 0
    weight: float = 0

    @classmethod
    def of_georeference(cls, turn_deg: float) -> "NorthEvidence":
        """It gives true north, which may be 10° or more from a compass's."""
        weight = 1 / _COMPASS_VARIANCE
        return cls(cmath.rect(weight, -math.radians(turn_deg)), 0, weight)

    def add_leg(self, on_plan: complex, by_compass: complex, variance_m2: float = 0) -> None:
        """`variance_m2` is that of the leg on the plan, across its direction."""
        if lengths := abs(on_plan) * abs(by_compass):
            weight = 1 / (_COMPASS_VARIANCE + variance_m2 / lengths)
            self.plain += weight * on_plan * by_compass.conjugate() / lengths
            self.mirrored += weight * on_plan * by_compass / lengths
            self.weight += weight

    def __add__(self, other: "NorthEvidence") -> "NorthEvidence":
        weight = self.weight + other.weight
        kept = _MEMORY / max(weight, _MEMORY)
        plain, mirrored = self.plain + other.plain, self.mirrored + other.mirrored
        return NorthEvidence(kept * plain, kept * mirrored, kept * weight)

    def north(self) -> North | None:
        is_mirrored = abs(self.mirrored) > abs(self.plain) + _MIRRORED_BY
        total = self.mirrored if is_mirrored else self.plain
        if abs(total) < max(_KNOWN, _AGREEMENT * self.weight):
            return None
        return North(total / abs(total), is_mirrored)


@dataclass(slots=True)
class NorthLearner:
    """Learns north from tracked devices: the way between two Wi-Fi fixes, against the steps."""

    earlier: NorthEvidence = field(default_factory=NorthEvidence)
    learnt: NorthEvidence = field(default_factory=NorthEvidence)

    def north(self) -> North | None:
        return (self.earlier + self.learnt).north()

    def end_leg(self, tracks: Records, device: int, point: complex, variance_m2: float) -> None:
        """At a Wi-Fi fix. A leg that is still too short goes on."""
        track = tracks[device]
        if track["leg_variance"]:
            if abs(track["leg_m"]) < SHORTEST_LEG_M:
                return
            on_plan, variance = point - track["leg_start"], variance_m2 + track["leg_variance"]
            self.learnt.add_leg(complex(on_plan), complex(track["leg_m"]), float(variance))
        track["leg_start"], track["leg_m"], track["leg_variance"] = point, 0, variance_m2
