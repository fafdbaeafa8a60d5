"""Where a site lies on Earth."""

import cmath
import math
from dataclasses import dataclass

from fingerpost.errors import FingerpostError

_EQUATOR_RADIUS_M, _ECCENTRICITY_SQUARED = 6_378_137.0, 6.69437999014e-3  # WGS 84
_SCALES = (0.2, 1.25)  # Web Mercator's metres shrink with latitude; nothing sound stretches.


@dataclass(frozen=True, slots=True)
class Landmark:
    x: float
    y: float
    latitude: float
    longitude: float


@dataclass(frozen=True, slots=True)
class Anchor:
    """The site's (x, y) is at this latitude and longitude, and its x axis points `turn_deg`
    anticlockwise from east. One of its metres is `scale` metres on the ground.
    """

    x: float
    y: float
    latitude: float
    longitude: float
    turn_deg: float
    scale: float

    @classmethod
    def between(cls, first: Landmark, second: Landmark) -> "Anchor":
        on_site = complex(second.x - first.x, second.y - first.y)
        if abs(on_site) < 1:
            raise FingerpostError(
                "the two points must be at least a metre apart; further is better"
            )
        on_ground = offset_m((first.latitude, first.longitude), second.latitude, second.longitude)
        scale, turn = cmath.polar(on_ground / on_site)
        if not _SCALES[0] <= scale <= _SCALES[1]:
            raise FingerpostError(
                f"the points are {abs(on_site):.1f} m apart on the site but {abs(on_ground):.1f} m "
                "on Earth; are latitude and longitude swapped?"
            )
        return cls(first.x, first.y, first.latitude, first.longitude, math.degrees(turn), scale)

    def to_earth(self, x: float, y: float) -> tuple[float, float]:
        """Latitude and longitude. Taking the Earth for flat costs about 2 cm at 300 m from the
        anchor, and 20 cm at 1 km; more near the poles.
        """
        offset = complex(x - self.x, y - self.y) * cmath.rect(
            self.scale, math.radians(self.turn_deg)
        )
        east_m, north_m = _metres_per_degree(self.latitude)
        longitude = _wrapped(self.longitude + offset.real / east_m)
        return round(self.latitude + offset.imag / north_m, 8), round(longitude, 8)


def offset_m(origin: tuple[float, float], latitude: float, longitude: float) -> complex:
    """East (real) and north (imaginary) of an origin's latitude and longitude, on a flat Earth."""
    east_m, north_m = _metres_per_degree(origin[0])
    return complex(_wrapped(longitude - origin[1]) * east_m, (latitude - origin[0]) * north_m)


def _metres_per_degree(latitude: float) -> tuple[float, float]:
    """Eastwards and northwards."""
    flattening = 1 - _ECCENTRICITY_SQUARED * math.sin(math.radians(latitude)) ** 2
    across_m = math.radians(_EQUATOR_RADIUS_M) / math.sqrt(flattening)
    north_m = across_m * (1 - _ECCENTRICITY_SQUARED) / flattening
    return across_m * math.cos(math.radians(latitude)), north_m


def _wrapped(longitude: float) -> float:
    return (longitude + 180) % 360 - 180
