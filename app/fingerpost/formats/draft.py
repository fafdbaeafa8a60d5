"""Scans as a layout finds them, before their values have been judged against each other."""

from array import array
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from fingerpost.formats import limits
from fingerpost.formats.access_points import AccessPoints
from fingerpost.formats.cells import as_number, is_blank
from fingerpost.formats.options import ReadOptions
from fingerpost.formats.records import Records
from fingerpost.formats.report import Report, listed, location, problem, quoted
from fingerpost.formats.signals import UJI_FILLER, Signals, to_dbm
from fingerpost.motion.samples import Samples
from fingerpost.radio.readings import (
    MAX_FREQUENCY_MHZ,
    MAX_READINGS,
    READING,
    UNKNOWN_AGE_MS,
    Readings,
    stored_age_ms,
)

_MAX_NUMBER = 1e30  # Beyond it a value would not fit the stored form.
_MAX_REMEMBERED = 100_000


class Draft:
    def __init__(
        self, name: str, options: ReadOptions, access_points: AccessPoints, report: Report
    ) -> None:
        self.name = name
        self.options = options
        self.access_points = access_points
        self.report = report
        self.records = Records()
        self.motion: dict[int, Samples | None] = {}  # By scan, for those that give any.
        self.marks_absence = True  # A list of readings simply leaves out what was not heard.
        self.is_raw = False  # Readings as a phone sends them, with no fillers among them.
        self.signal_of: dict[str, float] = {}  # 0 for not heard.
        self.left_out: Counter[str] = Counter()  # Readings that are not Wi-Fi, by kind.
        self._megahertz_of: dict[str, int] = {}
        self._fillers: dict[str, None] = {}
        self._first_at: dict[float, str] = {}
        self._scan, self._bssid, self._signal = array("i"), array("q"), array("f")
        self._frequency, self._age_ms = array("H"), array("I")

    def add_scan(self, file: str, row: int, fields: Mapping[str, str]) -> int:
        """Returns the scan's index."""
        self.records.add(file, row, fields)
        limits.require_within(len(self.records), limits.MAX_SCANS, "scans", self.name)
        return len(self.records) - 1

    def add_row(self, scan: int, bssids: Iterable[int], signals: Iterable[float]) -> None:
        self._bssid.extend(bssids)
        self._signal.extend(signals)
        self._scan.extend([scan] * (len(self._bssid) - len(self._scan)))
        limits.require_within(len(self._scan), limits.MAX_FILE_READINGS, "readings", self.name)

    def add_reading(
        self, scan: int, bssid: int, signal: float, at: tuple[str, int], frequency: str, age: str
    ) -> None:
        """A layout adds all of its readings either this way or by `add_row`."""
        megahertz = self._megahertz_of.get(frequency)
        self._scan.append(scan)
        self._bssid.append(bssid)
        self._signal.append(signal)
        self._frequency.append(self._megahertz(frequency, at) if megahertz is None else megahertz)
        self._age_ms.append(_age_ms(age, at))
        limits.require_within(len(self._scan), limits.MAX_FILE_READINGS, "readings", self.name)

    def signal(self, text: str, file: str, row: int, column: str | None = None) -> float:
        """The value in a signal cell, or 0 if it says that the AP was not heard."""
        if text in self.signal_of:
            return self.signal_of[text]
        value = _number(text, file, row, column)
        uji = value == UJI_FILLER and not self.options.positive_signals
        if value in (0, self.options.not_heard) or (uji and not self.is_raw):
            self._fillers[text.strip() or "empty"] = None
            value = 0.0
        value = float(np.float32(value))
        # Averaged levels may all differ, so only so many are remembered.
        if len(self.signal_of) < _MAX_REMEMBERED:
            self.signal_of[text] = value
            self._first_at.setdefault(value, location(file, row, column))
        return value

    def readings(self) -> list[Readings]:
        """Each scan's readings in dBm, without fillers."""
        dbm = self._dbm()
        scan = np.frombuffer(self._scan, np.intc)
        kept = np.flatnonzero(~np.isnan(dbm))
        kept = kept[np.argsort(scan[kept], kind="stable")]
        readings = np.zeros(len(kept), READING)
        readings["bssid"] = np.asarray(self._bssid)[kept]
        readings["rssi"] = dbm[kept]
        readings["age_ms"] = UNKNOWN_AGE_MS
        if self._frequency:
            readings["frequency"] = np.asarray(self._frequency)[kept]
            readings["age_ms"] = np.asarray(self._age_ms)[kept]
        self._warn_of_made_up(readings)
        self._tell_of_other_kinds(readings)

        counts = np.bincount(scan[kept], minlength=len(self.records))
        where = self.records.where(int(counts.argmax()))
        limits.require_within(counts.max(), MAX_READINGS, "readings in a scan", where)
        return [readings[start:end] for start, end in pairwise([0, *counts.cumsum().tolist()])]

    def _megahertz(self, text: str, at: tuple[str, int]) -> int:
        megahertz = _number(text, *at, "frequency")
        in_gigahertz = 2 < megahertz < 8 and (megahertz % 1 or not self.is_raw)
        megahertz = round(megahertz * 1000 if in_gigahertz else megahertz)
        megahertz = megahertz if 0 <= megahertz <= MAX_FREQUENCY_MHZ else 0
        if len(self._megahertz_of) < _MAX_REMEMBERED:
            self._megahertz_of[text] = megahertz
        return megahertz

    def _dbm(self) -> NDArray[np.float32]:
        values = np.frombuffer(self._signal, np.float32)
        if self.is_raw and not self.options.positive_signals and (values < 0).any():
            # Our own export holds raw readings, impossible ones too, and must come back whole.
            return values
        if self._fillers:
            self.report.notes.append(f"not heard: {listed(self._fillers)}")
        signals = Signals(
            self.name, values, self._first_at, self.marks_absence or bool(self._fillers)
        )
        return to_dbm(signals, self.options, self.report)

    def _tell_of_other_kinds(self, readings: Readings) -> None:
        if not self.left_out:
            return
        kinds = f"readings of the kinds {listed(self.left_out)}, which are not Wi-Fi"
        self.report.notes.append(f"left out: {self.left_out.total():,} {kinds}")
        if not len(readings):
            self.report.warnings.append(
                f"{self.name}: it holds only {kinds}; if `kind` means something else here, "
                "give --column kind="
            )

    def _warn_of_made_up(self, readings: Readings) -> None:
        made_up = self.access_points.made_up
        heard = set(np.unique(readings["bssid"]).tolist()) if made_up else set()
        if names := [name for bssid, name in made_up.items() if bssid in heard]:
            self.report.warnings.append(
                f"{self.name}: the APs {listed(names)} have no MAC address, so each got a made-up "
                "one that other files can match but phones cannot; --macs FILE gives the real ones"
            )


def _number(text: str, file: str, row: int, column: str | None) -> float:
    """0 for a blank."""
    number = as_number(text)
    if abs(number or 0) > _MAX_NUMBER or (number is None and not is_blank(text)):
        raise problem(location(file, row, column), f"{quoted(text)} is not a number")
    return number or 0.0


def _age_ms(text: str, at: tuple[str, int]) -> int:
    if text.isdecimal() and len(text) < 10:  # The usual case, and too varied to remember.
        return int(text)
    if not text or is_blank(text):
        return UNKNOWN_AGE_MS
    return stored_age_ms(_number(text, *at, "age_ms"))
