"""FIND3's bodies, to and from ours."""

import hashlib
from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, Field

from fingerpost.errors import FingerpostError, TooLargeError
from fingerpost.radio.bssid import MAX_BSSID_LENGTH, format_bssid, parse_bssid
from fingerpost.radio.readings import (
    MAX_READINGS,
    UNKNOWN_AGE_MS,
    Readings,
    canonical_bytes,
    make_readings,
)
from fingerpost.radio.scan import Scan
from fingerpost.site.device import believed_time_ms
from fingerpost.site.fix import Fix
from fingerpost.site.names import checked_name
from fingerpost.site.place import Label

UNKNOWN = "?"
_LAST_TIME_IN_SECONDS = 10**11  # The ESP client counts seconds. As milliseconds, this is 1973.
_FIRST_SET_CLOCK_MS = 10**12


class SensorData(BaseModel, coerce_numbers_to_str=True):
    f: str
    d: str
    t: float | None = Field(None, ge=0, le=2**63)
    label: str | None = Field(None, alias="l")
    s: dict[str, dict[str, Any] | None]

    def scan(self, now_ms: int) -> Scan:
        if not any(self.s.values()):
            raise FingerpostError("the scan has no sensor data")
        room = (self.label or "").strip().lower()
        label = Label(checked_name(room, "location")) if room else None
        readings = _readings((self.s.get("wifi") or {}).items())
        time = self.t or 0
        time_ms = round(time * 1000 if time < _LAST_TIME_IN_SECONDS else time)
        scan_id = None
        if time_ms >= _FIRST_SET_CLOCK_MS:  # Then a retry can be told from a new scan.
            content = f"{time_ms} {room} ".encode() + canonical_bytes(readings)
            scan_id = hashlib.sha256(content).hexdigest()[:16]
        device = checked_name(self.d.lower(), "device")
        return Scan(readings, device, believed_time_ms(time_ms, now_ms), scan_id, label)


class _Router(BaseModel):
    mac: str = ""
    rssi: Any = None


class OldFingerprint(BaseModel, coerce_numbers_to_str=True):
    """The body of FIND, which came before FIND3."""

    group: str
    username: str
    location: str | None = None
    timestamp: float | None = Field(None, ge=0, le=2**63)
    routers: list[_Router] = Field(alias="wifi-fingerprint")

    def converted(self, labelled: bool) -> SensorData:
        return SensorData(
            f=self.group,
            d=self.username,
            t=self.timestamp,
            l=self.location if labelled else None,
            s={"wifi": {router.mac: router.rssi for router in self.routers}},
        )


def _readings(levels: Iterable[tuple[str, Any]]) -> Readings:
    readings = make_readings(
        (bssid, level, 0, UNKNOWN_AGE_MS)
        for mac, level in levels
        if len(mac) <= MAX_BSSID_LENGTH
        and (bssid := parse_bssid(mac)) is not None
        and type(level) in (int, float)
        and abs(level) <= 1000
    )
    if len(readings) > MAX_READINGS:
        raise TooLargeError(f"a scan may have at most {MAX_READINGS:,} readings")
    return readings


def room(fix: Fix) -> str:
    return fix.rp or UNKNOWN


def probability(fix: Fix) -> float:
    """FIND3 gives its unknown room a probability of 1. A model that states none gets 0."""
    return (fix.confidence or 0) if fix.rp else 1


def guess(fix: Fix) -> dict[str, object]:
    return {"location": room(fix), "probability": probability(fix)}


def analysis(fix: Fix) -> dict[str, object]:
    only = {"name": "Fingerpost", "locations": ["0"], "probabilities": [probability(fix)]}
    return {
        "is_unknown": fix.rp is None,
        "location_names": {"0": room(fix)},
        "predictions": [only],
        "guesses": [guess(fix)],
    }


def gps(fix: Fix) -> dict[str, float]:
    return dict(zip(("lat", "lon"), fix.on_earth or (), strict=False))


def sensors(site: str, fix: Fix, readings: Readings) -> dict[str, object]:
    """The Android client crashes unless both `wifi` and `bluetooth` are there."""
    wifi = {format_bssid(bssid): round(level) for bssid, level, *_ in readings.tolist()}
    heard = {"wifi": wifi, "bluetooth": {}}
    return {"t": fix.time_ms, "f": site, "d": fix.device, "s": heard, "gps": gps(fix)}


def push(site: str, fix: Fix, readings: Readings) -> dict[str, object]:
    return {
        "sensors": sensors(site, fix, readings),
        "guesses": [guess(fix)],
        "location": room(fix),
        "time": fix.time_ms,
    }
