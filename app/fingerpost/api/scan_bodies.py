"""Scans as phones send them. A bad reading never costs its scan, nor a bad scan its batch."""

from datetime import datetime
from typing import Annotated, Any, NotRequired, TypeVar

from pydantic import Field, OnErrorOmit, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from fingerpost.api.errors import invalid
from fingerpost.clock import to_ms
from fingerpost.errors import FingerpostError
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
from fingerpost.site.names import MAX_NAME_LENGTH, Name
from fingerpost.site.place import Coordinate, Label

_MAX_SCAN_AGE_MS = 10**12
_Shape = TypeVar("_Shape")


# Typed dictionaries, which pydantic builds several times faster than models.
class ReadingIn(TypedDict):
    """One that does not fit this shape is left out."""

    bssid: Annotated[str, Field(max_length=MAX_BSSID_LENGTH, examples=["a4:2b:b0:11:22:33"])]
    rssi: Annotated[float, Field(ge=-1000, le=1000, description="dBm", examples=[-57])]
    frequency: NotRequired[Annotated[float, Field(ge=0, le=MAX_FREQUENCY_MHZ)] | None]
    age_ms: NotRequired[Annotated[float, Field(ge=0, le=MAX_AGE_MS)] | None]


class LocateIn(TypedDict):
    readings: Annotated[list[OnErrorOmit[ReadingIn]], Field(max_length=MAX_READINGS)]


class ScanIn(LocateIn, total=False):
    """Give `time`, or `age_ms`, or neither for now. A survey scan adds `rp`, or `x` and `y`."""

    id: Name | None
    time: datetime | None
    age_ms: Annotated[float, Field(ge=0, le=_MAX_SCAN_AGE_MS)] | None
    rp: Name | None
    x: Coordinate | None
    y: Coordinate | None
    floor: Name | None
    direction: Name | None
    session: Name | None


class BatchIn(TypedDict):
    device: Name
    scans: Annotated[list[ScanIn], Field(max_length=MAX_SCANS_PER_DELIVERY)]


class _Envelope(TypedDict):
    device: Name
    scans: Annotated[list[Any], Field(max_length=MAX_SCANS_PER_DELIVERY)]


BATCH, LOCATE = TypeAdapter(BatchIn), TypeAdapter(LocateIn)
_ENVELOPE, _SCAN = TypeAdapter(_Envelope), TypeAdapter(ScanIn)


def parse_batch(body: bytes, now_ms: int) -> tuple[str, list[Scan | Fix]]:
    """The device, and for each of its scans either the scan or its rejection."""
    try:
        batch = BATCH.validate_json(body)
        return batch["device"], [_scan(given, batch["device"], now_ms) for given in batch["scans"]]
    except (ValidationError, FingerpostError):
        envelope = _validated(_ENVELOPE, body)  # The slow way, one scan at a time.
        device = envelope["device"]
        return device, [_scan_or_rejection(given, device, now_ms) for given in envelope["scans"]]


def parse_lone_scan(body: bytes, now_ms: int) -> Scan:
    return Scan(_readings(_validated(LOCATE, body)), time_ms=now_ms)


def _validated(adapter: TypeAdapter[_Shape], body: bytes) -> _Shape:
    try:
        return adapter.validate_json(body)
    except ValidationError as error:
        raise invalid(error.errors(include_input=False)) from None


def _scan_or_rejection(given: Any, device: str, now_ms: int) -> Scan | Fix:
    try:
        return _scan(_SCAN.validate_python(given), device, now_ms)
    except ValidationError as error:
        reason = str(invalid(error.errors(include_input=False)))
    except FingerpostError as error:
        reason = str(error)
    scan_id = given.get("id") if isinstance(given, dict) else None
    shown_id = str(scan_id)[:MAX_NAME_LENGTH] if isinstance(scan_id, str | int) else None
    return Fix(shown_id, device, None, "rejected", reason)


def _scan(given: ScanIn, device: str, now_ms: int) -> Scan:
    # An age needs no trust in the phone's clock, so it wins where a scan has both.
    if (age_ms := given.get("age_ms")) is not None:
        time_ms = now_ms - int(age_ms)
    else:
        time_ms = to_ms(time) if (time := given.get("time")) else now_ms
    rp, x, y, label = given.get("rp"), given.get("x"), given.get("y"), None
    if (rp, x, y) != (None, None, None):
        label = Label(rp, given.get("floor"), x, y, given.get("direction"), given.get("session"))
    return Scan(_readings(given), device, believed_time_ms(time_ms, now_ms), given.get("id"), label)


def _readings(given: LocateIn) -> Readings:
    return make_readings(
        [
            (bssid, reading["rssi"], reading.get("frequency") or 0, reading.get("age_ms") or 0)
            for reading in given["readings"]
            if (bssid := parse_bssid(reading["bssid"])) is not None
        ]
    )
