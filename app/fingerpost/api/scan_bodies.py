"""Scans as phones send them. A bad reading never costs its scan, nor a bad scan its batch.

These shapes are msgspec's, which decodes a scan's many readings several times faster than pydantic.
"""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from pydantic import TypeAdapter

from fingerpost.clock import to_ms
from fingerpost.errors import FingerpostError, TooLargeError
from fingerpost.motion.samples import SENSORS, read_motion
from fingerpost.radio.bssid import MAX_BSSID_LENGTH, parse_bssid
from fingerpost.radio.readings import (
    MAX_FREQUENCY_MHZ,
    MAX_READINGS,
    UNKNOWN_AGE_MS,
    WIFI,
    Readings,
    make_readings,
    stored_age_ms,
)
from fingerpost.radio.scan import Scan
from fingerpost.service.locating.batcher import MAX_SCANS_PER_DELIVERY
from fingerpost.site.device import believed_time_ms
from fingerpost.site.fix import Fix
from fingerpost.site.names import MAX_NAME_LENGTH, checked_name
from fingerpost.site.place import MAX_COORDINATE_M, Label

_Shape = TypeVar("_Shape")
_Coordinate = Annotated[float, Meta(ge=-MAX_COORDINATE_M, le=MAX_COORDINATE_M)]
_Name = Annotated[str | int, Meta(description=f"Up to {MAX_NAME_LENGTH} characters.")]
_ROWS = {"type": "array", "items": {"type": "array", "items": {"type": "number"}}}
# Of any shape here, so that nothing in it can fail the batch. `read_motion` keeps what is usable.
_Motion = Annotated[
    Any,
    Meta(
        description="Each row is a sample's age in ms, and then Android's values for that sensor.",
        extra_json_schema={"type": "object", "properties": dict.fromkeys(SENSORS, _ROWS)},
    ),
]
_TIME = TypeAdapter(datetime)
# Ages below it skip `stored_age_ms`, since a call for each reading would add a quarter to parsing.
_USUAL_AGE_MS = 1e9


class ReadingIn(Struct, gc=False):
    """One of another kind than `wifi`, or without a usable `bssid` and `rssi`, is left out."""

    bssid: Annotated[str, Meta(max_length=MAX_BSSID_LENGTH, examples=["a4:2b:b0:11:22:33"])] = ""
    rssi: Annotated[float, Meta(ge=-1000, le=1000, description="dBm", examples=[-57])] | None = None
    frequency: Annotated[int, Meta(ge=0, le=MAX_FREQUENCY_MHZ)] | None = None
    age_ms: Annotated[float, Meta(description="Unknown if it is negative.")] | None = None
    kind: Annotated[str, Meta(examples=[WIFI])] | None = None


_Readings = Annotated[list[ReadingIn], Meta(max_length=MAX_READINGS)]


class _Timed(Struct, kw_only=True):
    time: Annotated[str | float, Meta(description="ISO 8601, or since 1970.")] | None = None
    age_ms: Annotated[float, Meta(ge=-1e12, le=1e12)] | None = None


class LocateIn(_Timed):
    """Give `time`, or `age_ms`, or neither for now."""

    readings: _Readings


class ScanIn(_Timed):
    """Give `readings`, `motion` or both. A survey scan adds `rp`, or `x` and `y`."""

    readings: _Readings | None = None
    motion: _Motion = None
    id: _Name | None = None
    rp: _Name | None = None
    x: _Coordinate | None = None
    y: _Coordinate | None = None
    floor: _Name | None = None
    direction: _Name | None = None
    session: _Name | None = None


class BatchIn(Struct):
    device: _Name
    scans: Annotated[list[ScanIn], Meta(max_length=MAX_SCANS_PER_DELIVERY)]


class _Envelope(Struct):
    device: _Name
    scans: Annotated[list[Any], Meta(max_length=MAX_SCANS_PER_DELIVERY)]


_BATCH = msgspec.json.Decoder(BatchIn, strict=False)


def parse_batch(body: bytes, now_ms: int) -> tuple[str, list[Scan | Fix]]:
    """The device, and for each of its scans either the scan or its rejection."""
    with suppress(ValueError, RecursionError):
        batch = _BATCH.decode(body)
        device = checked_name(str(batch.device), "device")
        return device, [_scan(given, device, now_ms) for given in batch.scans]
    # Something in it is bad, so it is taken apart piece by piece.
    envelope = _converted(_loose(body), _Envelope)
    device = checked_name(str(envelope.device), "device")
    return device, [_scan_or_rejection(given, device, now_ms) for given in envelope.scans]


def parse_lone_scan(body: bytes, now_ms: int) -> Scan:
    given = _salvaged(_loose(body), LocateIn)
    return Scan(
        _readings(given.readings), time_ms=believed_time_ms(_time_ms(given, now_ms), now_ms)
    )


def _loose(body: bytes) -> Any:
    """Forgives NaN and broken text, which may well be in a field that nobody reads."""
    try:
        return json.loads(body.decode("utf-8-sig", errors="replace"))
    except RecursionError:
        raise TooLargeError("the body is nested too deeply") from None
    except ValueError as error:
        raise FingerpostError(f"the body is not JSON: {error}") from None


def _converted(given: Any, shape: type[_Shape]) -> _Shape:
    try:
        return msgspec.convert(given, shape, strict=False)
    except ValueError as error:
        named = re.search(r"`\$\.(.+)`$|required field `(.+)`$", str(error))
        kind = TooLargeError if "`array` of length <=" in str(error) else FingerpostError
        raise kind(str(error), named[1] or named[2] if named else None) from None


def _salvaged(given: Any, shape: type[_Shape]) -> _Shape:
    """The scan, without those of its readings that do not fit."""
    with suppress(ValueError):
        return msgspec.convert(given, shape, strict=False)
    readings = given.get("readings") if isinstance(given, dict) else None
    if isinstance(readings, list) and len(readings) <= MAX_READINGS:
        given = given | {"readings": list(filter(None, map(_salvaged_reading, readings)))}
    return _converted(given, shape)


def _salvaged_reading(given: Any) -> ReadingIn | None:
    """A bad frequency or age costs only itself."""
    if not (isinstance(given, dict) and "bssid" in given and "rssi" in given):
        return None
    try:
        reading = _reading({field: given.get(field) for field in ("bssid", "rssi", "kind")})
    except ValueError:
        return None
    for extra in given.keys() & ("frequency", "age_ms"):
        with suppress(ValueError):
            reading = _reading(msgspec.structs.asdict(reading) | {extra: given[extra]})
    return reading


def _reading(given: dict[str, Any]) -> ReadingIn:
    return msgspec.convert(given, ReadingIn, strict=False)


def _scan_or_rejection(given: Any, device: str, now_ms: int) -> Scan | Fix:
    try:
        return _scan(_salvaged(given, ScanIn), device, now_ms)
    except FingerpostError as error:
        fix = Fix(None, device, None, "rejected", str(error))
    with suppress(FingerpostError):
        fix.id = _name(given.get("id") if isinstance(given, dict) else None, "id")
    return fix


def _scan(given: ScanIn, device: str, now_ms: int) -> Scan:
    if given.readings is None and given.motion is None:
        raise FingerpostError("a scan needs `readings`, or `motion`", "readings")
    label = None
    if (given.rp, given.x, given.y) != (None, None, None):
        label = Label(
            _name(given.rp, "rp"),
            _name(given.floor, "floor"),
            given.x,
            given.y,
            _name(given.direction, "direction"),
            _name(given.session, "session"),
        )
    time_ms = believed_time_ms(_time_ms(given, now_ms), now_ms)
    by_age = given.age_ms is not None
    readings, motion = _readings(given.readings or ()), read_motion(given.motion)
    return Scan(readings, device, time_ms, _name(given.id, "id"), label, by_age, motion)


def _name(given: str | int | None, field: str) -> str | None:
    return None if given is None else checked_name(str(given), field)


def _time_ms(given: _Timed, now_ms: int) -> int | None:
    # An age needs no trust in the phone's clock, so it wins where a scan has both.
    if given.age_ms is not None:
        return now_ms - int(given.age_ms)
    if given.time is None:
        return None
    # Digits in quotes, such as "20270102", could be a date or a count of seconds.
    if not (isinstance(given.time, str) and given.time.isdecimal()):
        with suppress(ValueError):
            return to_ms(_TIME.validate_python(given.time))
    raise FingerpostError("time: expected ISO 8601, such as 2027-01-02T09:30:00Z")


def _readings(given: Sequence[ReadingIn]) -> Readings:
    rows = []
    for reading in given:
        if reading.rssi is None or (reading.kind and reading.kind.lower() != WIFI):
            continue
        if (bssid := parse_bssid(reading.bssid)) is None:
            continue
        if (age_ms := reading.age_ms) is None:
            age_ms = UNKNOWN_AGE_MS
        elif not 0.0 <= age_ms < _USUAL_AGE_MS:
            age_ms = stored_age_ms(age_ms)
        rows.append((bssid, reading.rssi, reading.frequency or 0, age_ms))
    return make_readings(rows)
