"""Reading a site's health and decisions, its schedule, and rolling back. All of it is cheap."""

from dataclasses import asdict, dataclass
from typing import NamedTuple

from pydantic import TypeAdapter

from fingerpost.clock import DAY_MS, now_ms
from fingerpost.drift.reports import Decision, Health
from fingerpost.errors import ConflictError
from fingerpost.store import checkups, log, models, sampling, sites
from fingerpost.store.database import Database, Transaction

MOST_DECISIONS = 200

_HEALTH, _DECISION = TypeAdapter(Health), TypeAdapter(Decision)
_UNCHECKED = Health("unknown", "This model has not been checked against traffic yet.")


@dataclass(frozen=True)
class Standing:
    health: Health
    checked_ms: int | None
    model: int | None
    scheduled: bool


class Recorded(NamedTuple):
    id: int
    time_ms: int
    decision: Decision


def standing(db: Database, site: str) -> Standing:
    with db.read() as tx:
        return standing_of(tx, sites.get(tx, site))


def standing_of(tx: Transaction, site: sites.Site) -> Standing:
    found = checkups.get(tx, site.id)
    if found.health is None or found.model_id != site.active_model_id:
        return Standing(_UNCHECKED, None, site.active_model_id, found.scheduled)
    health = _HEALTH.validate_python(found.health)
    return Standing(health, found.checked_ms, found.model_id, found.scheduled)


def save(
    tx: Transaction, site_id: int, model_id: int, health: Health, log_id: int | None = None
) -> None:
    """`log_id` is how far the log had come, if it was the log that was judged."""
    read = {} if log_id is None else {"claimed_log_id": log_id}
    checkups.change(
        tx, site_id, checked_ms=now_ms(), model_id=model_id, health=asdict(health), **read
    )


def claim(db: Database, site_name: str, rest_ms: int) -> bool:
    """Take the site's turn, unless one was taken within `rest_ms`. True if a check is due."""
    with db.read() as tx:
        site = sites.get(tx, site_name)
        found = checkups.get(tx, site.id)
        if site.active_model_id is None or now_ms() - found.claimed_ms < rest_ms:
            return False
        last_id = log.last_id(tx)
        due = _outdated(found, site) or sampling.any_since(tx, site.id, found.claimed_log_id)
    with db.write() as tx:
        if checkups.get(tx, sites.lock(tx, site_name).id) != found:
            return False  # Another worker was quicker.
        # A check that is due moves the mark itself, so one that dies is tried again.
        log_id = found.claimed_log_id if due else last_id
        checkups.change(tx, site.id, claimed_ms=now_ms(), claimed_log_id=log_id)
    return due


def _outdated(found: checkups.Checkup, site: sites.Site) -> bool:
    if not (found.health and found.checked_ms):
        return False
    # Findings may name a phone's hotspot, so they must not outlive the scans that showed them.
    expired = bool(found.health["aps"]) and now_ms() - found.checked_ms > DAY_MS
    return expired or found.model_id != site.active_model_id


def set_schedule(db: Database, site: str, enabled: bool) -> None:
    notice_rollback(db, site)  # Or it would be noticed later, and undo this.
    with db.write() as tx:
        checkups.change(tx, sites.lock(tx, site).id, scheduled=enabled)


def record(tx: Transaction, site_id: int, decision: Decision) -> Recorded:
    time_ms = now_ms()
    decision_id = checkups.add_decision(tx, site_id, asdict(decision), time_ms)
    return Recorded(decision_id, time_ms, decision)


def decisions(db: Database, site: str) -> list[Recorded]:
    """Newest first."""
    with db.read() as tx:
        return _decisions(tx, sites.get(tx, site).id)


def roll_back(db: Database, site_name: str) -> Recorded:
    """Undo the active model's promotion, and stop the schedule, which would only repeat it."""
    with db.write() as tx:
        site = sites.lock(tx, site_name)
        active, stored = site.active_model_id, {model.id for model in models.every(tx, site.id)}
        earlier = [
            found.decision.previous
            for found in _decisions(tx, site.id)
            if found.decision.kind != "rollback"
            and found.decision.outcome != "rejected"
            and found.decision.model == active
        ]
        if not (active and earlier):
            raise ConflictError(
                "the active model was not promoted by adapting or comparing; "
                "choose another with `fingerpost models activate`"
            )
        if earlier[0] not in stored:
            raise ConflictError(f"the model before it, {earlier[0]}, has been deleted")
        sites.set_active_model(tx, site.id, earlier[0])
        return _rolled_back(tx, site.id, active, earlier[0])


def notice_rollback(db: Database, site_name: str) -> None:
    """Going back by activating the earlier model stops the schedule, just as `roll_back` does."""
    with db.write() as tx:
        site = sites.lock(tx, site_name)
        for found in _decisions(tx, site.id):
            last = found.decision
            if last.outcome == "activated":
                if last.kind == "adapt" and last.model and last.previous == site.active_model_id:
                    _rolled_back(tx, site.id, last.model, last.previous)
                return


def _rolled_back(tx: Transaction, site_id: int, left: int, restored: int) -> Recorded:
    checkups.change(tx, site_id, scheduled=False)
    reason = f"Model {restored} is active again, and adapting on a schedule is off."
    return record(tx, site_id, Decision("rollback", "activated", reason, left, restored))


def _decisions(tx: Transaction, site_id: int) -> list[Recorded]:
    return [
        Recorded(decision_id, time_ms, _DECISION.validate_python(decision))
        for decision_id, time_ms, decision in checkups.latest_decisions(tx, site_id, MOST_DECISIONS)
    ]
