"""`fingerpost webhooks`."""

from dataclasses import astuple
from typing import TYPE_CHECKING

import click

from fingerpost.cli.common import ID, database, name, on_site, print_table, say, site_option
from fingerpost.clock import to_iso

if TYPE_CHECKING:
    from fingerpost.site.zone import Event

_WEBHOOK = click.argument("webhook_id", type=ID, metavar="ID")


@click.group()
def webhooks() -> None:
    """Have a running server post zone events to your own addresses."""


@webhooks.command()
@click.argument("url")
@click.option("--name", type=name, metavar="TEXT", help="A reminder, since URL is never shown.")
@site_option
def add(url: str, name: str | None, site: str) -> None:
    """Add a webhook, and print the secret that signs its messages."""
    from fingerpost.service.integrations import webhooks

    webhook_id, secret = webhooks.add(database(), site, url, name)
    say(f"Added webhook {webhook_id}. Keep this secret, shown only now, to check its signatures:")
    click.echo(secret)


@webhooks.command("list")
@site_option
def list_webhooks(site: str) -> None:
    """List webhooks, with what is wrong with each."""
    from fingerpost.service.integrations import webhooks

    headings = ["Id", "Name", "Receiver", "Pending", "Failed", "Problem"]
    print_table(headings, map(astuple, webhooks.every(database(), site)))


@webhooks.command()
@_WEBHOOK
@site_option
def remove(webhook_id: int, site: str) -> None:
    """Delete a webhook, with the messages that wait for it."""
    from fingerpost.service.integrations import webhooks

    webhooks.remove(database(), site, webhook_id)


@webhooks.command()
@_WEBHOOK
@site_option
def test(webhook_id: int, site: str) -> None:
    """Queue a test message."""
    from fingerpost.service.integrations import webhooks

    webhooks.send_test(database(), site, webhook_id)
    say(f"Queued. `fingerpost webhooks log {webhook_id}{on_site(site)}` shows what comes of it.")


@webhooks.command()
@_WEBHOOK
@site_option
def retry(webhook_id: int, site: str) -> None:
    """Queue the failed messages again, and end any pause."""
    from fingerpost.service.integrations import webhooks

    webhooks.retry(database(), site, webhook_id)


@webhooks.command()
@_WEBHOOK
@click.option("--last", type=click.IntRange(1, 10_000), default=50, metavar="N", show_default=True)
@site_option
def log(webhook_id: int, last: int, site: str) -> None:
    """Show the latest deliveries."""
    from fingerpost.service.integrations import webhooks

    print_table(
        ["Queued", "Event", "State", "Attempts", "Result"],
        (
            [to_iso(m.created_ms), _about(event), m.state, m.attempts, m.result]
            for m, event in reversed(webhooks.log(database(), site, webhook_id, None, last))
        ),
    )


def _about(event: "Event | None") -> str:
    if event is None:
        return "a test"
    return f"{event.device} {'entered' if event.kind == 'enter' else 'left'} {event.zone}"
