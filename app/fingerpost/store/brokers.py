"""Each site's MQTT broker."""

from dataclasses import asdict, dataclass, field, fields
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, insert, select, update

from fingerpost.clock import now_ms
from fingerpost.store import leases
from fingerpost.store.database import Transaction
from fingerpost.store.schema.core import sites
from fingerpost.store.schema.integrations import brokers


@dataclass(frozen=True)
class Settings:
    url: str
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    ca_certificate: str | None = None
    prefix: str = "fingerpost"
    discovery_prefix: str | None = "homeassistant"


class Broker(NamedTuple):
    id: int
    site_id: int
    site: str
    settings: Settings
    event_cursor: int  # The last zone event that the broker has acknowledged.
    connected: bool
    problem: str | None


CONNECTING = "not connected yet"

_BROKERS = select(brokers, sites.c.name.label("site")).join_from(brokers, sites)
_DUE = select(brokers.c.id).where(brokers.c.due_ms <= bindparam("now_ms"))


def of_site(tx: Transaction, site_id: int) -> Broker | None:
    return _first(tx, brokers.c.site_id == site_id)


def find(tx: Transaction, broker_id: int) -> Broker | None:
    return _first(tx, brokers.c.id == broker_id)


def save(tx: Transaction, site_id: int, settings: Settings, event_cursor: int) -> None:
    """The cursor is for a site that has no broker yet."""
    if old := of_site(tx, site_id):
        if old.connected and old.settings == settings:
            return
        broker_id = old.id
        leases.end_pause(tx, brokers, broker_id)
    else:
        row = {"site_id": site_id, "event_cursor": event_cursor, **asdict(settings), **leases.FREE}
        broker_id = tx.execute(insert(brokers).values(row).returning(brokers.c.id)).scalar_one()
    this = update(brokers).where(brokers.c.id == broker_id)
    tx.execute(this.values(problem=CONNECTING, **asdict(settings)))


def remove(tx: Transaction, site_id: int) -> None:
    tx.execute(delete(brokers).where(brokers.c.site_id == site_id))


def due(tx: Transaction, now_ms: int) -> list[int]:
    return list(tx.scalars(_DUE, {"now_ms": now_ms}))


def take(tx: Transaction, broker_id: int) -> leases.Lease | None:
    if lease := leases.take(tx, brokers, broker_id):
        untroubled = update(brokers).where(brokers.c.id == broker_id, brokers.c.problem.is_(None))
        tx.execute(untroubled.values(problem=CONNECTING))
    return lease


def _first(tx: Transaction, condition: ColumnElement[bool]) -> Broker | None:
    if not (row := tx.execute(_BROKERS.where(condition)).first()):
        return None
    settings = Settings(*(getattr(row, column.name) for column in fields(Settings)))
    attended = row.holder is not None and row.due_ms > now_ms()
    problem = row.problem or (None if attended else "no server is running")
    return Broker(row.id, row.site_id, row.site, settings, row.event_cursor, not problem, problem)
