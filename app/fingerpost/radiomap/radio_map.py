"""The radio map: each AP's usual level, its deviation and how often it is heard, in each cell.

A network answers from the whole scan, so one AP that has moved can pull it anywhere. The map
judges each reading on its own and limits the harm that any one can do.
"""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fingerpost.radio.readings import WEAKEST_DBM, Heard
from fingerpost.radiomap.expected import Expected
from fingerpost.radiomap.likelihood import (
    NOISE_FLOOR_DBM,
    WIFI_LIKELIHOOD,
    Table,
    phone_offset_db,
)

Indices = NDArray[np.intp]
Steps = NDArray[np.uint8 | np.float32]

PLANES = 3  # Of bytes in a model file, each (APs, cells): the level, its deviation, and the share.
MAX_MAP_BYTES = 48 * 2**20
MAX_MAPPED_APS = 8192

_VALUES_AT_ONCE = 24_576  # Readings × cells. It keeps the working arrays in the processor's cache.

_USUAL_SHARE = 0.1  # An AP that a cell hears less often does not help a scan to seem familiar.
_AGREEMENT_DB = 7  # The width of the bell curve by which a reading agrees with its usual level.
# In deviations: the mean absolute value of a normal variable, and the most that one miss counts.
_NORMAL_MISS, _WILD_MISS = 0.8, 3


class _Scale(NamedTuple):
    """What a plane's byte means. models/README.md is the specification."""

    step: float
    zero: float

    def steps(self, values: Table) -> Table:
        return (values - self.zero) / self.step

    def values(self, steps: Steps) -> Table:
        values = steps.astype(np.float32)
        values *= self.step
        if self.zero:
            values += self.zero
        return values


_LEVEL_DB = _Scale(1 / 2, WEAKEST_DBM - NOISE_FLOOR_DBM)
_DEVIATION_DB = _Scale(1 / 8, 1 / 8)
_SHARE = _Scale(1 / 255, 0)


@dataclass(frozen=True, slots=True)
class Mapped:
    """Some scans' readings of mapped APs, ordered by scan. Every scan has at least one."""

    counts: Indices  # Of each scan's readings.
    ap: Indices
    level_db: Table  # Above the noise floor.
    total_power: NDArray[np.number]  # Of each scan, with the APs that the map lacks.

    def __len__(self) -> int:
        return len(self.counts)

    def rows(self, scans: Indices) -> "Mapped":
        """The scans with those indices, in that order."""
        counts = self.counts[scans]
        kept = (self.counts.cumsum()[scans] - counts.cumsum()).repeat(counts)
        kept += np.arange(len(kept))
        return Mapped(counts, self.ap[kept], self.level_db[kept], self.total_power[scans])


class GoodnessOfFit(NamedTuple):
    familiarity: NDArray[np.float64]  # From about 0 to 1: how much of the scan the map explains.
    misfit: NDArray[np.float64]  # Its readings' mean miss in deviations, less the phone's offset.


class RadioMap:
    """`planes` is (PLANES, APs, cells), in the model file's steps.

    A map that is read from a file stays as bytes, a quarter of the size of floats. One that is
    fitted is not rounded until it is written.
    """

    def __init__(self, bssids: ArrayLike, planes: Steps) -> None:
        bssids = np.asarray(bssids, np.int64)
        self._ap = bssids.argsort()
        self._sorted_bssids = bssids[self._ap]
        self._planes = planes
        self._level, self._deviation, self._share = planes
        self.aps, self.cells = self._level.shape
        self._usual_count, self._usual_power = np.zeros((2, self.cells), np.float32)
        for level, share in zip(self._level, map(_SHARE.values, self._share), strict=True):
            self._usual_count += share
            self._usual_power += share * _power(_LEVEL_DB.values(level))

    @classmethod
    def of(cls, bssids: ArrayLike, cells: Expected) -> Self:
        planes = np.empty((PLANES, *cells.share.T.shape), np.float32)
        planes[0] = _LEVEL_DB.steps(cells.level_db.T)
        planes[1] = _DEVIATION_DB.steps(np.sqrt(cells.variance.T))
        planes[2] = _SHARE.steps(cells.share.T)
        return cls(bssids, planes)

    @classmethod
    def from_bytes(cls, bssids: list[int], data: bytes) -> Self:
        return cls(bssids, np.frombuffer(data, np.uint8).reshape(PLANES, len(bssids), -1))

    def to_bytes(self) -> bytes:
        return self._planes.round().clip(0, 255).astype(np.uint8).tobytes()

    def expected(self, aps: Indices | slice = slice(None)) -> Expected:
        """What each cell should hear of those APs."""
        return Expected(
            _SHARE.values(self._share[aps]).T,
            _LEVEL_DB.values(self._level[aps]).T,
            _DEVIATION_DB.values(self._deviation[aps]).T ** 2,
        )

    def find(self, heard: Heard) -> tuple[Indices, Mapped]:
        """The scans that heard a mapped AP, and those readings."""
        slot = np.minimum(self._sorted_bssids.searchsorted(heard.bssid), self.aps - 1)
        known = self._sorted_bssids[slot] == heard.bssid
        counts = np.bincount(heard.scan[known], minlength=heard.scans)
        scans = counts.nonzero()[0]
        level_db = heard.rssi - NOISE_FLOOR_DBM
        total_power = np.bincount(heard.scan, _power(level_db), heard.scans)
        return scans, Mapped(
            counts[scans], self._ap[slot[known]], level_db[known], total_power[scans]
        )

    def log_likelihood(self, mapped: Mapped, cells: Indices) -> Table:
        """Of each scan in each cell of its row of `cells`, up to a constant for the scan."""
        totals = np.empty(cells.shape, np.float32)
        if not cells.size:
            return totals
        bounds = np.zeros(len(cells) + 1, np.intp)
        mapped.counts.cumsum(out=bounds[1:])
        step = max(1, _VALUES_AT_ONCE * len(cells) // (len(mapped.ap) * cells.shape[1]))
        for first in range(0, len(cells), step):
            scans, starts = slice(first, first + step), bounds[first : first + step + 1]
            counts, readings = mapped.counts[scans], slice(starts[0], starts[-1])
            by_scan = partial(np.add.reduceat, indices=starts[:-1] - starts[0])
            level_db, deviation_db, share = self._at(
                mapped.ap[readings, None], cells[scans].repeat(counts, axis=0)
            )
            miss_db = mapped.level_db[readings, None] - level_db
            # Weighted by share, since the map knows best the levels of the APs usually heard here.
            miss_db -= phone_offset_db(miss_db, share, by_scan).repeat(counts, axis=0)
            totals[scans] = by_scan(WIFI_LIKELIHOOD.reading_logs(miss_db, deviation_db, share))
        count = mapped.counts[:, None].astype(np.float32)
        logs = WIFI_LIKELIHOOD.scan_logs(totals, count, self._usual_count[cells])
        return WIFI_LIKELIHOOD.tempered(logs, count)

    def reading_logs(self, ap: Indices, level_db: Table) -> Table:
        """(readings, cells): each reading's term in every cell. Its offset must be out already."""
        deviation_db, share = _DEVIATION_DB.values(self._deviation[ap]), self._share[ap]
        miss_db = level_db[:, None] - _LEVEL_DB.values(self._level[ap])
        return WIFI_LIKELIHOOD.reading_logs(miss_db, deviation_db, _SHARE.values(share))

    def goodness_of_fit(self, mapped: Mapped, cell: Indices) -> GoodnessOfFit:
        """Of each scan to the map in its one cell."""
        scan = np.arange(len(mapped)).repeat(mapped.counts)
        by_scan = partial(np.bincount, scan)
        level_db, deviation_db, share = self._at(mapped.ap, cell[scan])
        miss_db, power = mapped.level_db - level_db, _power(mapped.level_db)

        # Three shares of power: the scan's that is from mapped APs, theirs that is at the usual
        # level, and the cell's that the scan heard. An aged survey lowers one or two of them, and
        # another building all three.
        known_power = by_scan(power)
        agreement = np.exp(miss_db * miss_db / (-2 * _AGREEMENT_DB**2)) * (share > _USUAL_SHARE)
        known = known_power / mapped.total_power
        as_usual = by_scan(power * agreement) / known_power
        found = by_scan(share * _power(level_db)) / (self._usual_power[cell] + 1)

        miss_db -= phone_offset_db(miss_db, share, by_scan)[scan]
        misses = np.minimum(np.abs(miss_db) / deviation_db, _WILD_MISS)
        prior = WIFI_LIKELIHOOD.offset_prior_readings  # Few readings give a misfit near the normal.
        return GoodnessOfFit(
            np.sqrt(known) * (as_usual + 0.1) * (found + 0.1),
            (by_scan(share * misses) + prior * _NORMAL_MISS) / (by_scan(share) + prior),
        )

    def _at(self, ap: Indices, cell: Indices) -> tuple[Table, Table, Table]:
        """The level, deviation and share of each pair of AP and cell."""
        index = cell + ap * self.cells
        return (
            _LEVEL_DB.values(self._level.take(index)),
            _DEVIATION_DB.values(self._deviation.take(index)),
            _SHARE.values(self._share.take(index)),
        )


def _power(level_db: Table) -> Table:
    """A weight that favours strong readings, though far less than their milliwatts would."""
    power: Table = np.square(np.maximum(level_db, 1))
    return power
