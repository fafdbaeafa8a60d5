"""`fingerpost mqtt`."""

import sys
from pathlib import Path

import click

from fingerpost.cli.common import EXISTING_FILE, database, say, site_option


@click.group()
def mqtt() -> None:
    """Have a running server publish to your MQTT broker, and so to Home Assistant."""


@mqtt.command("set")
@click.argument("url")
@click.option("--username", help="Its password is asked for, or read from standard input.")
@click.option("--ca", type=EXISTING_FILE, help="For mqtts://: the certificate to trust, in PEM.")
@click.option("--prefix", default="fingerpost", show_default=True, help="What topics begin with.")
@click.option(
    "--discovery-prefix",
    default="homeassistant",
    show_default=True,
    help="Home Assistant's. An empty one turns discovery off.",
)
@site_option
def set_broker(
    url: str, username: str | None, ca: Path | None, prefix: str, discovery_prefix: str, site: str
) -> None:
    """Publish to URL, which is mqtt://HOST[:PORT] or mqtts://HOST[:PORT]."""
    from fingerpost.service.integrations.mqtt import settings
    from fingerpost.service.integrations.mqtt.address import address
    from fingerpost.store.brokers import Settings

    address(url)  # Refuse it before asking for anything.
    password = _password() if username else None
    pem = ca.read_text("ascii", errors="ignore") if ca else None
    chosen = Settings(url, username, password, pem, prefix, discovery_prefix or None)
    settings.save(database(), site, chosen)
    say("Saved. `fingerpost mqtt status` shows whether the server has connected.")


@mqtt.command()
@site_option
def status(site: str) -> None:
    """Show the broker, and whether a server is connected to it."""
    from fingerpost.service.integrations.mqtt import settings

    broker = settings.status(database(), site)
    click.echo(f"{broker.url}: {broker.problem or 'connected'}" if broker else "No broker is set.")


@mqtt.command()
@site_option
def remove(site: str) -> None:
    """Stop publishing, and clear what the broker retains."""
    from fingerpost.service.integrations.mqtt import settings

    settings.remove(database(), site)


def _password() -> str:
    """Never an argument, since anyone on the machine can read those."""
    if sys.stdin.isatty():
        return str(click.prompt("Password", "", hide_input=True, show_default=False, err=True))
    return sys.stdin.readline().rstrip("\r\n")
