"""How a device moved between two scans. Horizontal vectors are east + i × north."""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Bearing(IntEnum):
    """What a direction rests on, from the worst to the best."""

    NONE = 0  # Only the length of the steps is known.
    BY_TURNS = 1  # A gyroscope with no compass: all directions are off by one unknown angle.
    BY_GAIT = 2  # A compass, in a pocket or on its side.
    BY_PHONE = 3  # A compass, in a phone that is held to be read.


class Movement(NamedTuple):
    displacement_m: complex = 0
    walked_m: float = 0
    withheld_m: complex = 0  # By steps so far unconfirmed. A later displacement may include it.
    direction: complex = 0  # That the walker faces. Zero if it is not known.
    bearing: Bearing = Bearing.NONE
    turn: float = 0  # Anticlockwise, in radians.
    climb_m: float = 0
    unseen_s: float = 0  # With no samples to go by.
    idle_s: float = 0  # With no steps, yet not at rest: standing, being handled or riding.
    is_resting: bool = False
    has_barometer: bool = False
    # The magnetic field in the last second, horizontal and upward, and those two directions in
    # the phone's axes. NaN with no magnetometer.
    field_ut: Sequence[float] = (math.nan, math.nan)
    field_axes: Sequence[Sequence[float]] = ((0, 0, 0), (0, 0, 0))


Movements = NDArray[np.void]
_TYPES = "c8", "f4", "c8", "c8", "u1", "f4", "f4", "f4", "f4", "?", "?", "2f4", "(2,3)f4"
_MOVEMENT = np.dtype(list(zip(Movement._fields, _TYPES, strict=True)), align=True)


def tabulated(movements: Sequence[Movement]) -> Movements:
    """A record array with the same fields."""
    return np.array(movements, _MOVEMENT)
