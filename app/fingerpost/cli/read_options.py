"""The options of every command that reads scans from a file."""

import math
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import click

from fingerpost.formats.options import MAGNITUDE, PERCENT, ReadOptions, SignalScale


def read_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options to a command, which receives them as one `options` argument."""

    @wraps(command)
    def with_options(*args: Any, **kwargs: Any) -> None:
        given = {field.name: kwargs.pop(field.name) for field in fields(ReadOptions)}
        if given["metres"] and given["origin"]:
            raise click.UsageError("--origin is for degrees, so it cannot go with --metres")
        command(*args, options=ReadOptions(**given), **kwargs)

    for option in reversed(_OPTIONS):
        option(with_options)
    return with_options


def _signal_scale(text: str) -> SignalScale:
    name, _, offset_db = text.lower().partition(":")
    if name == "offset" and offset_db.isdecimal():
        return SignalScale(1, -int(offset_db))
    if not offset_db and name in ("magnitude", "percent"):
        return MAGNITUDE if name == "magnitude" else PERCENT
    raise ValueError("give magnitude, percent or offset:N, such as offset:100")


def _column(text: str) -> tuple[str, str]:
    field, equals, heading = text.partition("=")
    if not equals:
        raise ValueError("give FIELD=HEADING, such as rp=Raum")
    return field.strip().lower(), heading


def _not_heard(text: str) -> float:
    return math.nan if text.lower() == "empty" else float(text)


def _origin(text: str) -> tuple[float, float]:
    degrees = [float(part) for part in text.split(",")]
    if len(degrees) == 2 and abs(degrees[0]) < 90 and abs(degrees[1]) <= 180:
        return degrees[0], degrees[1]
    raise ValueError("give a latitude and a longitude, such as 39.9925,-0.0691")


def _time_zone(text: str) -> ZoneInfo:
    try:
        return ZoneInfo(text)
    except (KeyError, OSError, ValueError):
        raise ValueError(f"{text!r} is not a time zone such as Europe/Lisbon") from None


def _encoding(text: str) -> str:
    try:
        "a".encode(text)
    except LookupError:
        raise ValueError(f"{text!r} is not an encoding such as cp1251 or shift_jis") from None
    return text


_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_OPTIONS = [
    click.option("--rps", type=_FILE, help="Table of RP coordinates: rp, x, y, floor."),
    click.option("--macs", type=_FILE, help="Table of the file's AP names and their MACs."),
    click.option(
        "--column",
        type=_column,
        multiple=True,
        metavar="FIELD=HEADING",
        help="The column that holds a field, such as rp=Raum; FIELD= leaves the field out.",
    ),
    click.option("--sheet", metavar="NAME", help="The workbook's sheet that holds the scans."),
    click.option("--encoding", type=_encoding, metavar="NAME", help="Such as cp1251."),
    click.option(
        "--positive-signals",
        type=_signal_scale,
        metavar="magnitude|percent|offset:N",
        help="What positive signals are: |dBm|, per cent, or dBm + N.",
    ),
    click.option(
        "--not-heard",
        type=_not_heard,
        metavar="NUMBER|empty",
        help="What the file writes for an AP that was not heard.",
    ),
    click.option("--decimal", type=click.Choice(["point", "comma"]), help="The decimal mark."),
    click.option(
        "--date-order", type=click.Choice(["dmy", "mdy", "ymd"]), help="How to read 01/02/03."
    ),
    click.option(
        "--time-zone", type=_time_zone, metavar="NAME", help="For times with no zone; else UTC."
    ),
    click.option("--metres", is_flag=True, help="Coordinates that could be degrees are metres."),
    click.option(
        "--origin",
        type=_origin,
        metavar="LAT,LON",
        help="Coordinates are degrees: turn them into metres east and north of this point.",
    ),
    click.option(
        "--two-positions",
        type=click.Choice(["mean", "split"]),
        help="For an RP given several positions: average them, or make an RP of each.",
    ),
]
