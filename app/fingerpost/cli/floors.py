"""`fingerpost floors`."""

import math
from collections.abc import Sequence
from pathlib import Path

import click

from fingerpost.cli.common import (
    EXISTING_FILE,
    database,
    metres,
    name,
    print_table,
    site_option,
    warn,
)
from fingerpost.site.floor import MAX_PLAN_BYTES, MAX_PLAN_WIDTH_M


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
    help="Where its bottom-left corner is, in the site's metres.",
)
@site_option
def plan(floor: str, image: Path, width: float, origin: tuple[float, float], site: str) -> None:
    """Set a floor's plan, making the floor if it is new."""
    from fingerpost.service.surveying import floors, rps
    from fingerpost.site.place import points_on

    if not all(map(math.isfinite, (width, *origin))):
        raise click.UsageError("--width and --origin must be numbers")
    with image.open("rb") as file:
        data = file.read(MAX_PLAN_BYTES + 1)
    db = database(new_site=site)
    stored = floors.set_plan(db, site, floor, data, width, origin).plan
    assert stored
    west, south, east, north = stored.box
    click.echo(f"The plan of floor {floor!r} spans {_ranges((west, east), (south, north))}.")
    points = list(points_on((found.rp.place for found in rps.every(db, site)), floor))
    if missed := sum(not (west <= x <= east and south <= y <= north) for x, y in points):
        warn(
            f"{missed} of the floor's {len(points)} RPs are off the plan. They span "
            f"{_ranges(*zip(*points, strict=True))}; check --width and --origin."
        )


def _ranges(xs: Sequence[float], ys: Sequence[float]) -> str:
    return f"x {min(xs):.1f} to {max(xs):.1f} m and y {min(ys):.1f} to {max(ys):.1f} m"
