"""`fingerpost backup`, `restore` and `erase`."""

from pathlib import Path

import click

from fingerpost.cli.common import (
    EXISTING_FILE,
    confirm,
    database,
    name,
    replacing,
    say,
    site_option,
    yes_option,
)


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--site", type=name, metavar="NAME", help="Only this site.")
def backup(path: Path, site: str | None) -> None:
    """Copy the database into one file, even while serving."""
    from fingerpost.store.backup import back_up

    if path.exists():  # It could be the database itself, or the last good backup.
        raise click.ClickException(f"{path} exists; give a new name")
    with replacing(path) as draft:
        back_up(database(), draft, site)
    click.echo(f"Wrote {path}.")


@click.command()
@click.argument("path", metavar="FILE", type=EXISTING_FILE)
@click.option("--replace", is_flag=True, help="Overwrite everything that the database holds.")
def restore(path: Path, replace: bool) -> None:
    """Fill the database from a backup, even while serving."""
    from fingerpost.store import backup

    backup.restore(database(), path, replace)
    click.echo(f"Restored {path}.")
    say(
        "Keys made since that backup are gone. Keys revoked and devices erased since are back, and "
        "a server will use its webhooks and its broker."
    )


@click.command()
@click.argument("device", type=name)
@site_option
@yes_option
def erase(device: str, site: str, yes: bool) -> None:
    """Forget a device: its log, its track, its zone events and its keys.

    Its survey scans stay, since they are the map, but lose its name and their times.
    """
    from fingerpost.service.locating.privacy import erase_device

    confirm(f"Erase all that is known of {device!r}? This cannot be undone.", yes)
    erased = erase_device(database(), site, device)
    click.echo(
        f"Erased {device!r}. Logged scans removed: {erased.logged_scans}. Keys removed: "
        f"{erased.keys}. Survey scans made anonymous: {erased.anonymised_survey_scans}."
    )
