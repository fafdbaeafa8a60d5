"""Each site's latest health, its schedule, and the decisions taken on its candidates."""

from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import insert, select, update

from fingerpost.store.database import Transaction, insert_if_new
from fingerpost.store.schema.drift import checkups, decisions


@dataclass(frozen=True, slots=True)
class Checkup:
    scheduled: bool = False
    claimed_ms: int = 0
    claimed_log_id: int = 0
    checked_ms: int | None = None
    model_id: int | None = None
    health: dict[str, Any] | None = None


_CHECKUPS = select(*(checkups.c[field.name] for field in fields(Checkup)))


def get(tx: Transaction, site_id: int) -> Checkup:
    row = tx.execute(_CHECKUPS.where(checkups.c.site_id == site_id)).first()
    return Checkup(*row) if row else Checkup()


def change(tx: Transaction, site_id: int, **changes: Any) -> None:
    blank = {"site_id": site_id, "scheduled": False, "claimed_ms": 0, "claimed_log_id": 0}
    insert_if_new(tx, checkups, [blank])
    tx.execute(update(checkups).where(checkups.c.site_id == site_id).values(changes))


def add_decision(tx: Transaction, site_id: int, decision: dict[str, Any], now_ms: int) -> int:
    adding = insert(decisions).values(site_id=site_id, created_ms=now_ms, decision=decision)
    return int(tx.execute(adding.returning(decisions.c.id)).scalar_one())


def latest_decisions(
    tx: Transaction, site_id: int, limit: int
) -> list[tuple[int, int, dict[str, Any]]]:
    """Each with its id and time, newest first."""
    query = select(*decisions.c["id", "created_ms", "decision"]).order_by(decisions.c.id.desc())
    rows = tx.execute(query.where(decisions.c.site_id == site_id).limit(limit))
    return [(row.id, row.created_ms, row.decision) for row in rows]
