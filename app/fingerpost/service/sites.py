"""Sites, and how far along each one is."""

from dataclasses import dataclass

from fingerpost.drift.reports import Verdict
from fingerpost.errors import ConflictError
from fingerpost.service.integrations.mqtt import settings as mqtt
from fingerpost.service.locating import privacy
from fingerpost.service.modelling import checkups, models
from fingerpost.site.names import DEFAULT_SITE
from fingerpost.store import captures, floors, rps, sites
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


def require(db: Database, name: str) -> None:
    with db.read() as tx:
        sites.get(tx, name)


def ensure(db: Database, name: str) -> bool:
    """Make the site unless it exists. Returns whether it is new."""
    with db.write() as tx:
        new = name not in {site.name for site in sites.every(tx)}
        sites.ensure(tx, name)
    return new


def remove(db: Database, name: str) -> None:
    if name == DEFAULT_SITE:
        raise ConflictError("the default site cannot be deleted")
    mqtt.remove(db, name)  # Or its broker would go on showing who was in which room.
    with db.write() as tx:
        sites.remove(tx, sites.lock(tx, name).id)
    privacy.finish_erasing(db)


def _overview(tx: Transaction, site: sites.Site) -> Overview:
    return Overview(
        site.name,
        floors=len(floors.every(tx, site.id)),
        rps=len(rps.every(tx, site.id)),
        survey_scans=captures.extent(tx, site.id)[0],
        active_model=site.active_model_id,
        needs_retraining=any(m.active and m.needs_retraining for m in models.of_site(tx, site)),
        health=checkups.standing_of(tx, site).health.verdict,
    )
