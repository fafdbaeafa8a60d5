"""`fingerpost import`."""

from pathlib import Path

import click

from fingerpost.cli.common import EXISTING, database, read, say, site_option
from fingerpost.cli.read_options import read_options
from fingerpost.formats.options import ReadOptions


@click.command("import")
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=EXISTING)
@site_option
@click.option("--dry-run", is_flag=True, help="Show how the files are understood; store nothing.")
@read_options
def import_files(paths: tuple[Path, ...], site: str, dry_run: bool, options: ReadOptions) -> None:
    """Add survey scans from files or folders.

    It adds all or nothing, and a repeat adds nothing.
    """
    from fingerpost.service.surveying.importing import import_survey

    files = [read(path, options) for path in paths]
    result = import_survey(database(), site, files, dry_run)
    if dry_run:
        for path, file in zip(paths, files, strict=True):
            click.echo("\n  ".join([f"{path.name}:", *file.notes]))
    repeats = f"; {result.already_stored} were already there" if result.already_stored else ""
    click.echo(
        f"{'Would add' if dry_run else 'Added'} {result.added} scans and {result.new_rps} RPs "
        f"to the site {site!r}{repeats}."
    )
    if result.stored_elsewhere:
        say(
            f"Warning: {result.stored_elsewhere} of those are stored at another RP than the file "
            "gives, and stay there. To correct them, move the RP or relabel the scans."
        )
