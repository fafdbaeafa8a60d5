"""Reviewing a survey. The routes that need SciPy import it when first called."""

from typing import Annotated, Any

from fastapi import Query
from pydantic import BaseModel, Field

from fingerpost.api.access import SiteForRps, SiteToInspect, keyed_router
from fingerpost.api.context import Db
from fingerpost.api.shapes import Id, Time, optional_time
from fingerpost.api.turns import TurnToDigest
from fingerpost.errors import FingerpostError
from fingerpost.service.modelling.suggestions import Suggestion, suggestions
from fingerpost.service.surveying import survey
from fingerpost.service.surveying.survey import Filter
from fingerpost.site.names import Name
from fingerpost.store.captures import Capture

router = keyed_router("survey")


class SessionOut(BaseModel):
    name: str | None
    rps: int
    devices: int
    scans: int
    first: Time | None
    last: Time | None


class Sessions(BaseModel):
    sessions: list[SessionOut]


class CaptureOut(BaseModel):
    """What one device took at one RP, in one session and facing one way."""

    rp_id: int
    session: str | None
    device: str | None
    direction: str | None
    time: Time | None = Field(description="Of its first scan.")
    ids: list[int] = Field(description="Its scans, for /survey/relabel and /survey/delete.")


class Captures(BaseModel):
    captures: list[CaptureOut]


class SuspectOut(CaptureOut):
    resembles_rp_id: int
    ratio: float = Field(description="How many times closer it is to that RP, in signal.")


class Suspects(BaseModel):
    suspects: list[SuspectOut]


class Suggestions(BaseModel):
    rps: list[Suggestion]


class SurveyedAp(BaseModel):
    bssid: str
    scans: int
    rps: int
    strongest_rp_id: int


class SurveyedAps(BaseModel):
    aps: list[SurveyedAp]


class LevelOut(BaseModel):
    rp_id: int
    mean_dbm: float = Field(description="Over the scans that heard it.")
    heard: float = Field(description="The share of the RP's scans that heard it.")


class SignalMap(BaseModel):
    levels: list[LevelOut]


@router.get("/survey/sessions")
def list_sessions(db: Db, site: SiteToInspect) -> Sessions:
    found = survey.sessions(db, site)
    return Sessions(
        sessions=[
            SessionOut(
                first=optional_time(s.first_ms), last=optional_time(s.last_ms), **s._asdict()
            )
            for s in found
        ]
    )


@router.get("/survey/captures", response_model=Captures)
def list_captures(
    db: Db, site: SiteToInspect, rp_id: Id | None = None, session: Name | None = None
) -> dict[str, Any]:
    """The captures of an RP, or of a session."""
    if rp_id is None and session is None:
        raise FingerpostError("say which captures: give rp_id or session", "rp_id")
    found = survey.members(db, site, Filter(rp_id=rp_id, session=session))
    return {"captures": [_capture(capture, scans) for capture, scans in found.items()]}


@router.get("/survey/next")
def suggest_rps(
    db: Db, site: SiteForRps, limit: Annotated[int, Query(ge=1, le=10_000)] = 20
) -> Suggestions:
    """Where to survey next, the most useful first."""
    return Suggestions(rps=suggestions(db, site)[:limit])


@router.get("/survey/suspects", response_model=Suspects)
def list_suspects(db: Db, site: SiteToInspect, _: TurnToDigest) -> dict[str, Any]:
    """Captures unlike those at and beside their RP, and much like another RP's. Worst first."""
    from fingerpost.service.surveying.signals import suspects

    found = []
    for suspect in suspects(db, site):
        verdict = {"resembles_rp_id": suspect.resembles_rp_id, "ratio": round(suspect.ratio, 1)}
        at_rp = survey.members(db, site, Filter(rp_id=suspect.rp_id))
        found += [
            _capture(capture, scans) | verdict
            for capture, scans in at_rp.items()
            if suspect.first_scan_id in dict(scans)
        ]
    return {"suspects": found}


@router.get("/survey/aps", response_model=SurveyedAps)
def list_surveyed_aps(db: Db, site: SiteToInspect, _: TurnToDigest) -> dict[str, Any]:
    """The most often heard first."""
    from fingerpost.service.surveying.signals import access_points

    return {"aps": access_points(db, site)}


@router.get("/survey/signal", response_model=SignalMap)
def get_signal_map(db: Db, site: SiteToInspect, bssid: Name, _: TurnToDigest) -> dict[str, Any]:
    """One AP's level at each RP that heard it."""
    from fingerpost.service.surveying.signals import signal_map

    return {"levels": signal_map(db, site, bssid)}


def _capture(capture: Capture, scans: list[tuple[int, int | None]]) -> dict[str, Any]:
    return capture._asdict() | {
        "time": optional_time(scans[0][1]),
        "ids": [scan[0] for scan in scans],
    }
