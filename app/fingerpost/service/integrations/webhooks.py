"""Setting webhooks, and reading their delivery logs."""

import base64
import secrets
from dataclasses import dataclass

from fingerpost.clock import now_ms
from fingerpost.errors import ConflictError, NotFoundError
from fingerpost.service.integrations.destinations import checked_url, origin
from fingerpost.site.zone import Event
from fingerpost.store import events, sites, webhooks, zones
from fingerpost.store.database import Database, Transaction
from fingerpost.store.webhooks import Message

MAX_WEBHOOKS = 20
SECRET_PREFIX = "whsec_"


@dataclass(frozen=True)
class WebhookStatus:
    id: int
    name: str | None
    receiver: str
    pending: int
    failed: int
    problem: str | None


def add(db: Database, site: str, url: str, name: str | None = None) -> tuple[int, str]:
    """The webhook's id, and the secret that signs its messages."""
    url, secret = checked_url(url), SECRET_PREFIX + base64.b64encode(secrets.token_bytes()).decode()
    with db.write() as tx:
        site_id = sites.lock(tx, site).id
        if len(webhooks.every(tx, site_id)) >= MAX_WEBHOOKS:
            raise ConflictError(f"a site may have at most {MAX_WEBHOOKS} webhooks")
        return webhooks.add(tx, site_id, name, url, secret), secret


def every(db: Database, site: str) -> list[WebhookStatus]:
    with db.read() as tx:
        return [
            WebhookStatus(
                hook.id,
                hook.name,
                origin(hook.url),
                webhooks.count(tx, hook.id, "pending"),
                webhooks.count(tx, hook.id, "failed"),
                hook.problem,
            )
            for hook in webhooks.every(tx, sites.get(tx, site).id)
        ]


def remove(db: Database, site: str, webhook_id: int) -> None:
    with db.write() as tx:
        zones.hold_follower(tx, _site_id(tx, site, webhook_id))  # It may be queueing messages.
        webhooks.remove(tx, webhook_id)


def send_test(db: Database, site: str, webhook_id: int) -> None:
    with db.write() as tx:
        _site_id(tx, site, webhook_id)
        webhooks.queue_test(tx, webhook_id, now_ms())


def retry(db: Database, site: str, webhook_id: int) -> None:
    with db.write() as tx:
        _site_id(tx, site, webhook_id)
        webhooks.queue_failed(tx, webhook_id)


def log(
    db: Database, site: str, webhook_id: int, before_id: int | None, limit: int
) -> list[tuple[Message, Event | None]]:
    """Newest first, each with the event that it tells of."""
    with db.read() as tx:
        _site_id(tx, site, webhook_id)
        messages = webhooks.log(tx, webhook_id, before_id or 2**62, limit)
        found = events.with_ids(tx, [m.event_id for m in messages if m.event_id])
    return [(message, found.get(message.event_id or 0)) for message in messages]


def _site_id(tx: Transaction, site: str, webhook_id: int) -> int:
    """The site's id, once the webhook is seen to be its own."""
    site_id = sites.get(tx, site).id
    if all(hook.id != webhook_id for hook in webhooks.every(tx, site_id)):
        raise NotFoundError(f"this site has no webhook {webhook_id}")
    return site_id
