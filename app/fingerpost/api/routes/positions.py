"""Reading positions."""

from typing import Annotated, Any

from fastapi import Query
from pydantic import BaseModel, Field

from fingerpost.api.access import SiteForPositions, SiteToAdminister, keyed_router
from fingerpost.api.context import Db
from fingerpost.api.shapes import DEFAULT_PAGE_SIZE, During, FixOut, NextPage, PageSize, next_page
from fingerpost.clock import now_ms
from fingerpost.service.locating import positions, privacy, zones
from fingerpost.site.ageing import widened
from fingerpost.site.fix import Fix
from fingerpost.site.names import Name
from fingerpost.store.log import Cursor

router = keyed_router("positions")


class NewestFix(FixOut):
    age_ms: int = Field(description="How long ago the scan was taken. `radius` has grown with it.")


class NewestFixes(BaseModel):
    fixes: list[NewestFix]
    next: NextPage


class History(BaseModel):
    fixes: list[FixOut]
    next: NextPage


@router.get("/locate", response_model=NewestFix | NewestFixes)
def newest_fixes(
    db: Db,
    site: SiteForPositions,
    device: Name | None = None,
    floor: Name | None = None,
    zone: Annotated[Name | None, Query(description="Only fixes that lie in this zone.")] = None,
    cursor: Name | None = None,
    limit: PageSize = DEFAULT_PAGE_SIZE,
) -> dict[str, Any]:
    """One device's newest fix by scan time or, without `device`, a page of every device's."""
    if device is not None:
        return _aged(positions.newest(db, site, device))
    if zone is None:
        fixes = positions.newest_of_each(db, site, floor, cursor or "", limit + 1)
    else:
        fixes = zones.newest_fixes_in(db, site, zone, floor, cursor or "", limit + 1)
    return {
        "fixes": [_aged(fix) for fix in fixes[:limit]],
        "next": next_page(fixes, limit, lambda fix: fix.device),
    }


@router.get("/history", response_model=History)
def history(
    db: Db,
    site: SiteForPositions,
    device: Name,
    period: During,
    cursor: Annotated[str | None, Query(pattern=r"^[0-9]{1,18}-[0-9]{1,18}$")] = None,
    limit: PageSize = DEFAULT_PAGE_SIZE,
    smooth: Annotated[bool, Query(description="Improve each fix by the scans after it.")] = False,
) -> dict[str, Any]:
    """A device's fixes, oldest first, from `since` up to but not including `until`."""
    after = Cursor(*map(int, cursor.split("-"))) if cursor else None
    rows = positions.history(db, site, device, period, after, limit + 1, smooth)
    return {
        "fixes": [fix.fields() for fix, _ in rows[:limit]],
        "next": next_page(rows, limit, lambda row: "-".join(map(str, row[1]))),
    }


@router.delete("/devices", status_code=204)
def erase_device(db: Db, site: SiteToAdminister, device: Name) -> None:
    """Forget a device: its log, its state and its keys. Its survey scans become anonymous."""
    privacy.erase_device(db, site, device)


def _aged(fix: Fix) -> dict[str, object]:
    age_ms = max(0, now_ms() - (fix.time_ms or 0))
    return widened(fix, age_ms).fields() | {"age_ms": age_ms}
