"""Reference points (RPs), and the labels that tie survey scans to them."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from fingerpost.errors import FingerpostError
from fingerpost.site.names import Name

MAX_COORDINATE_M = 1e8  # Beyond any map projection of the Earth.
Coordinate = Annotated[float, Field(ge=-MAX_COORDINATE_M, le=MAX_COORDINATE_M, allow_inf_nan=False)]
_MOST_SCANS_IN_PASSING = 2


@dataclass(frozen=True, slots=True)
class Place:
    """An RP as a model knows it. A room has no coordinates, and may have no floor."""

    name: Name
    floor: Name | None = None
    x: Coordinate | None = None
    y: Coordinate | None = None

    def __post_init__(self) -> None:
        _require_both_coordinates(self.x, self.y)


@dataclass(frozen=True, slots=True)
class ReferencePoint:
    """An RP of a site. `named` is false when it was made from bare coordinates and numbered."""

    id: int
    place: Place
    named: bool = True
    by_scan: bool = False  # A posted or imported scan made it, and nobody has edited it since.

    def is_walked(self, scans_by_direction: Mapping[str | None, int]) -> bool:
        """Whether it is a point that a walked survey passed through, not a place to stand at."""
        in_passing = sum(scans_by_direction.values()) <= _MOST_SCANS_IN_PASSING
        return not self.named and bool(scans_by_direction) and in_passing


@dataclass(frozen=True, slots=True)
class Label:
    """Where a survey scan was taken: an RP's name, a position, or both."""

    rp: str | None = None
    floor: str | None = None
    x: float | None = None
    y: float | None = None
    direction: str | None = None
    session: str | None = None

    def __post_init__(self) -> None:
        _require_both_coordinates(self.x, self.y)
        if self.rp is None and self.x is None:
            raise FingerpostError("a survey scan needs an rp, or x and y", "rp")


def points_on(places: Iterable[Place], floor: str | None) -> Iterator[tuple[float, float]]:
    return ((p.x, p.y) for p in places if p.floor == floor and p.x is not None and p.y is not None)


def label_digest(label: Label | None) -> int:
    """Equal for labels that name one place in one way. The log stores it, so it never changes."""
    return zlib.crc32(ascii((label.rp, label.floor, label.x, label.y)).encode()) if label else 0


def position_key(where: Place | Label) -> tuple[str | None, int, int] | None:
    """Positions that agree to the millimetre are the same position."""
    if where.x is None or where.y is None:
        return None
    return where.floor, round(where.x * 1000), round(where.y * 1000)


def _require_both_coordinates(x: float | None, y: float | None) -> None:
    if (x is None) != (y is None):
        raise FingerpostError("x and y must be given together", "y" if y is None else "x")
