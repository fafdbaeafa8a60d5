"""Letting one worker at a time attend to a webhook or a broker, whichever replica it is on.

A row is free once its `due_ms` has passed. That is when its holder's lease runs out, so a worker
that dies is replaced, or else when the pause after a failure ends.
"""

import secrets
from dataclasses import dataclass

from sqlalchemy import Table, select, update

from fingerpost.clock import now_ms
from fingerpost.store.database import Transaction

LEASE_MS = 30_000
FIRST_PAUSE_MS = 1000
LONGEST_PAUSE_MS = 60_000
FREE = {"holder": None, "due_ms": 0, "failures": 0, "problem": None}


@dataclass(frozen=True)
class Lease:
    table: Table
    id: int
    holder: str

    def renew(self, tx: Transaction, **values: object) -> bool:
        """Note that all is well. False if the row is gone, or has passed to another worker."""
        return self._set(tx, due_ms=now_ms() + LEASE_MS, failures=0, problem=None, **values)

    def release(self, tx: Transaction) -> None:
        self._set(tx, **FREE)

    def fail(self, tx: Transaction, problem: str) -> int:
        """Release it after a pause that doubles each time. Returns the failures in a row."""
        failures = tx.scalar(select(self.table.c.failures).where(self.table.c.id == self.id)) or 0
        due_ms = now_ms() + min(FIRST_PAUSE_MS << min(failures, 20), LONGEST_PAUSE_MS)
        self._set(tx, holder=None, due_ms=due_ms, failures=failures + 1, problem=problem)
        return failures + 1

    def _set(self, tx: Transaction, **values: object) -> bool:
        held = self.table.c.id == self.id, self.table.c.holder == self.holder
        return tx.execute(update(self.table).where(*held).values(values)).rowcount > 0


def take(tx: Transaction, table: Table, row_id: int) -> Lease | None:
    lease = Lease(table, row_id, secrets.token_hex(8))
    free = update(table).where(table.c.id == row_id, table.c.due_ms <= now_ms())
    taken = tx.execute(free.values(holder=lease.holder, due_ms=now_ms() + LEASE_MS))
    return lease if taken.rowcount else None


def end_pause(tx: Transaction, table: Table, row_id: int) -> None:
    tx.execute(update(table).where(table.c.id == row_id, table.c.holder.is_(None)).values(FREE))
