"""`fingerpost keys` and `fingerpost pair`."""

import sys

import click

from fingerpost.cli.common import database, name, print_table, say, site_option, warn
from fingerpost.clock import to_day
from fingerpost.site.access import Role

_DEVICE = click.option(
    "--device", type=name, metavar="NAME", help="Its device; otherwise the first that it posts as."
)


@click.group()
def keys() -> None:
    """Create, list and revoke keys."""


@keys.command()
@click.option("--role", type=click.Choice([role.value for role in Role]), required=True)
@click.option("--site", type=name, metavar="NAME", help="Without one, an admin has every site.")
@click.option("--name", type=name, metavar="TEXT", help="A reminder of what the key is for.")
@_DEVICE
def create(role: str, site: str | None, name: str | None, device: str | None) -> None:
    """Print a new key. It cannot be shown again."""
    from fingerpost.service.access import keys

    click.echo(keys.create(database(new_site=site), Role(role), site, device, name))


@keys.command("list")
@click.option("--site", type=name, metavar="NAME", help="Only this site's.")
def list_keys(site: str | None) -> None:
    """List keys."""
    from fingerpost.service.access import keys

    print_table(
        ["Id", "Role", "Site", "Device", "Name", "Created", "Revoked"],
        (
            [
                *(key.id, key.role, key.site or "(all)", key.device, key.name),
                *(to_day(key.created_ms), key.revoked_ms and to_day(key.revoked_ms)),
            ]
            for key in keys.every(database(), site)
        ),
    )


@keys.command()
@click.argument("key", metavar="ID|KEY")
@click.option("--site", type=name, metavar="NAME", help="Only if it is this site's.")
def revoke(key: str, site: str | None) -> None:
    """Revoke a key, by its id or by the key itself."""
    from fingerpost.service.access import keys

    db = database()
    key_id = int(key) if key.isdecimal() and len(key) < 19 else keys.authenticate(db, key).id
    keys.revoke(db, key_id, site)
    click.echo(f"Key {key_id} is revoked.")


@click.command()
@click.option(
    "--role",
    type=click.Choice(["phone", "surveyor", "gateway"]),
    default="phone",
    show_default=True,
)
@click.option("--url", help="The address that phones reach, if the server's own guess is wrong.")
@_DEVICE
@site_option
def pair(role: str, url: str | None, device: str | None, site: str) -> None:
    """Show a QR code that gives one phone its key."""
    import segno

    from fingerpost.service.access import pairing
    from fingerpost.service.access.address import advertised, is_serving

    address = advertised(url)
    offer = pairing.offer(database(new_site=site), site, Role(role), device, address)
    if sys.stdout.isatty():
        click.echo("\x1b[97;40m", nl=False)  # White on black, whatever the terminal's theme.
        segno.make(offer.link, error="l").terminal(compact=True)
        click.echo("\x1b[0m", nl=False)
    click.echo(f"Link         {offer.link}\nAddress      {address.url}\nCode         {offer.code}")
    if pin := address.pin:
        click.echo(f"Fingerprint  {' '.join(pin[i : i + 4] for i in range(0, len(pin), 4))}")
    minutes = pairing.LIFETIME_MS // 60_000
    say(f"One phone can use this in the next {minutes} minutes, and gets a {role} key.")
    if not (url or is_serving()):
        warn("the server is not running. Start it before the phone pairs.")
    if address.is_loopback:
        warn("only this computer can reach that address. For phones: serve --host 0.0.0.0")
