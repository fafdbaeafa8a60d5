"""Scans in JSON: ours, bodies of `POST /scans`, FIND3's dump, and tables written as objects."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any

from fingerpost.errors import FingerpostError
from fingerpost.formats import limits
from fingerpost.formats.draft import Draft
from fingerpost.formats.headings import READING, SCAN, find_fields, plain
from fingerpost.formats.report import location, problem
from fingerpost.formats.source import lines
from fingerpost.formats.table import Table

Entry = tuple[int, dict[str, Any]]  # Its line, or its place in an array, and the object.
_Chosen = tuple[tuple[str, str], ...]

# JSON has no comments or code fences, but a file that starts with one is better refused as JSON.
_START = re.compile(r"\s*(?:(?:#|//|```).*\s+)?(?:\{\s*[\"}]|\[\s*[{\]])")
_READINGS_KEYS = ("readings", "s", "wifi", "wififingerprint", "wifiaccesspoints", "aps")
_FIELDS = SCAN | {
    "id": ["id"],
    "rp": [*SCAN["rp"], "l"],
    "device": [*SCAN["device"], "d", "username"],
}
_READING_FIELDS = READING | {"age_ms": ["agems", "age"]}


def is_json(text: str) -> bool:
    return bool(_START.match(text[:1000]))


def entries(text: str, file: str) -> Iterator[Entry]:
    """The objects of JSON Lines or of one document, with batches taken apart."""
    for row, value in _values(text, file):
        if not isinstance(value, dict):
            raise problem(location(file, row), "expected an object")
        if not isinstance(value.get("scans"), list):
            yield row, value
            continue
        for scan in value["scans"]:
            if not isinstance(scan, dict):
                raise problem(location(file, row), "expected each scan to be an object")
            yield row, {"device": value.get("device")} | scan


def holds_readings(scan: dict[str, Any]) -> bool:
    return _readings_of(scan) is not None


def flat_table(objects: Callable[[], Iterable[Entry]], file: str) -> Table:
    """Objects with a key per column. They are gone through twice, to learn the keys first."""
    keys: dict[str, None] = {}
    for count, (_, cells) in enumerate(objects(), 1):
        keys.update(dict.fromkeys(cells))
        limits.require_within(len(keys), limits.MAX_COLUMNS, "columns", file)
        limits.require_within(count * len(keys), limits.MAX_CELLS, "cells", file)
    rows = ((row, [_text(cells.get(key)) for key in keys]) for row, cells in objects())
    return Table(file, rows, list(keys))


def read_json(scans: Iterable[Entry], draft: Draft) -> None:
    draft.report.notes.append("layout: a JSON object per scan")
    draft.records.verbatim = True
    file, chosen = draft.name, draft.options.column
    for row, scan in scans:
        try:
            fields = _fields(scan, False, chosen)
            readings = [_fields(reading, True, chosen) for reading in _reading_objects(scan)]
            if not all("bssid" in reading and "rssi" in reading for reading in readings):
                raise FingerpostError("each reading needs a bssid and an rssi")
            bssids = [draft.access_points.bssid(reading["bssid"]) for reading in readings]
        except FingerpostError as error:
            raise problem(location(file, row), error) from None
        draft.records.headings |= _headings(tuple(scan), False, chosen)
        index = draft.add_scan(file, row, fields)
        for bssid, reading in zip(bssids, readings, strict=True):
            signal = draft.signal(reading["rssi"], file, row, "rssi")
            # A raw 0 is kept, as the server keeps it, unless it is a scale's "not heard".
            if signal or (reading["rssi"] == "0" and not draft.options.positive_signals):
                details = reading.get("frequency", ""), reading.get("age_ms", "")
                draft.add_reading(index, bssid, signal, (file, row), *details)


def _values(text: str, file: str) -> Iterator[tuple[int, Any]]:
    first_line = re.match(r"\s*([^\r\n]*)", text)
    start, end = first_line.span(1) if first_line else (0, 0)
    whole = text[start:end].rstrip()
    if whole.startswith("{") and whole.endswith("}") and len(whole) <= limits.MAX_ROW_CHARACTERS:
        numbered = enumerate(lines(text, file), 1)
        yield from ((row, _parsed(line, file, row)) for row, line in numbered if line.strip())
    else:
        limits.require_within(len(text), limits.MAX_JSON_CHARACTERS, "characters in JSON", file)
        document = _parsed(text, file, 1)
        yield from enumerate(document if isinstance(document, list) else [document], 1)


def _parsed(text: str, file: str, row: int) -> Any:
    try:
        return json.loads(text.rstrip())
    except json.JSONDecodeError as error:
        where = f"{location(file, row + error.lineno - 1)}, character {error.colno}"
        raise problem(where, f"not valid JSON ({error.msg})") from None
    except (RecursionError, ValueError):
        raise problem(location(file, row), "JSON nested too deeply, or a number too long") from None


def _readings_of(scan: dict[str, Any]) -> list[Any] | dict[str, Any] | None:
    for key, value in scan.items():
        if isinstance(value, list | dict) and plain(key) in _READINGS_KEYS:
            # FIND3 keeps a map of MAC to level for each kind of sensor.
            return value.get("wifi") or {} if key == "s" and isinstance(value, dict) else value
    return None


def _reading_objects(scan: dict[str, Any]) -> list[dict[str, Any]]:
    readings = _readings_of(scan)
    if isinstance(readings, dict):
        return [{"bssid": name, "rssi": level} for name, level in readings.items()]
    if not isinstance(readings, list) or not all(isinstance(item, dict) for item in readings):
        raise FingerpostError("expected readings: a list of objects with bssid and rssi")
    return readings


def _fields(item: dict[str, Any], of_reading: bool, chosen: _Chosen) -> dict[str, str]:
    keys = _headings(tuple(item), of_reading, chosen)
    if nested := [key for key in keys.values() if isinstance(item[key], list | dict)]:
        raise FingerpostError(f"expected {nested[0]} to be text or a number")
    return {field: _text(item[key]) for field, key in keys.items()}


@lru_cache(maxsize=256)
def _headings(keys: tuple[str, ...], of_reading: bool, chosen: _Chosen) -> dict[str, str]:
    columns = find_fields(keys, _READING_FIELDS if of_reading else _FIELDS, chosen)
    return {field: keys[column] for field, column in columns.items()}


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    return "" if value is None else str(value)
