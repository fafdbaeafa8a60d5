"""The samples of a phone's motion sensors that come with one scan."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

# C-contiguous, of shape (rows, 1 + values). Column 0 is the age in ms before the scan's time.
Rows = NDArray[np.float32]


@dataclass(slots=True, eq=False)
class Samples:
    """In the phone's axes, oldest first, finite and possible. An absent sensor has no rows."""

    accelerometer: Rows  # x, y, z in m/s², with gravity
    gyroscope: Rows  # x, y, z in rad/s
    magnetometer: Rows  # x, y, z in µT, calibrated
    rotation: Rows  # A unit quaternion x, y, z, w, from the phone's axes to east, north and up
    pressure: Rows  # hPa
