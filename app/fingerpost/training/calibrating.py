"""Fitting the confidence and radius to held-out scans, allowing for how they were held out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning.anchors import areas_of, points_of
from fingerpost.positioning.calibration import fit_confidence, fit_radius, straying
from fingerpost.positioning.manifest import Calibration
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.ranking import CANDIDATES, Ranker
from fingerpost.radio.readings import clean
from fingerpost.radio.survey import Survey
from fingerpost.site.layout import Layout, coordinates
from fingerpost.training.anchoring import anchor_spacing_m

# A held-out RP is a whole spacing from the next, and a user at most about half of one from the
# nearest. The rest of that gap is no part of a user's error.
HOLE_SHARE = 0.5
_RIM = 1.2  # A hole has no one right RP: any this near, relative to the nearest, will do.
_SPACING_M = (0.5, 20)


class _Outcomes(NamedTuple):
    """A row for each scan that was placed. Distances are NaN for rooms."""

    logs: NDArray[np.float32]
    is_answer: NDArray[np.bool_]
    right: NDArray[np.bool_]
    error_m: NDArray[np.float64]
    spread_m: NDArray[np.float64]
    misfit: NDArray[np.float64]


def calibrate(trials: Sequence[tuple[ModelFile, Survey]], split: str) -> Calibration | None:
    """From models, each with scans that it has not seen. None if they placed no scan."""
    parts = [_outcomes(model, held_out, split == "place") for model, held_out in trials]
    seen = _Outcomes(*map(np.concatenate, zip(*parts, strict=True)))
    if not len(seen.right):
        return None
    temperature, ceiling = fit_confidence(seen.logs, seen.is_answer, seen.right)
    rows = np.isfinite(seen.error_m)
    if not rows.any():
        return Calibration(temperature=temperature, ceiling=ceiling, radius_m=None)

    manifest, one_visit = trials[0][0].manifest, split in ("place", "time", "walk")
    usual_misfit = float(np.median(seen.misfit[rows])) if one_visit else None
    radius_m, per_spread = fit_radius(
        seen.error_m[rows] / straying(seen.misfit[rows], usual_misfit),
        seen.spread_m[rows],
        np.clip(anchor_spacing_m(manifest) or 0, *_SPACING_M),
        one_visit,
    )
    return Calibration(
        temperature=temperature,
        ceiling=ceiling,
        radius_m=radius_m,
        radius_per_spread=per_spread,
        usual_misfit=usual_misfit,
    )


def _outcomes(model: ModelFile, held_out: Survey, in_holes: bool) -> _Outcomes:
    ranker = Ranker(model)
    ranked = ranker.rank(clean([scan.readings for scan in held_out.scans]))
    shortlist = ranked.shortlist
    area, points = ranker.position(shortlist)
    anchor, answered = ranker.anchors.nearest(area, points)

    layout, truth = Layout(model.manifest.places), held_out.place[ranked.placed]
    nearest = np.array([layout.nearest(place) for place in held_out.places])[truth]
    true_points = coordinates(held_out.places)[truth] @ (1, 1j)
    right = answered == nearest
    error_m = np.where(ranker.anchors.is_room[anchor], np.nan, np.abs(points - true_points))
    if in_holes:
        rp_points, areas = points_of(layout.places), areas_of(layout.places)
        gap_m = np.where(nearest < 0, 0, np.abs(rp_points[nearest] - true_points))
        on_rim = np.abs(rp_points[answered] - true_points) <= _RIM * gap_m
        right |= on_rim & (areas[answered] == areas[nearest])
        error_m -= HOLE_SHARE * gap_m
    padding = (0, 0), (0, CANDIDATES - shortlist.anchor.shape[1])
    return _Outcomes(
        np.pad(shortlist.logs, padding, constant_values=-np.inf),
        np.pad(shortlist.anchor == anchor[:, None], padding),
        right,
        error_m,
        ranker.anchors.spread_m(shortlist, points),
        ranked.misfit,
    )
