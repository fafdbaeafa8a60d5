"""Samples cut into frames of about a second, and what can be measured in each frame alone.

Horizontal vectors are complex numbers, east + i × north.
"""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fingerpost.motion.samples import Rows, Samples

Table = NDArray[np.float32]
Vector = Sequence[float]  # x, y and z in the phone's axes.

_POINTS = 24  # To a frame. Steps come at under 4 Hz, so this loses nothing of them.
_SHORTEST_S = 0.6  # A shorter window holds less than one step.
_LOWEST_RATE_HZ = 8  # Twice the fastest steps, with a little room below the documented 10.
_CYCLES = np.arange(0.5, 5, 0.1)  # In a frame. The grid is finer than a frame can resolve.
_POSITIONS = ((np.arange(_POINTS) + 0.5) / _POINTS).astype(np.float32)
_APART_MS = 1e6  # Between scans on the one time axis that they share; more than any sample's age.


class Frame(NamedTuple):
    seconds: float
    agitation: float  # The deviation of the acceleration in all axes, in m/s².
    # The sinusoid that best fits the vertical acceleration: its frequency, its root mean square in
    # m/s², and its share of the variance.
    cadence_hz: float
    bounce: float
    regularity: float
    gait: Vector  # Points along the walk, by the acceleration that leads the bounce.
    up: Vector
    axes: Sequence[complex]  # Where the phone's x, y and z point. Zero with no compass.
    turn: float  # Anticlockwise, in radians. NaN with no gyroscope.
    swept: complex  # The mean direction during the frame, relative to that at its start.
    field_ut: Vector  # The magnetic field to the east, north and up. NaN if it is not known.
    pressure_hpa: float  # NaN with no barometer.


def frames_of(batch: Sequence[Samples]) -> list[list[Frame]]:
    """Each scan's frames, oldest first. There are none without enough of the accelerometer."""
    spans_ms = [_span_ms(samples.accelerometer) for samples in batch]
    counts = [max(1, round(span / 1000)) if span else 0 for span in spans_ms]
    usable = [samples for samples, count in zip(batch, counts, strict=True) if count]
    if not usable:
        return [[] for _ in batch]
    scan, oldest_ms, length_ms = np.array(
        [
            (number, samples.accelerometer[-1, 0] + span * (1 - frame / count), span / count)
            for number, (samples, span, count) in enumerate(
                each for each in zip(batch, spans_ms, counts, strict=True) if each[2]
            )
            for frame in range(count)
        ]
    ).T
    ages_ms = oldest_ms[:, None] - length_ms[:, None] * _POSITIONS
    frames = iter(_measured(usable, scan.astype(np.intp), ages_ms, length_ms / 1000))
    return [list(islice(frames, count)) for count in counts]


def _span_ms(rows: Rows) -> float:
    span_ms = float(rows[0, 0] - rows[-1, 0]) if len(rows) else 0
    return span_ms if 1000 * _SHORTEST_S <= span_ms <= 1000 * len(rows) / _LOWEST_RATE_HZ else 0


def _measured(
    batch: list[Samples],
    scan: NDArray[np.intp],
    ages_ms: NDArray[np.float64],
    seconds: NDArray[np.float64],
) -> list[Frame]:
    acceleration = _resampled([s.accelerometer for s in batch], scan, ages_ms)
    spin = _resampled([s.gyroscope for s in batch], scan, ages_ms)
    field = _resampled([s.magnetometer for s in batch], scan, ages_ms)
    pressure = _resampled([s.pressure for s in batch], scan, ages_ms)
    attitude = _matrices(_resampled([s.rotation for s in batch], scan, ages_ms, blend=False))
    if (lacking := np.isnan(attitude[:, 0, 0, 0])).any():
        attitude[lacking] = _by_compass(_mean(acceleration[lacking]), _mean(field[lacking]))

    up = attitude[:, :, 2]
    vertical = np.einsum("fpi,fpi->fp", up, acceleration)
    vertical -= vertical.mean(axis=1, keepdims=True)
    waves = (vertical @ _WAVES).reshape(len(scan), -1, 2)
    power = np.einsum("fck,fck->fc", waves, waves)
    best = power.argmax(axis=1)
    frame = np.arange(len(best))
    # Forward acceleration peaks a quarter of a step before the vertical does.
    leading = (waves[frame, best, None] @ _LEADING[best]) / _POINTS
    acceleration -= _mean(acceleration)[:, None]

    yaw = np.einsum("fpi,fpi->fp", up, spin).cumsum(axis=1)
    yaw *= (seconds / _POINTS).astype(np.float32)[:, None]
    mean_attitude = _mean(attitude.reshape(-1, _POINTS, 9)).reshape(-1, 3, 3)
    columns = (
        seconds,
        np.sqrt(np.einsum("fpi,fpi->f", acceleration, acceleration) / _POINTS),
        _CYCLES[best] / seconds,
        np.sqrt(power[frame, best] / _POINTS),
        power[frame, best] / (np.vecdot(vertical, vertical) + 1e-9),
        (leading @ acceleration)[:, 0],
        mean_attitude[:, 2],
        np.nan_to_num(mean_attitude[:, 0] + 1j * mean_attitude[:, 1]),
        yaw[:, -1],
        np.cos(yaw).mean(axis=1) + 1j * np.sin(yaw).mean(axis=1),
        _mean(np.einsum("fpij,fpj->fpi", attitude, field)),
        _mean(pressure)[:, 0],
    )
    return list(map(Frame, *(column.tolist() for column in columns)))


def _resampled(
    sensor: list[Rows], scan: NDArray[np.intp], ages_ms: NDArray[np.float64], blend: bool = True
) -> Table:
    """(frames, points, values), NaN for a scan that lacks the sensor.

    A quaternion may change its sign between samples, so it takes the nearest and does not `blend`.
    """
    counts = np.fromiter(map(len, sensor), np.intp, len(sensor))
    rows = np.concatenate(sensor)
    if not len(rows):
        return np.full((*ages_ms.shape, rows.shape[1] - 1), np.nan, np.float32)
    clock_ms = np.arange(len(sensor)).repeat(counts) * _APART_MS - rows[:, 0]
    at = np.interp(scan[:, None] * _APART_MS - ages_ms, clock_ms, np.arange(len(rows)))
    last = (counts.cumsum() - 1)[scan, None]
    at = np.minimum(np.maximum(at, last + 1 - counts[scan, None]), last)
    before = (at if blend else at + 0.5).astype(np.intp)
    values: Table = rows.take(before, axis=0)
    if blend:
        after = rows.take(before + 1, axis=0, mode="clip")
        values += (at - before).astype(np.float32)[..., None] * (after - values)
    values[counts[scan] == 0] = np.nan
    return values[..., 1:]


def _mean(table: Table) -> Table:
    """Over a frame's points. A product is several times faster than `mean` on a middle axis."""
    mean: Table = np.full(_POINTS, 1 / _POINTS, np.float32) @ table
    return mean


def _matrices(quaternions: Table) -> Table:
    """(frames, points, 3, 3), whose rows are east, north and up in the phone's axes."""
    x, y, z, w = np.moveaxis(quaternions, -1, 0) * np.float32(2**0.5)
    xx, yy, zz, xy, xz, yz, wx, wy, wz = (
        *(x * x, y * y, z * z),
        *(x * y, x * z, y * z),
        *(w * x, w * y, w * z),
    )
    east = 1 - yy - zz, xy - wz, xz + wy
    north = xy + wz, 1 - xx - zz, yz - wx
    up = xz - wy, yz + wx, 1 - xx - yy
    return np.stack([*east, *north, *up], axis=-1).reshape(*x.shape, 3, 3)


def _by_compass(gravity: Table, field: Table) -> Table:
    """One attitude for a whole frame, for a phone with no rotation vector."""
    up = gravity / (np.linalg.norm(gravity, axis=1, keepdims=True) + 1e-9)
    east = np.cross(field, up)
    east /= np.linalg.norm(east, axis=1, keepdims=True) + 1e-9
    return np.stack([east, np.cross(up, east), up], axis=1)[:, None]


def _sinusoids() -> tuple[Table, Table]:
    """For each frequency, two orthonormal waves with no mean; and both a quarter cycle earlier."""
    phases = 2 * np.pi * _CYCLES[:, None] * (_POSITIONS - 0.5)
    waves = np.stack([np.cos(phases), np.sin(phases)], axis=1)
    leading = np.stack([-np.sin(phases), np.cos(phases)], axis=1)
    waves -= waves.mean(axis=2, keepdims=True)
    lengths = np.linalg.norm(waves, axis=2, keepdims=True)
    by_point = (waves / lengths).reshape(-1, _POINTS).T
    return by_point.astype(np.float32), (leading / lengths).astype(np.float32)


_WAVES, _LEADING = _sinusoids()
