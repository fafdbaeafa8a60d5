"""Recent scans as a table, in time order, with what is known of who took them and where."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fingerpost.clock import DAY_MS
from fingerpost.drift.reference import Indices, Mask, Reference, Table
from fingerpost.radio.fingerprint import Columns
from fingerpost.radio.readings import canonical_bytes, clean
from fingerpost.radio.scan import Scan
from fingerpost.radiomap.likelihood import strength_db

MAX_SCANS = 6000
_MAX_CONSIDERED = 10 * MAX_SCANS
_FEWEST_APS_TO_BE_UNIQUE = 5
_WINDOW_S = 90 * DAY_MS / 1000
_MAX_NEW_APS = 2048
_MAX_CELLS = 10_000_000  # Of the table, which bounds memory on a site with thousands of APs.

_TRACK_S = 25  # Scans this far apart say little about each other's place.
_LINK_S = 8
_POOLED_EACH_WAY = 4
_RUN_SCANS = 5
_HELD_OUT_RUNS = 5


@dataclass(frozen=True)
class Traffic:
    """`strength` is (scans, APs) in dB above the noise floor, 0 where not heard."""

    scans: Sequence[Scan]
    bssids: NDArray[np.int64]
    strength: Table
    device: Indices
    time_s: NDArray[np.float64]  # NaN where unknown.
    known_anchor: Indices  # Of a survey scan; −1 for the others.

    @classmethod
    def of(cls, scans: Sequence[Scan], known_anchor: Indices, reference: Reference) -> Self:
        """The surveyed APs keep their columns, and new ones follow."""
        surveyed = reference.signals.bssids[: reference.current]
        time_s = np.array([scan.time_ms for scan in scans], np.float64) / 1000
        most = min(MAX_SCANS, _MAX_CELLS // (len(surveyed) + _MAX_NEW_APS // 2))
        rows = np.argsort(time_s, kind="stable")  # Scans with no time count as newest.
        rows = _without_repeats(scans, rows[-_MAX_CONSIDERED:])[-most:]
        rows = rows[~(time_s[rows] < np.fmax.reduce(time_s) - _WINDOW_S)]
        scans = [scans[row] for row in rows]
        heard = clean([scan.readings for scan in scans])
        known = np.isin(heard.bssid, np.append(surveyed, reference.unmapped))
        new, counts = np.unique(heard.bssid[~known], return_counts=True)
        bssids = np.append(surveyed, new[np.argsort(-counts, kind="stable")[:_MAX_NEW_APS]])
        dbm = Columns(bssids.tolist(), len(bssids)).fingerprints(heard)
        strength = strength_db(dbm) * (dbm != 0)
        _, device = np.unique([scan.device or "" for scan in scans], return_inverse=True)
        return cls(scans, bssids, strength, device, time_s[rows], known_anchor[rows])

    def deafness(self, survey: Sequence[Scan]) -> Mask:
        """(scans, APs): true where the AP is above 3 GHz and the device never hears that band."""
        high = [scan.readings["bssid"][_is_high(scan)] for scan in (*survey, *self.scans)]
        reports = np.bincount(
            self.device, [scan.readings["frequency"].any() for scan in self.scans]
        )
        hears = np.bincount(self.device, list(map(len, high[len(survey) :])))
        deaf = (reports > 0) & (hears == 0)
        unheard: Mask = deaf[self.device, None] & np.isin(self.bssids, np.concatenate(high))
        return unheard

    def pooling(self) -> sparse.csr_array:
        """(scans, scans): how much each scan says about where its neighbours on a track were.

        A link is strong when the next scan comes soon and sounds the same.
        """
        order, gap_s = self._tracks()
        power = sparse.csr_array(self.strength).power(2)[order]
        total = power.sum(axis=1)
        alike = 2 * power[1:].minimum(power[:-1]).sum(axis=1) / (total[1:] + total[:-1] + 1)
        link = alike * np.exp(-((gap_s / _LINK_S) ** 2))
        rows, columns, weights = [order], [order], [np.ones(len(order))]
        chain = link
        for step in range(1, min(_POOLED_EACH_WAY + 1, len(order))):
            rows += [order[:-step], order[step:]]
            columns += [order[step:], order[:-step]]
            weights += [chain, chain]
            chain = chain[:-1] * link[step:]
        cells = np.concatenate(rows), np.concatenate(columns)
        return sparse.csr_array((np.concatenate(weights).astype(np.float32), cells))

    def runs(self) -> Indices:
        """Numbers for short stretches of each device's track, whose scans are near copies."""
        order, gap_s = self._tracks()
        starts = np.append(True, gap_s > _TRACK_S)
        along = np.arange(len(order)) - np.flatnonzero(starts)[starts.cumsum() - 1]
        run = np.empty_like(order)
        run[order] = (along % _RUN_SCANS == 0).cumsum() - 1
        return run

    def held_out(self) -> Mask:
        """Every fifth run of unlabelled scans, which nothing is learnt from."""
        held: Mask = (self.runs() % _HELD_OUT_RUNS == 2) & (self.known_anchor < 0)
        return held

    def _tracks(self) -> tuple[Indices, NDArray[np.float64]]:
        """The rows device by device, and the seconds from each to the next on the same track."""
        order = np.argsort(self.device, kind="stable")
        gap_s = np.diff(self.time_s[order])
        named = np.array([scan.device is not None for scan in self.scans])[order]
        joined = (np.diff(self.device[order]) == 0) & named[1:] & np.isfinite(gap_s)
        return order, np.where(joined, gap_s, 1e6)


def _without_repeats(scans: Sequence[Scan], rows: Indices) -> Indices:
    """A throttled phone repeats its last scan, which is no new evidence."""
    last: dict[bytes | int, int] = {}
    for index, row in enumerate(rows.tolist()):
        readings = scans[row].readings
        last[canonical_bytes(readings) if len(readings) >= _FEWEST_APS_TO_BE_UNIQUE else row] = (
            index
        )
    return rows[sorted(last.values())]


def _is_high(scan: Scan) -> Mask:
    high: Mask = scan.readings["frequency"] > 3000
    return high
