"""Reading options as typed, on the command line or in the console. Each raises ValueError."""

import math
from zoneinfo import ZoneInfo

from fingerpost.formats.options import MAGNITUDE, PERCENT, SignalScale


def parse_signal_scale(text: str) -> SignalScale:
    name, _, offset_db = text.lower().partition(":")
    if name == "offset" and offset_db.isdecimal():
        return SignalScale(1, -int(offset_db))
    if not offset_db and name in ("magnitude", "percent"):
        return MAGNITUDE if name == "magnitude" else PERCENT
    raise ValueError("give magnitude, percent or offset:N, such as offset:100")


def parse_column(text: str) -> tuple[str, str]:
    field, equals, heading = text.partition("=")
    if not equals:
        raise ValueError("give FIELD=HEADING, such as rp=Raum")
    return field.strip().lower(), heading


def parse_not_heard(text: str) -> float:
    return math.nan if text.lower() == "empty" else float(text)


def parse_lat_lon(text: str) -> tuple[float, float]:
    degrees = [float(part) for part in text.split(",")]
    if len(degrees) == 2 and abs(degrees[0]) < 90 and abs(degrees[1]) <= 180:
        return degrees[0], degrees[1]
    raise ValueError("give a latitude and a longitude, such as 39.9925,-0.0691")


def parse_time_zone(text: str) -> ZoneInfo:
    try:
        return ZoneInfo(text)
    except (KeyError, OSError, ValueError):
        raise ValueError(f"{text!r} is not a time zone such as Europe/Lisbon") from None


def parse_encoding(text: str) -> str:
    try:
        "a".encode(text)
    except LookupError:
        raise ValueError(f"{text!r} is not an encoding such as cp1251 or shift_jis") from None
    return text
