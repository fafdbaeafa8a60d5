"""What the commands share. Like them it imports little until called, to keep --help instant."""

import gzip
import shlex
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, TextIO

import click

from fingerpost.errors import FingerpostError

if TYPE_CHECKING:
    from fingerpost.formats.options import ReadOptions
    from fingerpost.formats.reader import ScanFile
    from fingerpost.formats.report import Report
    from fingerpost.store.database import Database

EXISTING = click.Path(exists=True, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, allow_dash=True, path_type=Path)
ID = click.IntRange(1, 2**63 - 1)
SEED = click.IntRange(0, 2**31 - 1)


def name(text: str) -> str:
    """A click type."""
    from fingerpost.site.names import checked_name

    return checked_name(text, "name")


site_option = click.option(
    "--site", type=name, default="default", metavar="NAME", help="The site, if you have several."
)
yes_option = click.option("--yes", is_flag=True, help="Do not ask first.")
model_option = click.option(
    "--model", "model_id", type=ID, metavar="ID", help="A model other than the active one."
)


def database(new_site: str | None = None) -> "Database":
    """The configured database, closed when the command ends. `new_site` is made if it is new."""
    from fingerpost.service import sites
    from fingerpost.store.migrate import open_database

    db = open_database()
    click.get_current_context().call_on_close(db.close)
    if new_site and sites.ensure(db, new_site):
        say_site_is_new(new_site)
    return db


def say_site_is_new(site: str) -> None:
    undo = f"fingerpost sites remove {shlex.quote(site)}"
    say(f"Made the new site {site!r}. If that was a slip: {undo}")


def read(path: Path, options: "ReadOptions", report: "Report | None" = None) -> "ScanFile":
    from fingerpost.formats.reader import read_scans

    file = read_scans(path, options, report)
    warn(*file.warnings)
    return file


def warn(*warnings: str) -> None:
    for warning in warnings:
        say(f"Warning: {warning}")


def say(message: str) -> None:
    click.echo(message, err=True)


def on_site(site: str) -> str:
    """What a suggested command needs to mean this site."""
    return "" if site == "default" else f" --site {shlex.quote(site)}"


def confirm(question: str, yes: bool) -> None:
    """Only a person is asked: a script means what it says."""
    if not yes and sys.stdin.isatty():
        click.confirm(question, abort=True, err=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from tabulate import tabulate

    click.echo(tabulate(list(rows), headings, missingval="-", disable_numparse=True))


def metres(value: float | None) -> str | None:
    return None if value is None else f"{value:.2f} m"


def percent(share: float | None) -> str | None:
    return None if share is None else f"{share:.1%}"


def refuse_overwriting(out: Path, *inputs: Path | None) -> None:
    if out.is_file() and any(path and out.samefile(path) for path in inputs):
        raise FingerpostError(f"{out} is also an input; give --out another name")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that becomes `path` only if the block succeeds, so a failure spoils nothing."""
    if path.exists() and not path.is_file():  # A pipe or a device.
        yield path
        return
    if not path.parent.is_dir():
        raise FingerpostError(f"there is no folder {path.parent}")
    with TemporaryDirectory(dir=path.resolve().parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)  # Positions are private.
        yield draft
        draft.replace(path.resolve())


@contextmanager
def text_output(path: Path) -> Iterator[TextIO]:
    """Standard output for `-`, and gzipped for a name that ends in .gz."""
    if str(path) == "-":
        yield sys.stdout
        return
    with (
        replacing(path) as draft,
        (
            gzip.open(draft, "wt", 6, encoding="utf-8", newline="")
            if path.suffix.lower() == ".gz"
            else draft.open("w", encoding="utf-8", newline="")
        ) as out,
    ):
        yield out
