"""The options of every command that reads scans from a file."""

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Any

import click

from fingerpost.cli.common import EXISTING_FILE
from fingerpost.formats.option_text import (
    parse_column,
    parse_encoding,
    parse_lat_lon,
    parse_not_heard,
    parse_signal_scale,
    parse_time_zone,
)
from fingerpost.formats.options import ReadOptions


def read_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options to a command, which receives them as one `options` argument."""

    @wraps(command)
    def with_options(*args: Any, **kwargs: Any) -> None:
        given = {field.name: kwargs.pop(field.name) for field in fields(ReadOptions)}
        command(*args, options=ReadOptions(**given), **kwargs)

    for option in reversed(_OPTIONS):
        option(with_options)
    return with_options


_OPTIONS = [
    click.option("--rps", type=EXISTING_FILE, help="Table of RP coordinates: rp, x, y, floor."),
    click.option("--macs", type=EXISTING_FILE, help="Table of the file's AP names and their MACs."),
    click.option(
        "--column",
        type=parse_column,
        multiple=True,
        metavar="FIELD=HEADING",
        help="The column that holds a field, such as rp=Raum; FIELD= leaves the field out.",
    ),
    click.option("--sheet", metavar="NAME", help="The workbook's sheet that holds the scans."),
    click.option("--encoding", type=parse_encoding, metavar="NAME", help="Such as cp1251."),
    click.option(
        "--positive-signals",
        type=parse_signal_scale,
        metavar="magnitude|percent|offset:N",
        help="What positive signals are: |dBm|, per cent, or dBm + N.",
    ),
    click.option(
        "--not-heard",
        type=parse_not_heard,
        metavar="NUMBER|empty",
        help="What the file writes for an AP that was not heard.",
    ),
    click.option("--decimal", type=click.Choice(["point", "comma"]), help="The decimal mark."),
    click.option(
        "--date-order", type=click.Choice(["dmy", "mdy", "ymd"]), help="How to read 01/02/03."
    ),
    click.option(
        "--time-zone",
        type=parse_time_zone,
        metavar="NAME",
        help="For times with no zone; else UTC.",
    ),
    click.option("--metres", is_flag=True, help="Coordinates that could be degrees are metres."),
    click.option(
        "--degrees-from",
        type=parse_lat_lon,
        metavar="LAT,LON",
        help="Coordinates are degrees: turn them into metres east and north of this point.",
    ),
    click.option(
        "--two-positions",
        type=click.Choice(["mean", "split"]),
        help="For an RP given several positions: average them, or make an RP of each.",
    ),
]
