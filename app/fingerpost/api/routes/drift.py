"""A site's health, adapting to drift, and promoting models safely."""

from dataclasses import asdict
from typing import Annotated, Literal

from fastapi import Query
from pydantic import BaseModel, Field

from fingerpost.api.access import SiteToAdminister, SiteToInspect, keyed_router
from fingerpost.api.context import Db, Shared
from fingerpost.api.shapes import Body, Created, PathId, Time, optional_time
from fingerpost.clock import to_iso
from fingerpost.drift.reports import Check, Finding, Suggestion, Verdict
from fingerpost.service.modelling import checkups
from fingerpost.service.modelling.checkups import Recorded

router = keyed_router("drift")


class DriftOut(BaseModel):
    verdict: Verdict
    advice: str = Field(description="What has happened, and what to do.")
    checked: Time | None
    model: int | None
    scheduled: bool = Field(description="Whether the site adapts by itself.")
    scans: int
    ignored_scans: int = Field(description="They fit nowhere, or came before a change.")
    unknown_share: float | None = Field(description="Of the signal heard, from unknown APs.")
    changed_share: float | None = Field(description="Of the signal, from APs that have changed.")
    visited_share: float | None = Field(description="Of the site's places.")
    aps: list[Finding] = Field(description="Weightiest first.")
    resurvey: list[Suggestion] = Field(description="The places to survey first.")
    period: tuple[str, str] | None = Field(description="The first and last day of the scans.")
    survey_age_days: int | None
    radius_widening: float | None = Field(description="The share that this age adds to a radius.")


class AdaptIn(Body):
    force: bool = Field(False, description="Act on changes that are too small to matter.")
    activate: bool = Field(True, description="If the candidate passes its checks.")
    steps: int | None = Field(None, ge=1, le=1_000_000, description="The budget of batches.")


class Schedule(Body):
    enabled: bool


class DecisionOut(BaseModel):
    id: int
    time: Time
    kind: Literal["adapt", "compare", "rollback"]
    outcome: Literal["unchanged", "rejected", "passed", "activated"]
    reason: str
    previous: int = Field(description="The model that was active.")
    model: int | None = Field(description="The candidate, if it is stored.")
    checks: list[Check]


class Decisions(BaseModel):
    decisions: list[DecisionOut]


@router.get("/drift")
def get_drift(db: Db, site: SiteToInspect) -> DriftOut:
    """The latest check of the map against traffic. The server makes one every hour."""
    found = checkups.standing(db, site)
    checked, health = optional_time(found.checked_ms), asdict(found.health)
    return DriftOut(checked=checked, model=found.model, scheduled=found.scheduled, **health)


@router.post("/drift/check")
def check_drift(shared: Shared, site: SiteToInspect) -> DriftOut:
    """Check now, which takes some seconds."""
    shared.training.check(site)
    return get_drift(shared.db, site)


@router.post("/drift/adapt", status_code=202)
def adapt(shared: Shared, site: SiteToAdminister, body: AdaptIn | None = None) -> Created:
    """Learn from the log, as a job to watch at `/training/{id}`."""
    return Created(id=shared.training.adapt(site, **(body or AdaptIn()).model_dump()))


@router.put("/drift/schedule")
def set_schedule(db: Db, site: SiteToAdminister, body: Schedule) -> Schedule:
    """When enabled, the site adapts by itself once it has drifted, at most once a day."""
    checkups.set_schedule(db, site, body.enabled)
    return body


@router.get("/drift/decisions")
def list_decisions(db: Db, site: SiteToInspect) -> Decisions:
    """The latest 200, newest first."""
    return Decisions(decisions=[_out(found) for found in checkups.decisions(db, site)])


@router.post("/drift/rollback")
def roll_back(shared: Shared, site: SiteToAdminister) -> DecisionOut:
    """Go back to the model before the last promotion, and turn the schedule off."""
    recorded = checkups.roll_back(shared.db, site)
    shared.ingest.load_models()
    return _out(recorded)


@router.post("/models/{id}/compare")
def compare_model(
    shared: Shared,
    site: SiteToAdminister,
    id: PathId,
    activate: Annotated[bool, Query(description="Activate it, if it passes.")] = False,
) -> DecisionOut:
    """Try this model against the active one on recent scans and the survey. Takes some seconds."""
    decision_id = shared.training.compare(site, id, activate)
    shared.ingest.load_models()
    return next(_out(d) for d in checkups.decisions(shared.db, site) if d.id == decision_id)


def _out(found: Recorded) -> DecisionOut:
    return DecisionOut(id=found.id, time=to_iso(found.time_ms), **asdict(found.decision))
