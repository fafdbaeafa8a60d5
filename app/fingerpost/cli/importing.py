"""`fingerpost import`."""

from pathlib import Path

import click

from fingerpost.cli.common import EXISTING, database, read, say_site_is_new, site_option, warn
from fingerpost.cli.read_options import read_options
from fingerpost.formats.options import ReadOptions


@click.command("import")
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=EXISTING)
@site_option
@click.option("--dry-run", is_flag=True, help="Show how the files are understood; store nothing.")
@click.option("--undo", is_flag=True, help="Remove the stored scans that these files hold.")
@read_options
def import_files(
    paths: tuple[Path, ...], site: str, dry_run: bool, undo: bool, options: ReadOptions
) -> None:
    """Add survey scans from files or folders.

    It adds all or nothing, and a repeat adds nothing.
    """
    from fingerpost.service.surveying.importing import import_survey, undo_import

    files = [read(path, options) for path in paths]
    if undo:
        removed = undo_import(database(), site, files, dry_run)
        verb = "Would remove" if dry_run else "Removed"
        click.echo(f"{verb} {removed} scans from the site {site!r}.")
        return
    result = import_survey(database(), site, files, dry_run)
    if result.new_site and not dry_run:
        say_site_is_new(site)
    if dry_run:
        for path, file in zip(paths, files, strict=True):
            click.echo("\n  ".join([f"{path.name}:", *file.notes]))
    repeats = f"; {result.already_stored} were already there" if result.already_stored else ""
    click.echo(
        f"{'Would add' if dry_run else 'Added'} {result.added} scans and {result.new_rps} RPs "
        f"to the site {site!r}{repeats}."
    )
    if result.stored_elsewhere:
        warn(
            f"{result.stored_elsewhere} of those are stored at another RP than the file "
            "gives, and stay there. To correct them, move the RP, or run this with --undo and "
            "then again without."
        )
    if result.at_other_times:
        warn(
            f"{result.at_other_times} of the new scans equal stored ones in all but the "
            "time. If --time-zone or --date-order was a slip, run this again with --undo."
        )
