"""Surveys, RPs and fixes as CSV or JSON Lines. Open `out` as UTF-8 with `newline=""`."""

import csv
import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from io import StringIO
from typing import TextIO

import numpy as np
from numpy.typing import NDArray

from fingerpost.clock import to_iso
from fingerpost.formats.cells import shielded
from fingerpost.motion.samples import motion_fields
from fingerpost.radio.bssid import format_bssid
from fingerpost.radio.readings import UNKNOWN_AGE_MS, Readings, clean
from fingerpost.radio.scan import Scan
from fingerpost.site.place import Place

_SURVEY_FIELDS = ("time", "device", "session", "x", "y", "floor", "rp", "direction")


def write_csv(fields: Sequence[str], rows: Iterable[Mapping[str, object]], out: TextIO) -> None:
    _write_rows([fields], out)
    _write_rows(([row.get(field) for field in fields] for row in rows), out)


def write_jsonl(rows: Iterable[Mapping[str, object]], out: TextIO) -> None:
    out.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def write_places_csv(places: Iterable[Place], out: TextIO) -> None:
    _write_rows([("rp", "x", "y", "floor")], out)
    _write_rows(((place.name, place.x, place.y, place.floor) for place in places), out)


def write_survey_csv(scans: Sequence[Scan], out: TextIO) -> None:
    """A column per AP. A cell holds one level and no age, so it gets what a fix would use."""
    heard = clean([scan.readings for scan in scans])
    bssids, column = np.unique(heard.bssid, return_inverse=True)
    levels = _plain_levels(heard.rssi)
    _write_rows([[*_SURVEY_FIELDS, *map(format_bssid, bssids.tolist())]], out)
    start = 0
    for scan, count in zip(scans, heard.counts().tolist(), strict=True):
        cells = [""] * len(bssids)
        for reading in range(start, start + count):
            cells[column[reading]] = str(levels[reading])
        start += count
        fields = scan_fields(scan)
        out.write(",".join([_line(map(fields.get, _SURVEY_FIELDS)), *cells]) + "\n")


def write_survey_jsonl(scans: Iterable[Scan], out: TextIO) -> None:
    """Each line is a scan as `POST /scans` takes it, with its device, raw readings and motion."""
    write_jsonl(map(whole_scan, scans), out)


def whole_scan(scan: Scan) -> dict[str, object]:
    fields = scan_fields(scan) | {"readings": reading_fields(scan.readings)}
    return fields | {"motion": motion_fields(scan.motion)} if scan.motion else fields


def write_paper_csv(
    bssids: Sequence[int],
    width: int,
    batches: Iterable[tuple[NDArray[np.float32], Sequence[str]]],
    out: TextIO,
) -> None:
    """Whole |dBm| with 0 for not heard, then the RP. Unused columns have an empty heading."""
    _write_rows([[*map(format_bssid, bssids), *[""] * (width - len(bssids)), "rp"]], out)
    # Four bytes for each level, padded with NULs that are deleted afterwards.
    spelled = np.array([f"{level}," for level in range(256)], dtype="S4")
    ending = cache(lambda name: _line([name]) + "\n")
    for levels, names in batches:
        cells = np.empty((len(levels), width + 1), dtype="S4")
        cells[:, :width] = spelled[np.rint(np.abs(levels)).astype(np.uint8)]
        cells[:, width] = b"\n"
        rows = cells.tobytes().translate(None, b"\0").decode().splitlines()
        out.write("".join([row + ending(name) for row, name in zip(rows, names, strict=True)]))


def scan_fields(scan: Scan) -> dict[str, object]:
    """What is known of a scan besides its readings."""
    time = None if scan.time_ms is None else to_iso(scan.time_ms)
    fields: dict[str, object] = {"time": time, "device": scan.device, "id": scan.id}
    if scan.label:
        fields |= {name: getattr(scan.label, name) for name in _SURVEY_FIELDS if name not in fields}
    return {name: value for name, value in fields.items() if value is not None}


def reading_fields(readings: Readings) -> list[dict[str, object]]:
    return [
        {"bssid": format_bssid(bssid), "rssi": level}
        | ({"frequency": frequency} if frequency else {})
        | ({} if age_ms == UNKNOWN_AGE_MS else {"age_ms": age_ms})
        for (bssid, _, frequency, age_ms), level in zip(
            readings.tolist(), _plain_levels(readings["rssi"]), strict=True
        )
    ]


def _plain_levels(levels: NDArray[np.float32]) -> list[float]:
    """-57 and -57.3, where widening would give -57.0 and -57.29999923706055."""
    return [int(dbm) if dbm.is_integer() else _shortest(dbm) for dbm in levels.tolist()]


def _shortest(dbm: float) -> float:
    return float(str(np.float32(dbm)))


def _write_rows(rows: Iterable[Iterable[object]], out: TextIO) -> None:
    csv.writer(out, lineterminator="\n").writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, str):
        return shielded(value)
    if isinstance(value, list):
        return " ".join(value)
    return str(value).lower() if isinstance(value, bool) else value


def _line(cells: Iterable[object]) -> str:
    text = StringIO()
    _write_rows([cells], text)
    return text.getvalue()[:-1]
