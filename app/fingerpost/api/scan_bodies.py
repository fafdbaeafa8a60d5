"""Scans as phones send them. A bad reading never costs its scan, nor a bad scan its batch.

These shapes are msgspec's, which decodes a scan's many readings several times faster than pydantic.
"""

import re
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from fingerpost.clock import to_ms
from fingerpost.errors import FingerpostError, TooLargeError
from fingerpost.radio.bssid import MAX_BSSID_LENGTH, parse_bssid
from fingerpost.radio.readings import (
    MAX_AGE_MS,
    MAX_FREQUENCY_MHZ,
    MAX_READINGS,
    Readings,
    make_readings,
)
from fingerpost.radio.scan import Scan
from fingerpost.service.batcher import MAX_SCANS_PER_DELIVERY
from fingerpost.site.device import believed_time_ms
from fingerpost.site.fix import Fix
from fingerpost.site.names import MAX_NAME_LENGTH, checked_name
from fingerpost.site.place import MAX_COORDINATE_M, Label

_Shape = TypeVar("_Shape")
_Coordinate = Annotated[float, Meta(ge=-MAX_COORDINATE_M, le=MAX_COORDINATE_M)]
_Name = Annotated[str | int, Meta(description=f"Up to {MAX_NAME_LENGTH} characters.")]
_TIME = TypeAdapter(datetime)


class ReadingIn(Struct, gc=False):
    """One that does not fit this shape is left out."""

    bssid: Annotated[str, Meta(max_length=MAX_BSSID_LENGTH, examples=["a4:2b:b0:11:22:33"])]
    rssi: Annotated[float, Meta(ge=-1000, le=1000, description="dBm", examples=[-57])]
    frequency: Annotated[int, Meta(ge=0, le=MAX_FREQUENCY_MHZ)] | None = None
    age_ms: Annotated[float, Meta(ge=0, le=MAX_AGE_MS)] | None = None


class LocateIn(Struct):
    readings: Annotated[list[ReadingIn], Meta(max_length=MAX_READINGS)]


class ScanIn(LocateIn):
    """Give `time`, or `age_ms`, or neither for now. A survey scan adds `rp`, or `x` and `y`."""

    id: _Name | None = None
    time: Annotated[str | float, Meta(description="ISO 8601, or since 1970.")] | None = None
    age_ms: Annotated[float, Meta(ge=0, le=1e12)] | None = None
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
    return Scan(_readings(_salvaged(_loose(body), LocateIn)), time_ms=now_ms)


def _loose(body: bytes) -> Any:
    try:
        return from_json(body)  # It reads NaN, which many programs write for one missing level.
    except ValueError as error:
        raise FingerpostError(f"the body is not JSON: {error}") from None


def _converted(given: Any, shape: type[_Shape]) -> _Shape:
    try:
        return msgspec.convert(given, shape, strict=False)
    except msgspec.ValidationError as error:
        named = re.search(r"`\$\.(.+)`$|required field `(.+)`$", str(error))
        kind = TooLargeError if "`array` of length <=" in str(error) else FingerpostError
        raise kind(str(error), named[1] or named[2] if named else None) from None


def _salvaged(given: Any, shape: type[_Shape]) -> _Shape:
    """The scan, without those of its readings that do not fit."""
    readings = given.get("readings") if isinstance(given, dict) else None
    if isinstance(readings, list) and len(readings) <= MAX_READINGS:
        fitting = []
        for reading in readings:
            with suppress(msgspec.ValidationError):
                fitting.append(msgspec.convert(reading, ReadingIn, strict=False))
        given = given | {"readings": fitting}
    return _converted(given, shape)


def _scan_or_rejection(given: Any, device: str, now_ms: int) -> Scan | Fix:
    try:
        return _scan(_salvaged(given, ScanIn), device, now_ms)
    except FingerpostError as error:
        scan_id = given.get("id") if isinstance(given, dict) else None
        shown_id = str(scan_id)[:MAX_NAME_LENGTH] if isinstance(scan_id, str | int) else None
        return Fix(shown_id, device, None, "rejected", str(error))


def _scan(given: ScanIn, device: str, now_ms: int) -> Scan:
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
    return Scan(_readings(given), device, time_ms, _name(given.id, "id"), label)


def _name(given: str | int | None, field: str) -> str | None:
    return None if given is None else checked_name(str(given), field)


def _time_ms(given: ScanIn, now_ms: int) -> int | None:
    # An age needs no trust in the phone's clock, so it wins where a scan has both.
    if given.age_ms is not None:
        return now_ms - int(given.age_ms)
    try:
        return None if given.time is None else to_ms(_TIME.validate_python(given.time))
    except ValidationError:
        raise FingerpostError("time: expected ISO 8601, such as 2027-01-02T09:30:00Z") from None


def _readings(given: LocateIn) -> Readings:
    return make_readings(
        [
            (bssid, reading.rssi, reading.frequency or 0, reading.age_ms or 0)
            for reading in given.readings
            if (bssid := parse_bssid(reading.bssid)) is not None
        ]
    )
