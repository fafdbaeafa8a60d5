"""Where to survey next, judged by the survey's gaps and the active model's errors."""

from collections import Counter
from dataclasses import dataclass
from statistics import median

from fingerpost.positioning.report import PlaceError
from fingerpost.service.modelling import models, reports
from fingerpost.service.surveying import rps
from fingerpost.service.surveying.rps import SurveyedRp
from fingerpost.store import captures, sites
from fingerpost.store.captures import Progress
from fingerpost.store.database import Database

_THIN = 0.5  # Of the site's usual number of scans.
_POOR = 2.0  # Times the usual held-out error, which is taken as at least `_FINE_M`.
_FINE_M = 1.0
_RELIABLE_ROOM = 0.7


@dataclass(frozen=True)
class Suggestion:
    rp_id: int
    rp: str
    floor: str | None
    reason: str


def suggestions(db: Database, site: str) -> list[Suggestion]:
    """RPs with no scans, then those that the model finds worst, then those with gaps."""
    surveyed = rps.every(db, site)
    with db.read() as tx:
        progress = captures.progress(tx, sites.get(tx, site).id)
    reasons = {rp.rp.id: "Not surveyed yet" for rp in surveyed if not (rp.scans or rp.walked)}
    stood_at = [rp for rp in surveyed if rp.rp.id in progress and not rp.walked]
    for rp_id, reason in (*_poorly_located(db, site, progress), *_gaps(stood_at, progress)):
        reasons.setdefault(rp_id, reason)
    places = {rp.rp.id: rp.rp.place for rp in surveyed}
    return [
        Suggestion(rp_id, places[rp_id].name, places[rp_id].floor, reason)
        for rp_id, reason in reasons.items()
        if rp_id in places
    ]


def _poorly_located(
    db: Database, site: str, progress: dict[int, Progress]
) -> list[tuple[int, str]]:
    active = next((model for model in models.every(db, site) if model.active), None)
    found = active and reports.report(db, site, active.id)
    if not (active and found and found.held_out):
        return []
    errors = sorted(found.held_out.report.by_place, key=lambda e: (-(e.mean_m or 0), e.right_rp))
    usual_m = median([e.mean_m for e in errors if e.mean_m is not None] or [0])
    poor = []
    for error in errors:
        rp_id, reason = found.rp_ids.get(error.place.name, 0), _complaint(error, usual_m)
        # An RP surveyed since training has had its turn.
        if reason and rp_id in progress and (progress[rp_id].last_ms or 0) < active.created_ms:
            poor.append((rp_id, reason))
    return poor


def _complaint(error: PlaceError, usual_m: float) -> str | None:
    if error.mean_m is None:
        reliable = error.right_rp >= _RELIABLE_ROOM
        return None if reliable else f"Recognised in {error.right_rp:.0%} of held-out scans"
    if error.mean_m > _POOR * max(usual_m, _FINE_M):
        return f"Held-out error of {error.mean_m:.1f} m"
    return None


def _gaps(stood_at: list[SurveyedRp], progress: dict[int, Progress]) -> list[tuple[int, str]]:
    if not stood_at:
        return []
    usual_scans = median(rp.scans for rp in stood_at)
    faced = Counter(way for rp in stood_at for way in rp.scans_by_direction if way)
    usual_ways = [way for way, count in faced.items() if 2 * count >= len(stood_at)]
    revisited = any(progress[rp.rp.id].sessions > 1 for rp in stood_at)
    gaps = []
    for rp in sorted(stood_at, key=lambda rp: rp.scans):
        if rp.scans < _THIN * usual_scans:
            gaps.append((rp.rp.id, f"Few scans: {rp.scans}, where {usual_scans:.0f} is usual"))
        elif missing := [way for way in usual_ways if way not in rp.scans_by_direction]:
            gaps.append((rp.rp.id, f"No scans facing {' or '.join(missing)}"))
        elif revisited and progress[rp.rp.id].sessions == 1:
            gaps.append((rp.rp.id, "Surveyed in only one session"))
    return gaps
