"""Threads for leased work, one for each receiver, so that a dead one holds up no other."""

import logging
import threading
import time
from collections.abc import Callable

from fingerpost.clock import now_ms
from fingerpost.errors import UnavailableError
from fingerpost.service.chores import Chore
from fingerpost.store.database import Database, Transaction
from fingerpost.store.leases import Lease

logger = logging.getLogger(__name__)

_PARTING_S = 1.5


def crew_chore(
    name: str,
    db: Database,
    due: Callable[[Transaction, int], list[int]],
    take: Callable[[Transaction, int], Lease | None],
    attend: Callable[[Database, Lease, threading.Event], None],
) -> Chore:
    """Lease each row that is `due`, and `attend` to it until that returns or the event is set."""
    stopping = threading.Event()
    threads: dict[int, threading.Thread] = {}

    def work(row_id: int) -> None:
        try:
            with db.write() as tx:
                lease = take(tx, row_id)
            if lease:
                attend(db, lease, stopping)
        except UnavailableError as error:
            logger.warning("%s must wait: %s", name, error)
        except Exception:
            logger.exception("%s failed, and will be tried again", name)

    def step() -> None:
        for row_id in [row_id for row_id, thread in threads.items() if not thread.is_alive()]:
            del threads[row_id]
        with db.read() as tx:
            waiting = due(tx, now_ms())
        for row_id in waiting - threads.keys():
            threads[row_id] = threading.Thread(target=work, args=(row_id,), name=name, daemon=True)
            threads[row_id].start()

    def close() -> None:
        stopping.set()
        deadline = time.monotonic() + _PARTING_S
        for thread in threads.values():
            thread.join(max(0, deadline - time.monotonic()))

    return Chore(name, step, every_s=0.5, close=close)
