"""Scans in JSON: ours, bodies of `POST /scans`, FIND3's dump, and tables written as objects."""

import json
import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any

from fingerpost.errors import FingerpostError
from fingerpost.formats import limits
from fingerpost.formats.draft import Draft
from fingerpost.formats.headings import (
    READING,
    SCAN,
    find_fields,
    names_an_ap,
    plain,
    require_chosen,
    split_unit,
)
from fingerpost.formats.kinds import other_kind
from fingerpost.formats.layouts.columns import describe_headings
from fingerpost.formats.report import location, problem
from fingerpost.formats.source import lines
from fingerpost.formats.table import Table
from fingerpost.motion.samples import read_motion

Entry = tuple[int, dict[str, Any]]  # Its line, or its place in an array, and the object.
_Chosen = tuple[tuple[str, str], ...]

# JSON has no comments or code fences, but a file that starts with one is better refused as JSON.
_START = re.compile(r"\s*(?:(?:#|//|```).*\s+)?(?:\{\s*[\"}]|\[\s*[{\]])")
_READINGS_KEYS = ("readings", "s", "wifi", "wififingerprint", "wifiaccesspoints", "aps", "networks")
_POSITION_KEYS = ("position", "pos", "location", "coordinates", "label")
_FIELDS = SCAN | {
    "id": ["id"],
    "rp": [*(h for h in SCAN["rp"] if h != "locationid"), "l", "locationname", "locationid"],
    "device": [*SCAN["device"], "d", "username"],
}
# Within a position, these are the position's own, and not the scan's.
_OWN_KEYS = {"name", *(h for f in ("id", "time", "date", "device") for h in _FIELDS[f])}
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
    """False for a table's row, even if it has a key such as `networks` beside its APs."""
    found = _readings_of(scan)
    return (found is not None or isinstance(scan.get("motion"), dict)) and (
        _names_aps(found) or not _names_aps(scan)
    )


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
    draft.records.verbatim = True
    file, chosen = draft.name, draft.options.column
    keys: dict[str, None] = {}
    for row, scan in scans:
        scan = _flattened(scan)
        found, motion = _readings_of(scan), scan.get("motion")
        if found is None and motion is not None:
            found = []  # Most of a walking phone's scans have no Wi-Fi.
        if not draft.records:
            draft.is_raw = isinstance(found, list)
        try:
            fields = _fields(scan, chosen)
            readings = _wifi_only(_readings(found, chosen), draft)
            bssids = [draft.access_points.bssid(name) for name, _, _, _, _ in readings]
        except FingerpostError as error:
            raise problem(location(file, row), error) from None
        keys |= {key: None for key, value in scan.items() if value is not found and key != "motion"}
        limits.require_within(len(keys), limits.MAX_COLUMNS, "keys", file)
        draft.records.headings |= _scan_keys(tuple(scan), chosen)
        index = draft.add_scan(file, row, fields)
        if motion is not None:
            draft.motion[index] = read_motion(motion)
        for bssid, (_, level, frequency, age, _) in zip(bssids, readings, strict=True):
            signal = draft.signal(level, file, row, "rssi")
            # A raw 0 is kept, as the server keeps it, unless it is a scale's "not heard".
            if signal or (level == "0" and draft.is_raw and not draft.options.positive_signals):
                draft.add_reading(index, bssid, signal, (file, row), frequency, age)
    try:
        require_chosen([*keys, "motion"], [pair for pair in chosen if pair[0] not in READING])
    except FingerpostError as error:
        raise problem(file, error) from None
    draft.report.notes.append("layout: a JSON object per scan")
    if draft.motion:
        usable = sum(samples is not None for samples in draft.motion.values())
        draft.report.notes.append(f"motion: usable in {usable:,} of {len(draft.motion):,} scans")
        if not usable:
            draft.report.warnings.append(
                f"{file}: no scan has usable motion; each row must be a sample's age in ms, "
                "and then Android's values"
            )
    describe_headings([key for key in keys if key not in draft.records.headings.values()], draft)


def _values(text: str, file: str) -> Iterator[tuple[int, Any]]:
    first_line = re.match(r"\s*([^\r\n]*)", text)
    start, end = first_line.span(1) if first_line else (0, 0)
    whole = text[start:end].rstrip()
    if whole.startswith("{") and whole.endswith("}") and len(whole) <= limits.MAX_ROW_CHARACTERS:
        numbered = enumerate(lines(text, file), 1)
        yield from ((row, _parsed(line, file, row)) for row, line in numbered if line.strip())
    else:
        what = "in one JSON document; JSON Lines may hold more"
        limits.require_within(len(text), limits.MAX_JSON_BYTES, f"bytes {what}", file)
        values = sum(map(text.count, ",{["))
        limits.require_within(values, limits.MAX_JSON_VALUES, f"values {what}", file)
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


def _readings_of(scan: dict[str, Any]) -> object:
    """Of the keys that could hold them, the likeliest that names APs, or else the likeliest."""
    found = {plain(key): value for key, value in scan.items() if isinstance(value, list | dict)}
    if isinstance(sensors := found.get("s"), dict):  # FIND3 has a map of MAC to level for each.
        found["s"] = sensors.get("wifi") or {}
    candidates = [found[key] for key in _READINGS_KEYS if key in found]
    return max(candidates, key=_names_aps, default=None)


def _names_aps(value: object) -> bool:
    """As the keys of a map, or in the first object of a list."""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return any(names_an_ap(_text(cell)) for cell in value[0].values())
    return isinstance(value, dict) and any(map(names_an_ap, value))


def _flattened(scan: dict[str, Any]) -> dict[str, Any]:
    """With the keys of an object such as `"position": {"x": 1, "y": 2}` among its own."""
    positions = {
        k: v for k, v in scan.items() if isinstance(v, dict) and plain(k) in _POSITION_KEYS
    }
    inner = {
        f"{key}.{name}" if split_unit(name)[0] in _OWN_KEYS else name: value
        for key, position in positions.items()
        for name, value in position.items()
    }
    return inner | {key: value for key, value in scan.items() if key not in positions}


def _fields(scan: dict[str, Any], chosen: _Chosen) -> dict[str, str]:
    keys = _scan_keys(tuple(scan), chosen)
    if nested := [key for key in keys.values() if isinstance(scan[key], list | dict)]:
        raise FingerpostError(f"expected {nested[0]} to be text or a number")
    return {field: _text(scan[key]) for field, key in keys.items()}


def _readings(found: object, chosen: _Chosen) -> list[list[str]]:
    """The BSSID, signal, frequency, age and kind of each."""
    if isinstance(found, dict):
        return [[name, _text(level), "", "", ""] for name, level in found.items()]
    if not isinstance(found, list) or not all(isinstance(item, dict) for item in found):
        raise FingerpostError("expected readings: a list of objects with bssid and rssi")
    return [[_text(item.get(key)) for key in _reading_keys(tuple(item), chosen)] for item in found]


def _wifi_only(readings: list[list[str]], draft: Draft) -> list[list[str]]:
    kinds = [other_kind(reading[0], reading[-1]) for reading in readings]
    draft.left_out.update(filter(None, kinds))
    return [reading for reading, kind in zip(readings, kinds, strict=True) if not kind]


@lru_cache(maxsize=256)
def _scan_keys(keys: tuple[str, ...], chosen: _Chosen) -> dict[str, str]:
    return {field: keys[column] for field, column in find_fields(keys, _FIELDS, chosen).items()}


@lru_cache(maxsize=256)
def _reading_keys(keys: tuple[str, ...], chosen: _Chosen) -> list[str | None]:
    columns = find_fields(keys, _READING_FIELDS, chosen)
    if not (columns.keys() >= {"bssid", "rssi"} or "kind" in columns):  # Others need neither.
        raise FingerpostError("each reading needs a bssid and an rssi")
    return [keys[columns[field]] if field in columns else None for field in READING]


def _text(value: object) -> str:
    match value:
        case str():
            return value
        case None:
            return ""
        case int():
            return str(value)
        case float() if math.isnan(value):  # Python and pandas write it for a missing value.
            return ""
        case float() if value.is_integer() and abs(value) < 1e15:
            return str(int(value))
        case list() | dict():
            return "[...]"
    return str(value)
