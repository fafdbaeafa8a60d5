"""How likely a scan is at a place. Serving and drift both place scans by this."""

import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.float32]

NOISE_FLOOR_DBM = -105
OFFSET_DOUBT = 8  # A phone's offset counts as half proven once this many APs show it.

_TAIL = 3
_STRAY_SHARE = 0.03  # Any AP can turn up anywhere.
_PRESENCE_WEIGHT = 0.4


def strength_db(dbm: Table) -> Table:
    """Decibels above the noise floor; at least 1, so that 0 can mean not heard."""
    strength: Table = np.maximum(dbm - NOISE_FLOOR_DBM, 1)
    return strength


def level_logs(miss_db: Table, deviation_db: Table, tail: int = _TAIL) -> Table:
    """Up to a constant, Student's t with `tail` degrees of freedom: it forgives a wild reading."""
    logs: Table = miss_db / deviation_db
    logs *= logs
    logs += tail
    np.log(logs, out=logs)
    logs *= -(tail + 1) / 2
    logs -= np.log(deviation_db)
    return logs


def reading_logs(miss_db: Table, deviation_db: Table, share: Table) -> Table:
    """Of readings that far from their usual level, where that share of scans hear their AP."""
    logs = level_logs(miss_db, deviation_db)
    logs += _PRESENCE_WEIGHT * np.log(share + _STRAY_SHARE)
    return logs


def scan_logs(total: Table, count: Table, usual_count: Table) -> Table:
    """From the `total` of `count` reading logs, at places that usually hear `usual_count` APs.

    Each reading is one draw from the place's APs, so a short scan is not held against it.
    """
    logs: Table = total - _PRESENCE_WEIGHT * count * np.log1p(usual_count)
    return logs
