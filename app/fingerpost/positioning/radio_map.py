"""What each AP should sound like at each anchor, used to check the network's shortlist.

A network answers from the whole image, so one AP that has moved can pull it anywhere. The map
judges each reading on its own and caps the harm that any one can do.
"""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning.likelihood import OFFSET_DOUBT, reading_logs, scan_logs, strength_db
from fingerpost.radio.readings import WEAKEST_DBM, Heard

PLANES = 3  # One byte each, per AP and anchor: the level, its deviation, and the share heard.
MAX_MAP_BYTES = 48 * 2**20

_LEVEL_STEP_DB, _DEVIATION_STEP_DB, _SHARE_STEP = 0.5, 0.125, 1 / 255
_READINGS_AT_ONCE = 768  # Keeps the working arrays in the processor's cache.

_USUAL_SHARE, _AGREEMENT_DB = 0.1, 7
_NORMAL_MISS, _WILD_MISS = 0.8, 3  # In deviations. The first is the mean of a normal reading.


def encode(
    level_dbm: NDArray[np.float32], deviation_db: NDArray[np.float32], share: NDArray[np.float32]
) -> NDArray[np.uint8]:
    """(PLANES, ...) bytes for values of any one shape."""
    steps = (level_dbm - WEAKEST_DBM) / _LEVEL_STEP_DB, deviation_db / _DEVIATION_STEP_DB - 1
    return np.stack([*steps, share / _SHARE_STEP]).round().clip(0, 255).astype(np.uint8)


@dataclass(frozen=True, slots=True)
class Mapped:
    """The readings of mapped APs, ordered by scan. Every scan has at least one."""

    scan: NDArray[np.intp]
    starts: NDArray[np.intp]  # Of each scan's readings, and then of none.
    row: NDArray[np.intp]  # Where the AP's cells start in a plane.
    rssi: NDArray[np.float32]
    power: NDArray[np.float32]
    total_power: NDArray[np.number]  # Of each scan, with the APs that the map lacks.


class Fit(NamedTuple):
    familiarity: NDArray[np.float64]  # From about 0 to 1: how much of the scan the map explains.
    misfit: NDArray[np.float64]  # Its readings' mean miss in deviations, less the phone's offset.


class RadioMap:
    def __init__(self, bssids: list[int], cells: bytes) -> None:
        self._ap = np.argsort(bssids)
        self._bssids = np.array(bssids, dtype=np.int64)[self._ap]
        planes = np.frombuffer(cells, np.uint8).reshape(PLANES, len(bssids), -1)
        self._anchors = planes.shape[2]
        self._level, self._deviation, self._share = planes.reshape(PLANES, -1)
        self._usual_count, self._usual_power = np.zeros((2, self._anchors), np.float32)
        for level, _, share in planes.swapaxes(0, 1):
            self._usual_count += share * np.float32(_SHARE_STEP)
            self._usual_power += share * np.float32(_SHARE_STEP) * _power(_dbm(level))

    def find(self, heard: Heard) -> tuple[NDArray[np.intp], Mapped]:
        """The scans that heard a mapped AP, and those readings."""
        slot = np.minimum(self._bssids.searchsorted(heard.bssid), len(self._bssids) - 1)
        known = self._bssids[slot] == heard.bssid
        counts = np.bincount(heard.scan[known], minlength=heard.scans)
        scans = counts.nonzero()[0]
        starts = np.zeros(len(scans) + 1, np.intp)
        counts[scans].cumsum(out=starts[1:])
        power = _power(heard.rssi)
        return scans, Mapped(
            np.arange(len(scans)).repeat(counts[scans]),
            starts,
            self._ap[slot[known]] * self._anchors,
            heard.rssi[known],
            power[known],
            np.bincount(heard.scan, power, heard.scans)[scans],
        )

    def scores(self, mapped: Mapped, anchor: NDArray[np.intp]) -> NDArray[np.float32]:
        """A log likelihood of each scan at each of its candidate anchors, (scans, candidates)."""
        scores = np.empty(anchor.shape, np.float32)
        step = max(1, _READINGS_AT_ONCE * len(anchor) // len(mapped.scan))
        for first in range(0, len(anchor), step):
            starts = mapped.starts[first : first + step + 1]
            some, scans = slice(starts[0], starts[-1]), slice(first, first + step)
            scores[scans] = self._scores(
                mapped.row[some], mapped.rssi[some], starts - starts[0], anchor[scans]
            )
        return scores

    def _scores(
        self,
        row: NDArray[np.intp],
        rssi: NDArray[np.float32],
        starts: NDArray[np.intp],
        anchor: NDArray[np.intp],
    ) -> NDArray[np.float32]:
        counts, starts = starts[1:] - starts[:-1], starts[:-1]
        cell = anchor.repeat(counts, axis=0)
        cell += row[:, None]
        share = self._share.take(cell).astype(np.float32)
        share *= _SHARE_STEP
        deviation_db = _deviation_db(self._deviation.take(cell))
        miss_db = rssi[:, None] - _dbm(self._level.take(cell))

        # Phones differ by a constant, which the APs usually heard here reveal.
        offset_db = np.add.reduceat(miss_db * share, starts)
        offset_db /= np.add.reduceat(share, starts) + OFFSET_DOUBT
        miss_db -= offset_db.repeat(counts, axis=0)
        total = np.add.reduceat(reading_logs(miss_db, deviation_db, share), starts)
        count = counts[:, None].astype(np.float32)
        logs = scan_logs(total, count, self._usual_count[anchor])
        # Readings share radios and walls, so evidence grows only as the root of their number.
        return np.asarray(logs / np.sqrt(count), np.float32)

    def fit(self, mapped: Mapped, anchor: NDArray[np.intp]) -> Fit:
        """Of each scan to the survey at its anchor."""
        cell = mapped.row + anchor[mapped.scan]
        usual_dbm, share = _dbm(self._level[cell]), self._share[cell] * _SHARE_STEP
        miss_db = mapped.rssi - usual_dbm
        by_scan = partial(np.bincount, mapped.scan)

        # An aged survey lowers one or two of these three shares; another building lowers them all.
        known_power = by_scan(mapped.power)
        agreement = np.exp(miss_db * miss_db / (-2 * _AGREEMENT_DB**2)) * (share > _USUAL_SHARE)
        known = known_power / mapped.total_power
        as_usual = by_scan(mapped.power * agreement) / known_power
        found = by_scan(share * _power(usual_dbm)) / (self._usual_power[anchor] + 1)

        witnesses = by_scan(share) + OFFSET_DOUBT
        miss_db -= (by_scan(share * miss_db) / witnesses)[mapped.scan]
        misses = np.minimum(np.abs(miss_db) / _deviation_db(self._deviation[cell]), _WILD_MISS)
        return Fit(
            np.sqrt(known) * (as_usual + 0.1) * (found + 0.1),
            (by_scan(share * misses) + OFFSET_DOUBT * _NORMAL_MISS) / witnesses,
        )


def _deviation_db(steps: NDArray[np.uint8]) -> NDArray[np.float32]:
    deviation_db = steps.astype(np.float32)
    deviation_db += 1
    deviation_db *= _DEVIATION_STEP_DB
    return deviation_db


def _dbm(level: NDArray[np.uint8]) -> NDArray[np.float32]:
    dbm = level.astype(np.float32)
    dbm *= _LEVEL_STEP_DB
    dbm += WEAKEST_DBM
    return dbm


def _power(dbm: NDArray[np.float32]) -> NDArray[np.float32]:
    """A weight that favours strong readings, though far less than their milliwatts would."""
    return np.square(strength_db(dbm))
