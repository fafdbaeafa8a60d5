"""How much the radio has changed between a device's scans, which says whether it has moved."""

import numpy as np
from numpy.typing import NDArray

from fingerpost.radio.readings import Heard
from fingerpost.radiomap.likelihood import strength_db

Sketches = NDArray[np.uint8]

_SKETCH_BITS = 6  # Enough slots for the APs that matter, in a few bytes of each device's track.
SKETCH_SLOTS = 2**_SKETCH_BITS
_MIXER = np.uint64(0x9E3779B97F4A7C15)  # 2⁶⁴ ÷ the golden ratio, for Fibonacci hashing.
_SWEEP_MS = 2500  # Older readings than the newest by this may be repeats, which never change.
_LARGEST_DB = 12  # So that one wild reading does not pass for a move.
_UNRELATED_DB = 8  # Measured: the change between scans of different places.


def sketches(heard: Heard, newest_ms: NDArray[np.float32]) -> Sketches:
    """Each scan in a few bytes: the strongest level among the APs that hash to each slot."""
    slot = ((heard.bssid.view(np.uint64) * _MIXER) >> np.uint64(64 - _SKETCH_BITS)).view(np.intp)
    levels = np.zeros(heard.scans << _SKETCH_BITS, np.uint8)
    strength = strength_db(heard.rssi).astype(np.uint8)
    strength[heard.age_ms > newest_ms[heard.scan] + _SWEEP_MS] = 0
    np.maximum.at(levels, (heard.scan << _SKETCH_BITS) + slot, strength)
    return levels.reshape(heard.scans, SKETCH_SLOTS)


def change_db(before: Sketches, after: Sketches) -> NDArray[np.float64]:
    """The mean change over the slots in both sketches; large when they share few."""
    low, high = np.minimum(before, after), np.maximum(before, after)
    shared = low > 0
    total_db = (np.minimum(high - low, _LARGEST_DB) * shared).sum(axis=1)
    mean_db: NDArray[np.float64] = (total_db + _UNRELATED_DB) / (shared.sum(axis=1) + 1)
    return mean_db


def ramp(value: NDArray[np.float64], one_at: float, zero_at: float) -> NDArray[np.float64]:
    return np.minimum(np.maximum((value - zero_at) / (one_at - zero_at), 0), 1)
