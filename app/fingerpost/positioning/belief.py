"""Where each of some walking devices may be, as weighted particles."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning.anchors import softmax

Indices = NDArray[np.intp]
Table = NDArray[np.float32]
Vectors = NDArray[np.complex64]

# Measured: 128 are about as accurate as 768. This many fill one page of SQLite with their track.
PARTICLES = 184

# Half precision resolves 3 cm at 60 m from a cell, which is far finer than a step's noise.
_STORED = np.dtype(
    [
        ("cell", "<u2", PARTICLES),
        ("values", "<f2", (PARTICLES, 8)),
        ("bias_covariance", "<f4", (3, 3)),
    ]
)
_LEAST_LOG = -60  # A weight that can no longer matter.


@dataclass(slots=True)
class Belief:
    """Arrays are (devices, PARTICLES), unless they say otherwise."""

    cell: Indices  # An output of the network, near the particle and on its floor.
    offset_m: Vectors  # From that cell.
    # Turns and scales a step by the compass into one on the plan. So it holds north, and the
    # errors of this phone's compass and of this walker's stride.
    gain: Vectors
    logs: Table  # Log weights, up to a constant for each device.
    bias_ut: Table  # The magnetometer's, along each of the phone's three axes.
    bias_covariance: Table  # (devices, 3, 3). It does not depend on where a particle went.

    @classmethod
    def from_bytes(cls, stored: Sequence[bytes]) -> Self:
        """An empty entry gives a device whose particles are still to be drawn."""
        joined = b"".join([each or bytes(_STORED.itemsize) for each in stored])
        records = np.frombuffer(joined, _STORED)
        values = records["values"].astype(np.float32)
        vectors = values.view(np.complex64)
        return cls(
            records["cell"].astype(np.intp),
            vectors[..., 0].copy(),
            vectors[..., 1].copy(),
            values[..., 4].copy(),
            values[..., 5:].copy(),
            records["bias_covariance"].copy(),
        )

    def to_bytes(self) -> list[bytes]:
        values = np.empty((*self.logs.shape, 8), np.float32)
        vectors = values.view(np.complex64)
        vectors[..., 0], vectors[..., 1] = self.offset_m, self.gain
        values[..., 4] = np.maximum(self.logs - self.logs.max(axis=1, keepdims=True), _LEAST_LOG)
        values[..., 5:] = self.bias_ut
        records = np.empty(len(values), _STORED)
        records["cell"], records["values"] = self.cell, values
        records["bias_covariance"] = self.bias_covariance
        stored: list[bytes] = records.view(f"V{_STORED.itemsize}").tolist()
        return stored

    def keep(self, devices: Indices, particles: Indices) -> None:
        """Make those devices' particles copies of these ones of their own, equally weighted."""
        flat = particles + PARTICLES * devices[:, None]
        for values in self.cell, self.offset_m, self.gain:
            values[devices] = values.take(flat)
        self.bias_ut[devices] = self.bias_ut.reshape(-1, 3).take(flat, axis=0)
        self.logs[devices] = 0


def resampled(logs: Table) -> Indices:
    """Systematic resampling: for each row, PARTICLES of its columns, evenly spaced by weight."""
    devices, columns = logs.shape
    ends = np.zeros((devices, columns + 1), np.intp)
    ends[:, 1:] = softmax(logs).cumsum(axis=1) * PARTICLES + 0.5
    copies = ends[:, 1:] - ends[:, :-1]
    chosen: Indices = np.arange(logs.size).repeat(copies.ravel()) % columns
    return chosen.reshape(devices, PARTICLES)
