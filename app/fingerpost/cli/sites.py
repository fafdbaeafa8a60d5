"""`fingerpost status` and `fingerpost floors`."""

import math
from pathlib import Path

import click

from fingerpost.cli.common import EXISTING_FILE, database, metres, name, print_table, site_option
from fingerpost.site.floor import MAX_PLAN_BYTES, MAX_PLAN_WIDTH_M


@click.command()
@click.option("--site", type=name, metavar="NAME", help="Only this site.")
def status(site: str | None) -> None:
    """Show each site, the health of its map, and what it needs next."""
    from fingerpost.service import sites
    from fingerpost.service.modelling import checkups

    db = database()
    for overview in sites.every(db, site):
        if checkups.claim(db, overview.name, rest_ms=0):  # There is traffic since the last check.
            from fingerpost.service.modelling import adapting

            adapting.check(db, overview.name)

    def next_step(site: sites.Overview) -> str | None:
        if site.active_model is None:
            return "train" if site.survey_scans else "survey, or import a survey"
        if site.needs_retraining:
            return "retrain: the survey has been corrected"
        return {"drifted": "adapt", "resurvey": "survey again"}.get(site.health)

    found = sites.every(db, site)
    print_table(
        ["Site", "Floors", "RPs", "Survey scans", "Model", "Health", "Next"],
        (
            [s.name, s.floors, s.rps, s.survey_scans, s.active_model, s.health, next_step(s)]
            for s in found
        ),
    )
    for overview in found:
        if overview.health in ("drifted", "resurvey"):
            advice = checkups.standing(db, overview.name).health.advice
            click.echo(f"\n{overview.name}: {advice} `fingerpost health` has the details.")


@click.group()
def floors() -> None:
    """List floors, and set their plans."""


@floors.command("list")
@site_option
def list_floors(site: str) -> None:
    """List the site's floors."""
    from fingerpost.service.surveying import floors

    print_table(
        ["Floor", "Building", "Level", "Plan's width"],
        (
            [
                f.name,
                f.building,
                f.level,
                metres(f.plan.width_px * f.plan.metres_per_pixel) if f.plan else None,
            ]
            for f in floors.every(database(), site)
        ),
    )


@floors.command()
@click.argument("floor", type=name)
@click.argument("image", type=EXISTING_FILE)
@click.option(
    "--width",
    type=click.FloatRange(0, MAX_PLAN_WIDTH_M, min_open=True),
    required=True,
    metavar="METRES",
    help="What the image spans from its left edge to its right.",
)
@click.option(
    "--origin",
    type=(float, float),
    default=(0, 0),
    metavar="X Y",
    help="Where its bottom-left corner is.",
)
@site_option
def plan(floor: str, image: Path, width: float, origin: tuple[float, float], site: str) -> None:
    """Set a floor's plan, making the floor if it is new."""
    from fingerpost.service.surveying import floors

    if not all(map(math.isfinite, (width, *origin))):
        raise click.UsageError("--width and --origin must be numbers")
    with image.open("rb") as file:
        data = file.read(MAX_PLAN_BYTES + 1)
    stored = floors.set_plan(database(new_site=site), site, floor, data, width, origin).plan
    assert stored
    height = metres(stored.height_px * stored.metres_per_pixel)
    click.echo(f"The plan of floor {floor!r} spans {metres(width)} by {height}.")
