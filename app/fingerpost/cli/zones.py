"""`fingerpost zones`."""

import re
from collections import Counter

import click

from fingerpost.cli.common import database, name, print_table, site_option, warn
from fingerpost.clock import to_iso

_FAR_M = 3
_NUMBER = r"\s*([-+]?(?:\d{1,8}(?:\.\d*)?|\.\d+))\s*"


def _corners(text: str) -> list[tuple[float, float]]:
    """A click type."""
    pairs = [
        re.fullmatch(f"{_NUMBER},{_NUMBER}", c) for c in re.split(r"(?<![,\s])[\s;]+", text.strip())
    ]
    if not all(pairs):
        raise ValueError('give corners in metres, with decimal points, as "0,0 4.5,0 4.5,3"')
    return [(float(pair[1]), float(pair[2])) for pair in pairs if pair]


@click.group()
def zones() -> None:
    """Draw zones, and see who enters and leaves them."""


@zones.command()
@click.argument("zone", type=name)
@click.option("--polygon", type=_corners, metavar='"X,Y X,Y ..."', help="Its corners, in metres.")
@click.option("--floor", type=name, metavar="NAME", help="The polygon's, if there are several.")
@click.option(
    "--rp", "rp_names", type=name, multiple=True, metavar="NAME", help="Or: each RP in it."
)
@click.option("--hold", "hold_s", type=float, metavar="SECONDS", help="Before a crossing counts.")
@click.option("--away", "away_s", type=float, metavar="SECONDS", help="Silence that ends a visit.")
@click.option("--replace", is_flag=True, help="Redraw it, keeping its events and its waits.")
@site_option
def add(
    zone: str,
    polygon: list[tuple[float, float]] | None,
    floor: str | None,
    rp_names: tuple[str, ...],
    replace: bool,
    site: str,
    **waits_s: float | None,
) -> None:
    """Add a zone: a polygon on a floor, or a set of RPs."""
    from fingerpost.service.locating import zones
    from fingerpost.service.surveying import rps
    from fingerpost.site.zone import Area

    db, chosen = database(), {key: wait for key, wait in waits_s.items() if wait is not None}
    zone_id = 0
    if replace:
        old = zones.get(db, site, zone)
        zone_id, chosen = old.id, {"hold_s": old.hold_s, "away_s": old.away_s} | chosen
    saved = zones.save(db, site, zones.Drawing(zone, floor, polygon, rp_names, **chosen), zone_id)
    click.echo(f"Saved zone {saved.id}, {saved.name!r}.")
    if isinstance(saved.shape, Area):
        gap_m = saved.shape.gap_m(found.rp.place for found in rps.every(db, site))
        if gap_m and gap_m > _FAR_M:
            warn(
                f"the nearest RP is {gap_m:.0f} m outside it, so no fix is likely to fall "
                "in it. `fingerpost export rps` lists their coordinates."
            )


@zones.command("list")
@site_option
def list_zones(site: str) -> None:
    """List zones, with how many devices are in each."""
    from fingerpost.service.locating import zones
    from fingerpost.site.zone import Area

    db = database()
    found = zones.every(db, site)
    counts = Counter(occupant.zone_id for occupant in zones.occupants(db, found))
    print_table(
        ["Id", "Zone", "Floor", "Extent", "Hold", "Away", "Devices"],
        (
            [
                *(zone.id, zone.name, zone.shape.floor),
                f"{abs(zone.shape.polygon.signed_area):.1f} m²"
                if isinstance(zone.shape, Area)
                else f"{len(zone.shape.places)} RPs",
                *(f"{zone.hold_s:g} s", f"{zone.away_s:g} s", counts[zone.id]),
            ]
            for zone in found
        ),
    )


@zones.command()
@click.argument("zone", type=name)
@site_option
def remove(zone: str, site: str) -> None:
    """Delete a zone with its events."""
    from fingerpost.service.locating import zones

    zones.remove(database(), site, zone)


@zones.command()
@click.option("--zone", type=name, metavar="NAME", help="Only this zone's.")
@click.option("--device", type=name, metavar="NAME", help="Only this device's.")
@click.option("--last", type=click.IntRange(1, 10**6), default=50, metavar="N", show_default=True)
@site_option
def events(zone: str | None, device: str | None, last: int, site: str) -> None:
    """Show the latest entries and exits. A running server records them."""
    from fingerpost.service.locating import zones
    from fingerpost.store.events import Selection

    found = zones.history(database(), site, zone, device, Selection(newest_first=True), last)
    print_table(
        ["Time", "Device", "Event", "Zone", "Reason", "Dwell"],
        (
            [
                *(to_iso(event.time_ms), event.device, event.kind, event.zone, event.reason),
                None if event.dwell_ms is None else f"{event.dwell_ms / 1000:.0f} s",
            ]
            for event in reversed(found)
        ),
    )
