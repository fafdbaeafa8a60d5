"""`fingerpost health`, `fingerpost adapt` and `fingerpost models compare`."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fingerpost.cli.common import (
    EXISTING,
    ID,
    database,
    on_site,
    percent,
    print_table,
    read,
    say,
    site_option,
)
from fingerpost.cli.models import models
from fingerpost.cli.read_options import read_options
from fingerpost.cli.train import progress_bar, steps_option
from fingerpost.clock import to_iso
from fingerpost.formats.options import ReadOptions

if TYPE_CHECKING:
    from fingerpost.drift.reports import Decision, Finding

_FILE = click.argument("path", metavar="[FILE]", type=EXISTING, required=False)
_APS_SHOWN = 15
_REMEDIES = {
    "retire": "retire it",
    "map": "map it from traffic",
    "wait": "wait for more of the site to hear it",
    "ignore": "leave it out",
}


@click.command()
@_FILE
@click.option("--all", "show_all", is_flag=True, help="List every AP that has changed.")
@site_option
@read_options
def health(path: Path | None, show_all: bool, site: str, options: ReadOptions) -> None:
    """Check the map against the logged scans, or those in a file. No labels are needed."""
    from fingerpost.service.modelling import adapting

    found = adapting.check(database(), site, read(path, options).scans if path else None)
    adapt_so = f"`fingerpost adapt{f' {shlex.quote(str(path))}' if path else ''}{on_site(site)}`"
    advice = found.advice.replace("`fingerpost adapt`", adapt_so)
    click.echo(f"{found.verdict.capitalize()}. {advice}")
    if found.unknown_share is not None:
        click.echo(
            f"Judged on {found.scans - found.ignored_scans} of {found.scans} scans, from "
            f"{found.visited_share:.0%} of the places. {found.unknown_share:.1%} of the signal "
            "comes from APs that the model does not know."
        )
    if found.period:
        click.echo("The scans judged date from {} to {}.".format(*found.period))
    if found.survey_age_days is not None:
        widening = found.radius_widening
        effect = f", which makes every radius {widening:.1%} wider" if widening else ""
        click.echo(f"The survey is {found.survey_age_days:,} days old{effect}.")
    if shown := found.aps if show_all else found.aps[:_APS_SHOWN]:
        small = ", too little to matter" if found.verdict == "healthy" else ""
        click.echo(f"\nThese access points have changed{small}:")
        rows = ([ap.bssid, ap.kind, percent(ap.signal_share), _remedy(ap)] for ap in shown)
        print_table(["MAC", "Change", "Share of all signal", "Adapting would"], rows)
        if hidden := len(found.aps) - len(shown):
            click.echo(f"and {hidden} more; --all lists them.")
    if found.resurvey:
        click.echo("\nIf you survey again, start at these places:")
        print_table(
            ["RP", "Floor", "x", "y", "Signal changed"],
            ([p.rp, p.floor, p.x, p.y, percent(p.changed_share)] for p in found.resurvey),
        )


@click.command()
@_FILE
@click.option("--force", is_flag=True, help="Act on changes that are too small to matter.")
@click.option("--no-activate", is_flag=True, help="Store a model that passes, but do not serve it.")
@steps_option
@click.option(
    "--schedule", type=click.Choice(["on", "off"]), help="Have the server adapt by itself."
)
@click.option("--rollback", is_flag=True, help="Go back to the model before the last promotion.")
@click.option("--history", is_flag=True, help="List past decisions, with their reasons.")
@site_option
@read_options
def adapt(
    path: Path | None,
    force: bool,
    no_activate: bool,
    steps: int | None,
    schedule: str | None,
    rollback: bool,
    history: bool,
    site: str,
    options: ReadOptions,
) -> None:
    """Update the model from unlabelled scans: the log's, or a file's.

    The new model is activated only if it passes its checks.
    """
    from fingerpost.service.modelling import checkups, training

    if sum(map(bool, (path or force or no_activate or steps, schedule, rollback, history))) > 1:
        raise click.UsageError("--schedule, --rollback and --history each stand alone")
    db = database()
    if schedule:
        checkups.set_schedule(db, site, schedule == "on")
        click.echo(f"Adapting on a schedule is {schedule}.")
    elif rollback:
        click.echo(checkups.roll_back(db, site).decision.reason)
    elif history:
        print_table(
            ["Time", "Kind", "Outcome", "From", "To", "Reason"],
            (
                [to_iso(time_ms // 1000 * 1000), d.kind, d.outcome, d.previous, d.model, d.reason]
                for _, time_ms, d in checkups.decisions(db, site)
            ),
        )
    else:
        from fingerpost.service.modelling import adapting

        scans = read(path, options).scans if path else None
        job_id = training.begin(db, site, training.ADAPTING)
        with progress_bar() as progress:
            recorded = adapting.adapt(
                db,
                site,
                job_id,
                scans,
                force=force,
                activate=not no_activate,
                steps=steps,
                progress=progress,
            )
        _report(recorded.decision, site)


@models.command()
@click.argument("model_id", metavar="ID", type=ID)
@_FILE
@click.option("--activate", is_flag=True, help="Serve it, if it passes.")
@site_option
@read_options
def compare(
    model_id: int, path: Path | None, activate: bool, site: str, options: ReadOptions
) -> None:
    """Try a model against the active one: on recent scans, the survey and any labelled FILE.

    Exits with status 1 if it fails.
    """
    from fingerpost.service.modelling import adapting

    labelled = read(path, options).scans if path else None
    decision = adapting.compare(database(), site, model_id, activate, labelled).decision
    _report(decision, site)
    if decision.outcome == "rejected":
        raise click.exceptions.Exit(1)


def _report(decision: "Decision", site: str) -> None:
    if decision.checks:
        print_table(
            ["Check", "Scans", "Active", "Candidate", "Limit", "Passed"],
            (
                [
                    c.name,
                    c.scans,
                    *map(c.spelt, (c.active, c.candidate, c.limit)),
                    "yes" if c.passed else "no",
                ]
                for c in decision.checks
            ),
        )
    click.echo(decision.reason)
    if decision.outcome == "activated":
        click.echo(f"Model {decision.model} is active.")
        say(f"To go back: fingerpost adapt --rollback{on_site(site)}")
    else:
        click.echo(f"Model {decision.previous} stays active.")
    if decision.outcome == "passed":
        say(f"To serve the candidate: fingerpost models activate {decision.model}{on_site(site)}")


def _remedy(ap: "Finding") -> str:
    if ap.remedy != "inherit":
        return _REMEDIES[ap.remedy]
    whose = "keep its survey" if ap.like == ap.bssid else f"give it the survey of {ap.like}"
    return whose + (f", {ap.shift_db:+} dB" if ap.shift_db else "")
