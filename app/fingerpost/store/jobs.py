"""Training jobs."""

from dataclasses import dataclass, fields
from typing import Any, Literal

from sqlalchemy import insert, select, update

from fingerpost.store.database import Transaction
from fingerpost.store.schema.core import jobs


@dataclass(frozen=True, slots=True)
class Job:
    id: int
    recipe: str
    state: Literal["running", "done", "failed"]
    stage: str
    progress: float
    reason: str | None
    model_id: int | None
    started_ms: int
    updated_ms: int


_JOBS = select(*(jobs.c[field.name] for field in fields(Job))).order_by(jobs.c.id.desc())


def add(tx: Transaction, site_id: int, recipe: str, now_ms: int) -> int:
    row = {"site_id": site_id, "recipe": recipe, "state": "running", "stage": "starting"}
    row |= {"progress": 0, "started_ms": now_ms, "updated_ms": now_ms}
    return int(tx.execute(insert(jobs).values(row).returning(jobs.c.id)).scalar_one())


def newest_first(tx: Transaction, site_id: int) -> list[Job]:
    return [Job(*row) for row in tx.execute(_JOBS.where(jobs.c.site_id == site_id))]


def report(tx: Transaction, job_id: int, now_ms: int, **changes: Any) -> None:
    """A job that has ended stays as it ended."""
    running = update(jobs).where(jobs.c.id == job_id, jobs.c.state == "running")
    tx.execute(running.values(updated_ms=now_ms, **changes))
