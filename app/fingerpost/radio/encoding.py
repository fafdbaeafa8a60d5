"""The stored form of a scan's readings.

Version 1 is a byte that says so, and then `READING` records, each with its kind. Version 0 was the
records alone, so its length is a multiple of theirs, which no later version's may be. A scan with
no readings is no bytes in any version, so SQL can tell it by its length.
"""

import numpy as np

from fingerpost.errors import FingerpostError
from fingerpost.radio.readings import MAX_AGE_MS, READING, UNKNOWN_AGE_MS, Readings

_VERSION = b"\x01"


def encode_readings(readings: Readings) -> bytes:
    return _VERSION + readings.tobytes() if len(readings) else b""


def decode_readings(data: bytes) -> Readings:
    if len(data) % READING.itemsize == 0:
        return _from_version_0(data)
    if not data.startswith(_VERSION):
        raise FingerpostError("these readings were stored by a newer Fingerpost; upgrade")
    return np.frombuffer(data, READING, offset=len(_VERSION))


def _from_version_0(data: bytes) -> Readings:
    """It held Wi-Fi alone, and wrote 0 for an unknown age."""
    readings = np.frombuffer(bytearray(data), READING)
    age_ms = readings["age_ms"]
    readings["age_ms"] = np.where(age_ms, np.minimum(age_ms, MAX_AGE_MS), UNKNOWN_AGE_MS)
    return readings
