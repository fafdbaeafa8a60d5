"""Listing and correcting survey scans."""

from typing import Annotated, Any

from fastapi import Query
from pydantic import BaseModel, Field

from fingerpost.api.access import (
    Caller,
    SiteToAdminister,
    SiteToInspect,
    SiteToSurvey,
    keyed_router,
)
from fingerpost.api.context import Db
from fingerpost.api.shapes import MAX_ID, Body, Id, NextPage, Time, next_page
from fingerpost.formats.writers import reading_fields, scan_fields
from fingerpost.service.locating.batcher import MAX_SCANS_PER_DELIVERY
from fingerpost.service.surveying import survey
from fingerpost.site.names import Name

router = keyed_router("survey")


class Reading(BaseModel):
    bssid: str
    rssi: float
    frequency: int | None = None
    age_ms: int | None = None


class SurveyScanOut(BaseModel):
    id: int
    scan_id: str | None = Field(description="The id that the device gave it.")
    rp_id: int
    rp: str
    floor: str | None = None
    x: float | None = None
    y: float | None = None
    time: Time | None = None
    device: str | None = None
    session: str | None = None
    direction: str | None = None
    readings: list[Reading]


class SurveyScans(BaseModel):
    scans: list[SurveyScanOut]
    next: NextPage


class Which(Body):
    """The scans that meet every condition given. At least one is needed."""

    ids: list[Id] | None = Field(None, max_length=10_000)
    rp_id: Id | None = None
    session: Name | None = None
    device: Name | None = None

    def filter(self) -> survey.Filter:
        return survey.Filter(self.ids, self.rp_id, self.session, self.device)


class Relabelling(Which):
    to_rp_id: Id


class Undoing(Body):
    device: Name
    ids: list[Name] = Field(max_length=MAX_SCANS_PER_DELIVERY)


class Relabelled(BaseModel):
    relabelled: int


class Removed(BaseModel):
    removed: int


@router.get("/survey", response_model=SurveyScans)
def list_survey_scans(
    db: Db,
    site: SiteToInspect,
    rp_id: Id | None = None,
    session: Name | None = None,
    device: Name | None = None,
    cursor: Annotated[int, Query(ge=0, le=MAX_ID)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> dict[str, Any]:
    rows = survey.page(db, site, survey.Filter(None, rp_id, session, device), cursor, limit + 1)
    scans = [
        scan_fields(row.scan)
        | {"id": row.id, "scan_id": row.scan.id, "rp_id": row.rp_id}
        | {"readings": reading_fields(row.scan.readings)}
        for row in rows[:limit]
    ]
    return {"scans": scans, "next": next_page(rows, limit, lambda row: row.id)}


@router.post("/survey/relabel")
def relabel_survey_scans(db: Db, site: SiteToAdminister, body: Relabelling) -> Relabelled:
    return Relabelled(relabelled=survey.relabel(db, site, body.filter(), body.to_rp_id))


@router.post("/survey/delete")
def delete_survey_scans(db: Db, site: SiteToAdminister, body: Which) -> Removed:
    return Removed(removed=survey.remove(db, site, body.filter()))


@router.post("/survey/undo")
def undo_capture(db: Db, key: Caller, site: SiteToSurvey, body: Undoing) -> Removed:
    """Take back a device's own survey scans, by the ids that it gave them."""
    return Removed(removed=survey.undo(db, key, site, body.device, body.ids))
