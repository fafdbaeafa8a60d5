"""Zones, and what one fix says about them."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from fingerpost.clock import to_iso
from fingerpost.site.fix import Fix
from fingerpost.site.place import Place, points_on
from fingerpost.site.polygon import Point, Polygon

MAX_ZONES = 1000
MAX_WAIT_S = 7 * 86_400
DEFAULT_HOLD_S = 5.0
DEFAULT_AWAY_S = 300.0

_ASSUMED_RADIUS_M = 2.0  # For a model that states none.
_SURE_OF_ROOM = 0.7

Kind = Literal["enter", "exit"]
Reason = Literal["moved", "away"]


@dataclass(frozen=True, slots=True)
class Area:
    floor: str
    polygon: Polygon

    def contains(self, fix: Fix) -> bool:
        if fix.floor != self.floor or fix.x is None or fix.y is None:
            return False
        return self.polygon.contains(fix.x, fix.y)

    def gap_m(self, places: Iterable[Place]) -> float | None:
        """How far it is from the nearest of these on its floor: 0 if one is inside."""
        polygon = self.polygon
        gaps = (
            0 if polygon.contains(*point) else polygon.distance_to_outline(*point)
            for point in points_on(places, self.floor)
        )
        return min(gaps, default=None)

    def is_clear(self, fix: Fix, inside: bool) -> bool:
        """Whether the fix is too far from the outline to be on its side by chance."""
        if fix.floor != self.floor or fix.x is None or fix.y is None:
            return True
        margin_m = fix.radius or _ASSUMED_RADIUS_M
        if inside:
            # Area over perimeter is at least half the greatest depth of a convex zone, and at
            # most all of it. So even a zone much smaller than the radius can be entered.
            margin_m = min(margin_m, abs(self.polygon.signed_area) / self.polygon.perimeter) / 2
        return self.polygon.distance_to_outline(fix.x, fix.y) >= margin_m


@dataclass(frozen=True, slots=True)
class RpSet:
    places: Mapping[int, Place]  # By RP id.
    site_places: Mapping[int, Place] = field(default_factory=dict, repr=False, compare=False)

    @property
    def floor(self) -> str | None:
        floors = {place.floor for place in self.places.values()}
        return floors.pop() if len(floors) == 1 else None

    def contains(self, fix: Fix) -> bool:
        return fix.rp_id in self.places

    def is_clear(self, fix: Fix, inside: bool) -> bool:
        """The boundary runs midway between the nearest RP of the set and the nearest other."""
        if fix.x is None or fix.y is None:
            return fix.confidence is None or fix.confidence >= _SURE_OF_ROOM
        at, radius_m = (fix.x, fix.y), fix.radius or _ASSUMED_RADIUS_M
        if (own := _nearest(self.places.values(), fix.floor, at)) is None:
            return True
        if not inside and math.dist(at, own) < radius_m:
            return False
        others = (place for rp_id, place in self.site_places.items() if rp_id not in self.places)
        other = _nearest(others, fix.floor, at)
        if other is None or other == own:
            return True
        apart_m = math.dist(own, other)
        depth_m = (math.dist(at, other) ** 2 - math.dist(at, own) ** 2) / (2 * apart_m)
        margin_m = min(radius_m, apart_m / 3)  # A fix on an RP is always clear of the boundary.
        return depth_m >= margin_m / 2 if inside else depth_m <= -margin_m


def _nearest(places: Iterable[Place], floor: str | None, to: Point) -> Point | None:
    return min(points_on(places, floor), key=lambda point: math.dist(point, to), default=None)


@dataclass(frozen=True, slots=True)
class Zone:
    id: int
    name: str
    shape: Area | RpSet
    hold_s: float = DEFAULT_HOLD_S
    away_s: float = DEFAULT_AWAY_S


class Zones:
    """A site's zones, indexed so that a fix is tried only against those near it."""

    def __init__(self, zones: Iterable[Zone]) -> None:
        self.by_id = {zone.id: zone for zone in zones}
        self._of_rp: dict[int | None, list[int]] = {}
        self._on_floor: dict[str | None, list[tuple[float, float, float, float, Zone]]] = {}
        for zone in self.by_id.values():
            if isinstance(shape := zone.shape, Area):
                self._on_floor.setdefault(shape.floor, []).append((*shape.polygon.box, zone))
            else:
                for rp_id in shape.places:
                    self._of_rp.setdefault(rp_id, []).append(zone.id)

    def containing(self, fix: Fix) -> list[int]:
        found, x, y = self._of_rp.get(fix.rp_id, []), fix.x, fix.y
        if x is None or y is None:
            return found
        return found + [
            zone.id
            for west, south, east, north, zone in self._on_floor.get(fix.floor, ())
            if west <= x <= east and south <= y <= north and zone.shape.contains(fix)
        ]


@dataclass(frozen=True, slots=True)
class Event:
    id: int
    kind: Kind
    site: str
    zone: str
    device: str
    time_ms: int
    recorded_ms: int
    reason: Reason
    dwell_ms: int | None

    def fields(self) -> dict[str, object]:
        """The event as users see it, by every channel."""
        return {
            "id": self.id,
            "type": self.kind,
            "site": self.site,
            "zone": self.zone,
            "device": self.device,
            "time": to_iso(self.time_ms),
            "recorded": to_iso(self.recorded_ms),
            "reason": self.reason,
            "dwell_s": None if self.dwell_ms is None else self.dwell_ms / 1000,
        }
