"""How well a model located some labelled scans."""

from dataclasses import dataclass

from fingerpost.site.names import Name
from fingerpost.site.place import Place


@dataclass(frozen=True)
class Summary:
    """Shares count a refused scan as a miss; distances are horizontal, over located scans."""

    scans: int
    refused: float
    zero_margin: float
    one_margin: float | None
    two_margin: float | None
    floor_hit_rate: float | None
    inside_radius: float | None
    mean_m: float | None
    median_m: float | None
    p90_m: float | None
    variance_m2: float | None
    standard_deviation_m: float | None


@dataclass(frozen=True)
class PlaceError:
    place: Place
    scans: int
    right_rp: float
    mean_m: float | None


@dataclass(frozen=True)
class Report:
    summary: Summary
    spacing_m: float | None  # One margin.
    by_day: dict[Name, Summary]
    by_place: list[PlaceError]
    cdf_m: list[float]  # The error at each whole percentile from 0 to 100.
