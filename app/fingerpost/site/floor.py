"""Floors and their plans."""

import re
from dataclasses import dataclass

DEFAULT_FLOOR = "0"
MAX_PLAN_BYTES = 32 * 2**20
MAX_PLAN_WIDTH_M = 100_000

_FLOOR_NAME = re.compile(r"(?:(?P<building>.+)-f|f(?:loor)? ?)?(?P<level>-?\d{1,3})", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Plan:
    """A floor's image on the site: its bottom-left corner is at the origin, and y points up."""

    digest: str
    width_px: int
    height_px: int
    metres_per_pixel: float
    origin_x: float
    origin_y: float

    @property
    def box(self) -> tuple[float, float, float, float]:
        """West, south, east and north."""
        x, y, scale = self.origin_x, self.origin_y, self.metres_per_pixel
        return x, y, x + scale * self.width_px, y + scale * self.height_px


@dataclass(frozen=True, slots=True)
class Floor:
    id: int
    name: str
    building: str | None
    level: int | None
    plan: Plan | None


def building_and_level(floor_name: str) -> tuple[str | None, int | None]:
    """Read what a name such as `3`, `F3` or `east-f3` says; any other name says nothing."""
    match = _FLOOR_NAME.fullmatch(floor_name)
    return (match["building"], int(match["level"])) if match else (None, None)
