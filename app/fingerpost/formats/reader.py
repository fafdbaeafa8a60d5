"""The one reader behind import, predict, evaluate and the console."""

import csv
import gzip
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from fingerpost.clock import to_ms
from fingerpost.formats.options import ReadOptions
from fingerpost.radio.bssid import parse_bssid
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.site.place import Label, Place


@dataclass(frozen=True, eq=False)
class ScanFile:
    name: str
    scans: list[Scan]
    notes: list[str]
    warnings: list[str]

    def where(self, index: int) -> str:
        return f"{self.name}, row {index + 2}"


def read_scans(path: Path, options: ReadOptions = ReadOptions()) -> ScanFile:
    header, *rows = _rows(path)
    aps = [(i, bssid) for i, name in enumerate(header) if (bssid := parse_bssid(name))]
    named = [(i, name) for i, name in enumerate(header) if parse_bssid(name) is None]
    scans = []
    for row in rows:
        cell = {name: row[i] for i, name in named if row[i]}.get
        x, y = (float(text) if (text := cell(axis)) else None for axis in "xy")
        label = None
        if cell("rp") or x is not None:
            label = Label(cell("rp"), cell("floor"), x, y, cell("direction"), cell("session"))
        time_ms = to_ms(datetime.fromisoformat(time)) if (time := cell("time")) else None
        readings = make_readings((bssid, float(row[i]), 0, 0) for i, bssid in aps if row[i])
        scans.append(Scan(readings, cell("device"), time_ms, cell("id"), label))
    return ScanFile(path.name, scans, ["layout: a column per AP"], [])


def read_places(path: Path) -> list[Place]:
    header, *rows = _rows(path)
    cells = [dict(zip(header, row, strict=True)) for row in rows]
    return [
        Place(c["rp"], c.get("floor") or None, *(float(c[a]) if c.get(a) else None for a in "xy"))
        for c in cells
    ]


def read_bssids(path: Path) -> list[int]:
    return [bssid for row in _rows(path) for cell in row if (bssid := parse_bssid(cell))]


def _rows(path: Path) -> list[list[str]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", newline="") as text:
        return list(csv.reader(text))
