"""The options of every command that reads scans from a file."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from fingerpost.formats.options import ReadOptions


def read_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options to a command, which receives them as one `options` argument."""

    @click.option("--rps", type=click.Path(exists=True, path_type=Path), help="RP coordinates.")
    @wraps(command)
    def with_options(*args: Any, rps: Path | None, **kwargs: Any) -> None:
        command(*args, options=ReadOptions(rps), **kwargs)

    return with_options
