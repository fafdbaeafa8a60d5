"""The server's hourly look at each site's health, and adapting on a schedule."""

from contextlib import suppress

from fingerpost.clock import DAY_MS, now_ms
from fingerpost.errors import ConflictError, NotFoundError
from fingerpost.service.chores import Chore
from fingerpost.service.modelling import checkups, training
from fingerpost.service.modelling.processes import TrainingProcesses
from fingerpost.store import sites
from fingerpost.store.database import Database

_CHECK_EVERY_MS = 3_600_000
_LOOK_EVERY_S = 300
_SETTLING_MS = 60_000  # A server that has just started has enough to do.


def chore(db: Database, processes: TrainingProcesses) -> Chore:
    settled_ms = now_ms() + _SETTLING_MS

    def step() -> None:
        if now_ms() > settled_ms:
            watch(db, processes)

    return Chore("drift", step, _LOOK_EVERY_S)


def watch(db: Database, processes: TrainingProcesses) -> None:
    with db.read() as tx:
        names = [site.name for site in sites.every(tx)]
    for site in names:
        with suppress(ConflictError, NotFoundError):  # It is busy, or has just been deleted.
            if checkups.claim(db, site, _CHECK_EVERY_MS):
                processes.check(site)
            if _should_adapt(db, site):
                processes.adapt(site)


def _should_adapt(db: Database, site: str) -> bool:
    """At most once a day, so that a candidate that keeps failing does not hog the machine."""
    standing = checkups.standing(db, site)
    if not (standing.scheduled and standing.health.verdict == "drifted"):
        return False
    checkups.notice_rollback(db, site)
    return checkups.standing(db, site).scheduled and not any(
        job.recipe == training.ADAPTING and now_ms() - job.started_ms < DAY_MS
        for job in training.every(db, site)
    )
