"""Learning the plan's north, and its scale in strides, from the survey itself."""

import cmath
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from fingerpost.motion.dead_reckoning import Reckoner
from fingerpost.motion.frames import frames_of
from fingerpost.motion.movement import Bearing
from fingerpost.positioning.north import NorthEvidence
from fingerpost.radio.survey import Survey
from fingerpost.training.walks import Walk

_LEG_SCANS = 12  # About 12 m, beside which a waypoint's error is small.
_LABEL_VARIANCE_M2 = 4  # Waypoints are tapped a metre or two from where they are passed.
_USUAL_M = 20  # A stride counts as half proven after this far.
_STRIDES = (0.3, 3)  # Wider than walkers differ, since a plan's scale may be wrong too.
_ON_PLAN = {"east": 1, "north": 1j, "west": -1, "south": -1j}  # As the app names directions.


def north_of(survey: Survey, walks: Sequence[Walk]) -> dict[str, Any]:
    """The fields of `Fusion` that the walks, and the captures that face a known way, settle."""
    evidence, on_plan_m, by_steps_m = NorthEvidence(), 0.0, 0.0
    for walk in walks:
        motion = walk.motion
        for start in range(0, len(motion) - 1, _LEG_SCANS):
            leg = motion[start + 1 : start + 1 + _LEG_SCANS]
            by_compass = (leg["bearing"] >= Bearing.BY_GAIT) & (leg["unseen_s"] == 0)
            if by_compass.all() and (by_steps := complex(leg["displacement_m"].sum())):
                on_plan = complex(walk.point[start + len(leg)] - walk.point[start])
                evidence.add_leg(on_plan, by_steps, _LABEL_VARIANCE_M2)
                on_plan_m, by_steps_m = on_plan_m + abs(on_plan), by_steps_m + abs(by_steps)

    captures = {
        (place, _ON_PLAN[scan.label.direction]): scan.motion
        for place, scan in zip(survey.place.tolist(), survey.scans, strict=True)
        if scan.motion and scan.label and scan.label.direction in _ON_PLAN
    }
    for (_, facing), frames in zip(captures, frames_of(list(captures.values())), strict=True):
        if (held := Reckoner().advance(frames, math.inf)).bearing is Bearing.BY_PHONE:
            evidence.add_leg(facing, held.direction)

    if (north := evidence.north()) is None:
        return {}
    return {
        "east_deg": math.degrees(cmath.phase(north.turn)),
        "is_mirrored": north.is_mirrored,
        "stride": float(np.clip((on_plan_m + _USUAL_M) / (by_steps_m + _USUAL_M), *_STRIDES)),
    }
