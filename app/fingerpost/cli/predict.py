"""`fingerpost predict`."""

from collections import Counter
from pathlib import Path

import click

from fingerpost.cli.common import (
    EXISTING,
    NEW_FILE,
    database,
    model_option,
    read,
    refuse_overwriting,
    say,
    site_option,
    text_output,
)
from fingerpost.cli.read_options import read_options
from fingerpost.formats.options import ReadOptions

_FIELDS = ("status", "rp", "x", "y", "floor", "radius", "confidence")


@click.command()
@click.argument("path", metavar="FILE", type=EXISTING)
@click.option("--out", type=NEW_FILE, default="-", help="A CSV file; standard output by default.")
@click.option("--track", is_flag=True, help="Follow each device through time, as the server does.")
@click.option("--smooth", is_flag=True, help="With --track: improve each fix by later scans.")
@click.option("--all-fields", is_flag=True, help="Add the device, time, reason and the rest.")
@site_option
@model_option
@read_options
def predict(
    path: Path,
    out: Path,
    track: bool,
    smooth: bool,
    all_fields: bool,
    site: str,
    model_id: int | None,
    options: ReadOptions,
) -> None:
    """Locate each scan in a file. Nothing is logged."""
    from fingerpost.formats.writers import write_csv
    from fingerpost.service.modelling import offline
    from fingerpost.site.fix import FIX_FIELDS

    if smooth and not track:
        raise click.UsageError("--smooth goes with --track")
    refuse_overwriting(out, path, options.rps, options.macs)
    fixes = offline.predict(database(), site, read(path, options).scans, track, model_id, smooth)
    with text_output(out) as file:
        write_csv(FIX_FIELDS if all_fields else _FIELDS, (fix.fields() for fix in fixes), file)
    reasons = Counter(fix.reason for fix in fixes if fix.status != "ok")
    say(f"Located {len(fixes) - reasons.total()} of {len(fixes)} scans.")
    for reason, count in reasons.most_common():
        say(f"  {count} unknown: {reason}")
