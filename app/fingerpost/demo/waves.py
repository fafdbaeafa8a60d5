"""Smooth noise that is a function of time, so that any second can be simulated on its own."""

import numpy as np

from fingerpost.demo.route import Floats

_WAVES = 12  # Enough that no one frequency stands out.


class Waves:
    """`axes` independent signals of rms 1, with frequencies between the two given."""

    def __init__(
        self, random: np.random.Generator, low_hz: float, high_hz: float, axes: int = 3
    ) -> None:
        self._rad_s = 2 * np.pi * random.uniform(low_hz, high_hz, (axes, _WAVES))
        self._phases = random.uniform(0, 2 * np.pi, (axes, _WAVES))

    def __call__(self, times_s: Floats) -> Floats:
        """(times, axes)"""
        angles = times_s[:, None, None] * self._rad_s + self._phases
        values: Floats = np.sin(angles).sum(axis=2) * np.sqrt(2 / _WAVES)
        return values
