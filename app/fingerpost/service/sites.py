"""Sites, and how far along each one is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from fingerpost.drift.reports import Kind, Verdict
from fingerpost.errors import ConflictError
from fingerpost.service import checkups
from fingerpost.site.names import DEFAULT_SITE
from fingerpost.store import floors, models, rps, sites, survey
from fingerpost.store.database import Database, Transaction


@dataclass(frozen=True)
class Overview:
    name: str
    floors: int
    rps: int
    survey_scans: int
    active_model: int | None
    needs_retraining: bool
    health: Verdict


def every(db: Database, only: str | None = None) -> list[Overview]:
    with db.read() as tx:
        return [
            _overview(tx, site) for site in ([sites.get(tx, only)] if only else sites.every(tx))
        ]


def ensure(db: Database, name: str) -> bool:
    """Make the site unless it exists. Returns whether it is new."""
    with db.write() as tx:
        new = name not in {site.name for site in sites.every(tx)}
        sites.ensure(tx, name)
    return new


def remove(db: Database, name: str) -> None:
    if name == DEFAULT_SITE:
        raise ConflictError("the default site cannot be deleted")
    with db.write() as tx:
        sites.remove(tx, sites.lock(tx, name).id)


def _overview(tx: Transaction, site: sites.Site) -> Overview:
    active = [model for model in models.every(tx, site.id) if model.id == site.active_model_id]
    return Overview(
        site.name,
        floors=len(floors.every(tx, site.id)),
        rps=len(rps.every(tx, site.id)),
        survey_scans=sum(sum(by.values()) for by in survey.counts(tx, site.id).values()),
        active_model=site.active_model_id,
        needs_retraining=any(model.revision < site.revision for model in active),
        health=checkups.standing_of(tx, site).health.verdict,
    )


def gauges(db: Database, only: str | None) -> Iterator[tuple[str, str, str, float]]:
    for site in every(db, only):
        yield "survey_scans", "Scans in the survey.", site.name, site.survey_scans
        yield "active_model", "The active model's id, or 0.", site.name, site.active_model or 0
        yield "needs_retraining", "1 if the survey was corrected.", site.name, site.needs_retraining
        for name, meaning, value in _drift_gauges(checkups.standing(db, site.name)):
            yield f"drift_{name}", meaning, site.name, value


def _drift_gauges(standing: checkups.Standing) -> Iterator[tuple[str, str, float]]:
    health = standing.health
    yield (
        "alarm",
        "1 if the map needs adapting or a survey.",
        health.verdict in ("drifted", "resurvey"),
    )
    if standing.checked_ms:
        yield "checked_seconds", "When the map was last checked.", standing.checked_ms / 1000
    if health.unknown_share is not None and health.changed_share is not None:
        yield "unknown_share", "Signal from APs that the model lacks.", health.unknown_share
        yield "changed_share", "Signal from APs that have changed.", health.changed_share
        for kind in get_args(Kind):
            yield f"aps_{kind}", f"APs found as `{kind}`.", health.count(kind)
