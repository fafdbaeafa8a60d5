"""Webhooks, and the messages that wait for them or have been sent."""

from dataclasses import dataclass, field, fields
from typing import Literal

from sqlalchemy import bindparam, delete, exists, func, insert, literal, select, update

from fingerpost.store import leases
from fingerpost.store.database import Transaction
from fingerpost.store.schema.integrations import webhook_messages as messages
from fingerpost.store.schema.integrations import webhooks, zone_events

State = Literal["pending", "delivered", "failed"]


@dataclass(frozen=True, slots=True)
class Webhook:
    id: int
    name: str | None
    url: str = field(repr=False)  # Its path is often the receiver's only password.
    secret: str = field(repr=False)
    problem: str | None


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    event_id: int | None
    created_ms: int
    state: State
    attempts: int
    attempted_ms: int | None
    result: str | None


_WEBHOOKS = select(*(webhooks.c[column.name] for column in fields(Webhook)))
_MESSAGES = select(*(messages.c[column.name] for column in fields(Message)))
_PENDING = messages.c.state == "pending"
_DUE = select(webhooks.c.id).where(
    webhooks.c.due_ms <= bindparam("now_ms"),
    exists().where(messages.c.webhook_id == webhooks.c.id, _PENDING),
)


def add(tx: Transaction, site_id: int, name: str | None, url: str, secret: str) -> int:
    row = {"site_id": site_id, "name": name, "url": url, "secret": secret, **leases.FREE}
    return int(tx.execute(insert(webhooks).values(row).returning(webhooks.c.id)).scalar_one())


def every(tx: Transaction, site_id: int) -> list[Webhook]:
    query = _WEBHOOKS.where(webhooks.c.site_id == site_id).order_by(webhooks.c.id)
    return [Webhook(*row) for row in tx.execute(query)]


def find(tx: Transaction, webhook_id: int) -> Webhook | None:
    row = tx.execute(_WEBHOOKS.where(webhooks.c.id == webhook_id)).first()
    return Webhook(*row) if row else None


def remove(tx: Transaction, webhook_id: int) -> None:
    tx.execute(delete(webhooks).where(webhooks.c.id == webhook_id))


def due(tx: Transaction, now_ms: int) -> list[int]:
    return list(tx.scalars(_DUE, {"now_ms": now_ms}))


def take(tx: Transaction, webhook_id: int) -> leases.Lease | None:
    return leases.take(tx, webhooks, webhook_id)


def queue_events(tx: Transaction, site_id: int, after_event_id: int) -> None:
    """A message to each of the site's webhooks for each of its later events."""
    new = (
        select(webhooks.c.id, *zone_events.c["id", "recorded_ms"], literal("pending"), literal(0))
        .join_from(zone_events, webhooks, webhooks.c.site_id == zone_events.c.site_id)
        .where(zone_events.c.site_id == site_id, zone_events.c.id > after_event_id)
        .order_by(zone_events.c.id)
    )
    columns = ["webhook_id", "event_id", "created_ms", "state", "attempts"]
    tx.execute(insert(messages).from_select(columns, new))


def queue_test(tx: Transaction, webhook_id: int, now_ms: int) -> None:
    row = {"webhook_id": webhook_id, "created_ms": now_ms, "state": "pending", "attempts": 0}
    tx.execute(insert(messages), row)
    leases.end_pause(tx, webhooks, webhook_id)


def queue_failed(tx: Transaction, webhook_id: int) -> None:
    failed = messages.c.webhook_id == webhook_id, messages.c.state == "failed"
    tx.execute(update(messages).where(*failed).values(state="pending", attempts=0))
    leases.end_pause(tx, webhooks, webhook_id)


def pending(tx: Transaction, webhook_id: int, limit: int) -> list[Message]:
    query = _MESSAGES.where(messages.c.webhook_id == webhook_id, _PENDING).order_by(messages.c.id)
    return [Message(*row) for row in tx.execute(query.limit(limit))]


def log(tx: Transaction, webhook_id: int, before_id: int, limit: int) -> list[Message]:
    """Newest first."""
    query = _MESSAGES.where(messages.c.webhook_id == webhook_id, messages.c.id < before_id)
    return [Message(*row) for row in tx.execute(query.order_by(messages.c.id.desc()).limit(limit))]


def count(tx: Transaction, webhook_id: int, state: State) -> int:
    such = messages.c.webhook_id == webhook_id, messages.c.state == state
    return tx.scalar(select(func.count()).where(*such)) or 0


def note_attempt(tx: Transaction, message_id: int, state: State, at_ms: int, result: str) -> None:
    attempt = update(messages).where(messages.c.id == message_id)
    attempts = messages.c.attempts + 1
    tx.execute(attempt.values(state=state, attempts=attempts, attempted_ms=at_ms, result=result))


def give_up(tx: Transaction, webhook_id: int, created_before_ms: int, result: str) -> None:
    old = messages.c.webhook_id == webhook_id, _PENDING, messages.c.created_ms < created_before_ms
    tx.execute(update(messages).where(*old).values(state="failed", result=result))
