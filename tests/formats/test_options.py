import math
from zoneinfo import ZoneInfo

import click
import pytest
from click.testing import CliRunner

from fingerpost.cli.read_options import read_options
from fingerpost.formats.options import PERCENT, ReadOptions, SignalScale


def options_of(arguments):
    command = click.command()(read_options(lambda options: received.append(options)))
    received = []
    result = CliRunner().invoke(command, arguments)
    return received[0] if received else f"{result.output}{result.exception}"


@pytest.mark.parametrize(
    ("arguments", "fields"),
    [
        ("", {}),
        ("--positive-signals percent", {"positive_signals": PERCENT}),
        ("--positive-signals offset:105", {"positive_signals": SignalScale(1, -105)}),
        ("--column RP=Raum --column time=", {"column": (("rp", "Raum"), ("time", ""))}),
        (
            "--not-heard -95 --degrees-from -33.9,18.4",
            {"not_heard": -95, "degrees_from": (-33.9, 18.4)},
        ),
        ("--not-heard empty", {"not_heard": math.nan}),
        ("--time-zone Asia/Seoul", {"time_zone": ZoneInfo("Asia/Seoul")}),
    ],
)
def test_options_arrive_as_one_argument(arguments, fields):
    assert options_of(arguments) == ReadOptions(**fields)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--positive-signals offset", "offset:N"),
        ("--column rp", "FIELD=HEADING"),
        ("--degrees-from 100,5", "a latitude and a longitude"),
        ("--degrees-from 1,2 --metres", "cannot go with --metres"),
        ("--time-zone Mars/Olympus", "not a time zone"),
        ("--encoding klingon", "not an encoding"),
    ],
)
def test_mistyped_options(arguments, message):
    assert message in options_of(arguments)
