"""The samples of a phone's motion sensors that come with one scan: checked, shown and stored."""

import math
import struct
from dataclasses import dataclass
from itertools import accumulate, starmap
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fingerpost.errors import FingerpostError

# C-contiguous, of shape (rows, 1 + values). Column 0 is the age in ms before the scan's time.
Rows = NDArray[np.float32]

OLDEST_MS = 60_000  # Twice the wait between a throttled phone's sweeps.
NEWEST_MS = -1000  # Sensors keep their own clock, which may run a little ahead of the scan's.
MAX_ROWS = 6000  # A minute at 100 Hz.


@dataclass(slots=True, eq=False)
class Samples:
    """In the phone's axes, oldest first, finite and possible. An absent sensor has no rows."""

    accelerometer: Rows  # x, y, z in m/s², with gravity
    gyroscope: Rows  # x, y, z in rad/s
    magnetometer: Rows  # x, y, z in µT, calibrated
    rotation: Rows  # A unit quaternion x, y, z, w, from the phone's axes to east, north and up
    pressure: Rows  # hPa


class _Sensor(NamedTuple):
    """A sample is possible if its length, as a vector, is from `least` to `most`."""

    name: str
    values: int
    least: float
    most: float


_SENSORS = (
    _Sensor("accelerometer", 3, 0, 550),  # The best chips read 32 g on each axis.
    _Sensor("gyroscope", 3, 0, 120),  # And 4,000° a second.
    _Sensor("magnetometer", 3, 0.01, 8500),  # And 4,900 µT. All zeros mean "no value".
    _Sensor("rotation", 4, 0.95, 1.05),  # 1, but for rounding.
    _Sensor("pressure", 1, 250, 1300),  # From above Everest to the bottom of a deep mine.
)
SENSORS = tuple(sensor.name for sensor in _SENSORS)

# Every sensor's rows are padded to one width and checked as one table, since each NumPy call
# costs more than its work on so few rows.
_WIDTH = 5
_ROW_BYTES = 8 * _WIDTH
_PADDED = [struct.Struct(f"={1 + s.values}d{8 * (_WIDTH - 1 - s.values)}x") for s in _SENSORS]
_LIMITS = np.array([(n, sensor.least, sensor.most) for n, sensor in enumerate(_SENSORS)]).T.copy()
_UNPACKABLE = (struct.error, TypeError, ValueError, OverflowError)

_VERSION = 1
_HEADER = struct.Struct(f"<B{len(_SENSORS)}H")  # The version, and each sensor's number of rows.


def read_motion(given: object) -> Samples | None:
    """The usable rows of a scan's `motion`, as JSON gave it; None if there are none."""
    if not isinstance(given, dict):
        return None
    packed = [_packed(given.get(s.name), s, row) for s, row in zip(_SENSORS, _PADDED, strict=True)]
    counts = [len(rows) // _ROW_BYTES for rows in packed]
    table = np.frombuffer(b"".join(packed)).reshape(-1, _WIDTH)
    limits, age_ms, values = _LIMITS.repeat(counts, axis=1), table[:, 0], table[:, 1:]
    sensor = limits[0]
    length = np.sqrt(np.einsum("ij,ij->i", values, values))
    pressures = slice(len(table) - counts[-1], None)
    length[pressures] = values[pressures, 0]  # With its sign.
    usable = (length >= limits[1]) & (length <= limits[2])  # NaN fails too.
    usable &= (age_ms >= NEWEST_MS) & (age_ms <= OLDEST_MS)
    unordered = (age_ms[1:] > age_ms[:-1]) & (sensor[1:] == sensor[:-1])
    if np.count_nonzero(usable) < len(table) or np.count_nonzero(unordered):
        kept = np.flatnonzero(usable)
        table = table[kept[np.lexsort((-age_ms[kept], sensor[kept]))]]
        counts = np.bincount(sensor[kept].astype(int), minlength=len(_SENSORS)).tolist()
    if not len(table):
        return None
    return Samples(
        *[
            table[end - min(count, MAX_ROWS) : end, : 1 + s.values].astype(np.float32)
            for s, count, end in zip(_SENSORS, counts, accumulate(counts), strict=True)
        ]
    )


def _packed(rows: object, sensor: _Sensor, padded: struct.Struct) -> bytes:
    """The rows that have the right number of numbers."""
    if not isinstance(rows, list):
        return b""
    try:
        return b"".join(starmap(padded.pack, rows))
    except _UNPACKABLE:
        return b"".join([_packed_row(row, sensor, padded) for row in rows])


def _packed_row(row: Any, sensor: _Sensor, padded: struct.Struct) -> bytes:
    if not isinstance(row, list):
        return b""
    try:
        row = list(map(float, row))  # Numbers may come in quotes, as a reading's may.
        if sensor.name == "rotation" and len(row) == 4:  # Before Android 4.3, w was left out.
            return padded.pack(*row, math.sqrt(max(1 - math.hypot(*row[1:]) ** 2, 0)))
        if sensor.name == "rotation" and len(row) == 6:  # Android adds the heading's accuracy.
            return padded.pack(*row[:5])
        return padded.pack(*row)
    except _UNPACKABLE:
        return b""


def motion_fields(samples: Samples) -> dict[str, list[list[float]]]:
    """As `read_motion` takes it, with 9.9 where widening would give 9.899999618530273."""
    return {
        name: [[int(age) if age.is_integer() else age, *values] for age, *values in shortest]
        for name in SENSORS
        if (shortest := getattr(samples, name).astype(str).astype(float).tolist())
    }


def encode_motion(samples: Samples) -> bytes:
    """A header, and then each sensor's rows as they are. Noise does not compress."""
    tables: list[Rows] = [getattr(samples, name) for name in SENSORS]
    header = _HEADER.pack(_VERSION, *map(len, tables))
    return header + b"".join([rows.astype("<f4").tobytes() for rows in tables])


def decode_motion(data: bytes) -> Samples:
    if data[0] != _VERSION:
        raise FingerpostError("this motion was stored by a newer Fingerpost; upgrade")
    numbers = np.frombuffer(data, "<f4", offset=_HEADER.size).astype(np.float32)
    tables, start = [], 0
    for sensor, count in zip(_SENSORS, _HEADER.unpack_from(data)[1:], strict=True):
        end = start + count * (1 + sensor.values)
        tables.append(numbers[start:end].reshape(count, 1 + sensor.values))
        start = end
    return Samples(*tables)
