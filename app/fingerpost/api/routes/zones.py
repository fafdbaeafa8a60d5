"""Zones, their occupants and their events."""

from collections import Counter
from typing import Annotated, Any, Literal

from fastapi import Query
from pydantic import BaseModel, Field

from fingerpost.api.access import SiteForPositions, SiteToAdminister, keyed_router
from fingerpost.api.context import Db
from fingerpost.api.shapes import (
    DEFAULT_PAGE_SIZE,
    MAX_ID,
    Body,
    During,
    NextPage,
    PageSize,
    PathId,
    Time,
    next_page,
)
from fingerpost.clock import now_ms, to_iso
from fingerpost.service.locating import zones
from fingerpost.site.names import Name
from fingerpost.site.place import Coordinate
from fingerpost.site.polygon import MAX_CORNERS
from fingerpost.site.zone import DEFAULT_AWAY_S, DEFAULT_HOLD_S, Area, Kind, Reason, Zone
from fingerpost.store.database import Database
from fingerpost.store.events import Selection

router = keyed_router("zones")


class ZoneIn(Body):
    """Either `polygon`, with its `floor` if the site has several, or `rps`."""

    name: Name
    floor: Name | None = None
    polygon: list[tuple[Coordinate, Coordinate]] | None = Field(None, max_length=MAX_CORNERS + 1)
    rps: list[Name] | None = Field(None, max_length=10_000)
    hold_s: float = Field(DEFAULT_HOLD_S, description="How long fixes must agree on a crossing.")
    away_s: float = Field(DEFAULT_AWAY_S, description="A silence this long ends a visit.")


class ZoneOut(BaseModel):
    id: int
    name: str
    floor: str | None
    polygon: list[tuple[float, float]] | None
    rps: list[str] | None
    hold_s: float
    away_s: float
    occupancy: int


class Zones(BaseModel):
    zones: list[ZoneOut]


class Occupant(BaseModel):
    device: str
    since: Time
    dwell_s: float


class Occupants(BaseModel):
    occupants: list[Occupant]


class OccupancyStep(BaseModel):
    time: Time
    mean: float
    peak: int


class DeviceUsage(BaseModel):
    device: str
    visits: int
    dwell_s: float


class ZoneUsage(BaseModel):
    since: Time
    until: Time
    visits: int
    total_dwell_s: float
    mean_dwell_s: float | None
    median_dwell_s: float | None
    peak_occupancy: int
    occupancy: list[OccupancyStep]
    devices: list[DeviceUsage]


class ZoneEvent(BaseModel):
    id: int
    type: Kind
    site: str
    zone: str
    device: str
    time: Time = Field(description="When the device crossed, or was last seen.")
    recorded: Time = Field(description="When the server became sure of it.")
    reason: Reason
    dwell_s: float | None = Field(description="On an exit, how long the visit lasted.")


class ZoneEvents(BaseModel):
    events: list[ZoneEvent]
    next: NextPage


@router.get("/zones")
def list_zones(db: Db, site: SiteForPositions) -> Zones:
    return Zones(zones=_out(db, zones.every(db, site)))


@router.post("/zones", status_code=201)
def add_zone(db: Db, site: SiteToAdminister, body: ZoneIn) -> ZoneOut:
    """It sees the fixes that are made from now on."""
    return _out(db, [zones.save(db, site, zones.Drawing(**dict(body)))])[0]


@router.put("/zones/{zone_id}")
def redraw_zone(db: Db, site: SiteToAdminister, zone_id: PathId, body: ZoneIn) -> ZoneOut:
    """It keeps its events, and its occupants until their fixes say otherwise."""
    return _out(db, [zones.save(db, site, zones.Drawing(**dict(body)), zone_id)])[0]


@router.delete("/zones/{zone_id}", status_code=204)
def delete_zone(db: Db, site: SiteToAdminister, zone_id: PathId) -> None:
    """Its events go with it."""
    zones.remove(db, site, zone_id)


@router.get("/zones/{zone_id}/occupants")
def list_occupants(db: Db, site: SiteForPositions, zone_id: PathId) -> Occupants:
    """The devices that have entered and not left, earliest first."""
    return Occupants(
        occupants=[
            Occupant(device=device, since=to_iso(since_ms), dwell_s=(now_ms() - since_ms) / 1000)
            for _, device, since_ms in zones.occupants(db, [zones.get(db, site, zone_id)])
        ]
    )


@router.get("/zones/{zone_id}/usage")
def zone_usage(
    db: Db,
    site: SiteForPositions,
    zone_id: PathId,
    period: During,
    step_s: Annotated[int, Query(ge=1, le=10**9)] = 3600,
) -> ZoneUsage:
    """Dwell time and occupancy, by default over the last day. Visits are cut at its ends."""
    since_ms, until_ms, usage = zones.usage_of(db, zones.get(db, site, zone_id), period, step_s)
    return ZoneUsage(
        since=to_iso(since_ms),
        until=to_iso(until_ms),
        visits=usage.visits_by_device.total(),
        total_dwell_s=usage.dwell_ms_by_device.total() / 1000,
        mean_dwell_s=usage.mean_dwell_s,
        median_dwell_s=usage.median_dwell_s,
        peak_occupancy=max(step.peak for step in usage.occupancy),
        occupancy=[
            OccupancyStep(time=to_iso(time_ms), mean=mean, peak=peak)
            for time_ms, mean, peak in usage.occupancy
        ],
        devices=[
            DeviceUsage(device=device, visits=usage.visits_by_device[device], dwell_s=ms / 1000)
            for device, ms in usage.dwell_ms_by_device.most_common()
        ],
    )


@router.get("/events", response_model=ZoneEvents)
def list_events(
    db: Db,
    site: SiteForPositions,
    period: During,
    zone: Name | None = None,
    device: Name | None = None,
    order: Literal["newest", "oldest"] = "newest",
    cursor: Annotated[int | None, Query(ge=0, le=MAX_ID)] = None,
    limit: PageSize = DEFAULT_PAGE_SIZE,
) -> dict[str, Any]:
    """Entries and exits. To follow them, ask for the oldest with the last `id` seen as `cursor`."""
    among = Selection(None, None, *period.bounds(), order == "newest", cursor)
    events = zones.history(db, site, zone, device, among, limit + 1)
    return {
        "events": [event.fields() for event in events[:limit]],
        "next": next_page(events, limit, lambda event: event.id),
    }


def _out(db: Database, shown: list[Zone]) -> list[ZoneOut]:
    counts = Counter(occupant.zone_id for occupant in zones.occupants(db, shown))
    return [
        ZoneOut(
            id=zone.id,
            name=zone.name,
            floor=(shape := zone.shape).floor,
            polygon=shape.polygon.corners if isinstance(shape, Area) else None,
            rps=None if isinstance(shape, Area) else [p.name for p in shape.places.values()],
            hold_s=zone.hold_s,
            away_s=zone.away_s,
            occupancy=counts[zone.id],
        )
        for zone in shown
    ]
