"""The state of each site, as Prometheus gauges."""

from collections.abc import Iterator
from typing import get_args

from fingerpost.drift.reports import Kind
from fingerpost.service import sites
from fingerpost.service.modelling import checkups
from fingerpost.store.database import Database


def gauges(db: Database, only: str | None) -> Iterator[tuple[str, str, str, float]]:
    for site in sites.every(db, only):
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
