"""A scan's raw readings, and the rules that leave bad ones out of a fix."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

# Stored as it is, so a change needs a new version in `encoding`. An unknown frequency is 0.
# `bssid` holds the address in its low 48 bits and the kind's number above them, so one address
# under two kinds is two sources. Wi-Fi, the only kind so far, is number 0.
READING = np.dtype([("bssid", "<i8"), ("rssi", "<f4"), ("frequency", "<u2"), ("age_ms", "<u4")])
MAX_FREQUENCY_MHZ = 2**16 - 1
UNKNOWN_AGE_MS = 2**32 - 1  # Above every real age, so it is never the freshest.
MAX_AGE_MS = UNKNOWN_AGE_MS - 1
MAX_READINGS = 2000
WIFI = "wifi"

Readings = NDArray[np.void]

WEAKEST_DBM = -120.0  # Drivers report 0, or -127 and below, for "no value".
STALE_AFTER_MS = 10_000  # A sweep that listens on every 5 and 6 GHz channel takes up to about 9 s.
_HIDDEN_BSSID = 0x02_00_00_00_00_00  # What Android reports in place of an address it withholds.
_BROADCAST_BSSID = 0xFF_FF_FF_FF_FF_FF


def make_readings(rows: Iterable[tuple[int, float, float, float]]) -> Readings:
    """Rows are (bssid, dBm, MHz, age in ms)."""
    return np.fromiter(rows, READING)


def stored_age_ms(age_ms: float | None) -> int:
    """A negative age comes from a faulty clock, so it says no more than a missing one."""
    if age_ms is None or not age_ms >= 0:
        return UNKNOWN_AGE_MS
    return round(age_ms) if age_ms < MAX_AGE_MS else MAX_AGE_MS


def newest_age_ms(readings: Readings) -> int:
    """0 if no reading's age is known."""
    newest_ms = int(readings["age_ms"].min(initial=UNKNOWN_AGE_MS))
    return 0 if newest_ms == UNKNOWN_AGE_MS else newest_ms


def has_opted_out(ssid: str) -> bool:
    """Whether a network's name says that its owner does not want it used for positioning."""
    return ssid.rstrip().endswith("_nomap")


@dataclass(frozen=True, slots=True)
class Heard:
    """The usable readings of `scans` scans, ordered by scan and then by BSSID."""

    scans: int
    scan: NDArray[np.intp]
    bssid: NDArray[np.int64]
    rssi: NDArray[np.float32]
    age_ms: NDArray[np.float32]  # Before its scan's time. NaN where it is unknown.

    def counts(self) -> NDArray[np.intp]:
        """How many APs each scan heard."""
        return np.bincount(self.scan, minlength=self.scans)

    def newest_ms(self) -> NDArray[np.float32]:
        """The age of each scan's newest reading; 0 where none is known."""
        newest_ms = np.full(self.scans, np.inf, np.float32)
        np.minimum.at(newest_ms, self.scan, np.fmin(self.age_ms, np.inf))
        return np.where(newest_ms < np.inf, newest_ms, 0)


def clean(batch: Sequence[Readings]) -> Heard:
    """Drop impossible and stale readings, and keep the freshest (then strongest) of duplicates.

    A reading of unknown age is never stale, and never makes another so.
    """
    # Joining bytes is many times faster than concatenating structured arrays.
    raw = np.frombuffer(b"".join([readings.tobytes() for readings in batch]), READING)
    scan = np.repeat(np.arange(len(batch)), [len(readings) for readings in batch])
    bssid, rssi, age_ms = raw["bssid"], raw["rssi"], raw["age_ms"].astype(np.int64)

    possible = (rssi >= WEAKEST_DBM) & (rssi < 0)
    possible &= (bssid > 0) & (bssid < _BROADCAST_BSSID) & (bssid != _HIDDEN_BSSID)
    newest_ms = np.full(len(batch), MAX_AGE_MS)
    np.minimum.at(newest_ms, scan[possible], age_ms[possible])
    unknown = age_ms == UNKNOWN_AGE_MS
    kept = np.flatnonzero(possible & (unknown | (age_ms - newest_ms[scan] <= STALE_AFTER_MS)))

    kept = kept[np.lexsort((bssid[kept], scan[kept]))]
    repeats = (np.diff(bssid[kept]) == 0) & (np.diff(scan[kept]) == 0)
    if repeats.any():
        kept = kept[np.lexsort((-rssi[kept], age_ms[kept], bssid[kept], scan[kept]))]
        kept = kept[np.append(True, ~repeats)]
    known_ms = age_ms[kept].astype(np.float32)
    known_ms[unknown[kept]] = np.nan
    return Heard(len(batch), scan[kept], bssid[kept], rssi[kept], known_ms)


def any_usable(batch: Sequence[Readings]) -> NDArray[np.bool_]:
    """Which scans say anything of the radio. Whatever judges the radio leaves out the others."""
    return clean(batch).counts() > 0


def canonical_bytes(readings: Readings) -> bytes:
    """Equal for scans with the same APs and levels, whatever their order or ages."""
    order = np.lexsort((readings["rssi"], readings["bssid"]))
    return readings["bssid"][order].tobytes() + readings["rssi"][order].tobytes()
