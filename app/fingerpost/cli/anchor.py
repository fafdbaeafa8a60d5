"""`fingerpost anchor`."""

from typing import TYPE_CHECKING

import click

from fingerpost.cli.common import database, site_option

if TYPE_CHECKING:
    from fingerpost.site.anchor import Anchor


@click.group()
def anchor() -> None:
    """Place the site on Earth, so that fixes carry latitude and longitude."""


@anchor.command("set")
@click.option(
    "--point",
    "points",
    type=(float, float, float, float),
    multiple=True,
    metavar="X Y LAT LON",
    help="A spot in the site's metres and in degrees. Give two, far apart.",
)
@site_option
def set_anchor(points: tuple[tuple[float, float, float, float], ...], site: str) -> None:
    """Anchor the site by two points."""
    from fingerpost.service import earth
    from fingerpost.site.anchor import Landmark

    if len(points) != 2:
        raise click.UsageError("give --point twice")
    _describe(earth.set_anchor(database(), site, Landmark(*points[0]), Landmark(*points[1])))


@anchor.command()
@site_option
def show(site: str) -> None:
    """Show where the site lies."""
    from fingerpost.service import earth

    _describe(earth.required_anchor(database(), site))


@anchor.command()
@site_option
def remove(site: str) -> None:
    """Take the anchor away."""
    from fingerpost.service import earth

    earth.remove_anchor(database(), site)


def _describe(anchor: "Anchor") -> None:
    click.echo(
        f"({anchor.x}, {anchor.y}) is at latitude {anchor.latitude}, longitude {anchor.longitude}."
        f"\nThe y axis points {-anchor.turn_deg % 360:.1f}° clockwise from north."
        f"\nOne of the site's metres is {anchor.scale:.3f} m on the ground."
    )
