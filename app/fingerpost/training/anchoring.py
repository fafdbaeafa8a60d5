"""Choosing the network's outputs, so that their number stays bounded however a site is surveyed."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from fingerpost.positioning.anchors import Anchors, Points, areas_of, points_of
from fingerpost.positioning.manifest import MAX_MEMBERS, Manifest
from fingerpost.radio.survey import Survey
from fingerpost.site.layout import Layout

MAX_ANCHORS = 2048
_WALKING_CELL_M = 2.0  # Wi-Fi cannot tell single scans this close apart.
_STANDING_SCANS = 10  # Half of what the app takes at a point, and more than a pause in a walk.
_AREA_GAP_M = 1e10  # Further than any two coordinates can be.


@dataclass(frozen=True)
class Anchoring:
    members: list[list[int]] | None  # As the manifest holds them.
    of_scan: NDArray[np.intp]
    place: NDArray[np.intp]  # The RP where each anchor stands.
    point: Points
    area: NDArray[np.intp]

    def gaps_m(self) -> NDArray[np.float32]:
        """(anchors, anchors), infinite between areas."""
        gaps_m = np.abs(self.point[:, None] - self.point).astype(np.float32)
        gaps_m[self.area[:, None] != self.area] = np.inf
        return gaps_m


def is_walked(survey: Survey) -> bool:
    return bool(np.median(np.bincount(survey.place)) == 1)


def anchor_survey(survey: Survey) -> Anchoring:
    """Every RP is an anchor, unless the survey was walked or has very many."""
    point, area = points_of(survey.places), areas_of(survey.places)
    if not is_walked(survey) and len(point) <= MAX_ANCHORS:
        return Anchoring(None, survey.place, np.arange(len(point)), point, area)

    where = spread_out(point, area)
    tree, busiest = KDTree(where), np.argsort(-np.bincount(survey.place), kind="stable")
    cell_m = _WALKING_CELL_M
    # An area needs an anchor of its own, whatever the limit.
    while len(leaders := _cover(tree, busiest, cell_m)) > max(MAX_ANCHORS, area.max() + 1):
        cell_m *= 1.25
    # RPs that were stood at can be told apart, though walks pass between them.
    stood_at = np.flatnonzero(np.bincount(survey.place) >= _STANDING_SCANS).tolist()
    if len(kept := sorted({*leaders, *stood_at})) <= MAX_ANCHORS:
        leaders = kept
    gap_m, anchor = KDTree(where[leaders]).query(where)
    members = [[leader] for leader in leaders]
    for place in np.argsort(gap_m, kind="stable").tolist():
        some = members[anchor[place]]
        if place != some[0] and len(some) < MAX_MEMBERS:
            some.append(place)
    return Anchoring(
        members, anchor[survey.place], np.array(leaders), point[leaders], area[leaders]
    )


def anchor_spacing_m(manifest: Manifest) -> float | None:
    leaders = Anchors(manifest.places, manifest.anchors).place
    return Layout([manifest.places[index] for index in leaders]).spacing_m()


def spread_out(point: Points, area: NDArray[np.intp]) -> NDArray[np.float64]:
    """Coordinates in three dimensions, where different areas are far apart."""
    return np.column_stack([point.real, point.imag, area * _AREA_GAP_M])


def _cover(tree: KDTree, order: NDArray[np.intp], cell_m: float) -> list[int]:
    """Places at least `cell_m` apart, such that every other is within that of one."""
    covered, leaders = np.zeros(tree.n, bool), []
    for place in order.tolist():
        if not covered[place]:
            leaders.append(place)
            covered[tree.query_ball_point(tree.data[place], cell_m)] = True
    return sorted(leaders)
