"""Which rows of a file are scans that a site has already."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from fingerpost.radio.readings import clean
from fingerpost.radio.scan import Scan
from fingerpost.site.place import position_key
from fingerpost.store import survey
from fingerpost.store.database import Transaction

# With no exact time and fewer APs than this, scans from two places may be equal by chance.
_TELLING_APS = 5
_GRAINS_MS = (60_000, 1000)  # A spreadsheet saves times as it shows them.


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """A scan, with the readings that a fix would use in a form that can be compared."""

    scan: Scan
    readings: bytes
    aps: int
    id: int | None = None  # None until it is stored.


# A row is a stored scan if the key that a rule gives it is among those it gives that scan.
_Rule = Callable[[Entry, bool], Iterable[Hashable]]


def entries_of(scans: Sequence[Scan], ids: Sequence[int] = ()) -> list[Entry]:
    heard = clean([scan.readings for scan in scans])
    ends = np.cumsum(heard.counts()).tolist()
    return [
        Entry(
            scan,
            heard.bssid[start:end].tobytes() + heard.rssi[start:end].tobytes(),
            end - start,
            ids[index] if ids else None,
        )
        for index, (scan, start, end) in enumerate(zip(scans, [0, *ends], ends, strict=False))
    ]


class StoredScans:
    def __init__(self) -> None:
        self._by_readings: dict[bytes, list[Entry]] = defaultdict(list)
        self._last_id = 0

    def catch_up(self, tx: Transaction, site_id: int) -> None:
        rows = survey.find(tx, survey.Selection(site_id), self._last_id)
        self.add(entries_of([row.scan for row in rows], [row.id for row in rows]))
        self._last_id = rows[-1].id if rows else self._last_id

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self._by_readings[entry.readings].append(entry)

    def repeats(self, rows: Sequence[Entry]) -> dict[Entry, Entry]:
        """The stored scan of each row that has one. Equal rows are separate scans."""
        times = [row.scan.time_ms for row in rows if row.scan.time_ms is not None]
        grain_ms = next((g for g in _GRAINS_MS if not any(time % g for time in times)), 1)
        return self._paired(rows, [_exact, partial(_coarse, grain_ms), _erased])

    def at_other_times(self, rows: Sequence[Entry]) -> int:
        """How many of these new rows are stored scans in all but the time."""
        return len(self._paired(rows, [_timeless]))

    def _paired(self, rows: Sequence[Entry], rules: Iterable[_Rule]) -> dict[Entry, Entry]:
        rows = [row for row in rows if row.readings in self._by_readings]
        alike = [e for readings in {r.readings for r in rows} for e in self._by_readings[readings]]
        # Earliest with earliest, or a row could take the only scan that fits a later one.
        rows, alike = (sorted(each, key=lambda e: e.scan.time_ms or 0) for each in (rows, alike))
        pairs: dict[Entry, Entry] = {}
        taken: set[Entry] = set()
        for rule in rules:
            pools: dict[Hashable, deque[Entry]] = defaultdict(deque)
            for entry in alike:
                for key in rule(entry, True):
                    pools[entry.readings, key].append(entry)
            for row in rows:
                for key in rule(row, False):
                    pool = pools[row.readings, key]
                    while pool and row not in pairs:
                        if (entry := pool.popleft()) not in taken:
                            pairs[row] = entry
                            taken.add(entry)
            rows = [row for row in rows if row not in pairs]
            if not rows:
                break
        return pairs


def _exact(entry: Entry, stored: bool) -> list[Hashable]:
    """Without its RP where it can be, so that a file stays a repeat after RPs are edited."""
    scan = entry.scan
    spots = _spots(entry, stored) if scan.time_ms is None else [None]
    return [(scan.device, scan.time_ms, spot) for spot in spots]


def _coarse(grain_ms: int, entry: Entry, stored: bool) -> list[Hashable]:
    """The row's time is the stored one, cut or rounded."""
    if (time_ms := entry.scan.time_ms) is None:
        return []
    ticks = {time_ms // grain_ms, (time_ms + grain_ms // 2) // grain_ms}
    return [(entry.scan.device, tick, spot) for tick in ticks for spot in _spots(entry, stored)]


def _erased(entry: Entry, stored: bool) -> list[Hashable]:
    """An erased device's scans have lost their device and their time."""
    fits = not stored or (entry.scan.device or "").startswith(survey.ERASED)
    return _spots(entry, stored) if fits else []


def _timeless(entry: Entry, stored: bool) -> list[Hashable]:
    return [(entry.scan.device, spot) for spot in _spots(entry, stored)]


def _spots(entry: Entry, stored: bool) -> list[Hashable]:
    """Where a scan with few APs was taken: as the row says it, or in every way that one could."""
    label = entry.scan.label
    if entry.aps >= _TELLING_APS or label is None:
        return [None]
    position = position_key(label)
    if not stored:
        return [label.rp or position]
    return [label.rp, position, (None, *position[1:])] if position else [label.rp]
