"""Calibrating and scoring a finished model on labelled scans that it has not seen."""

from typing import Any

import numpy as np

from fingerpost.clock import DAY_MS
from fingerpost.positioning.calibration import fit_confidence, fit_radius
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.manifest import Calibration, HeldOut
from fingerpost.positioning.metrics import Scores
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.ranking import Ranker
from fingerpost.radio.readings import clean
from fingerpost.radio.survey import Survey
from fingerpost.site.layout import Layout, coordinates
from fingerpost.training.baseline import knn_estimates
from fingerpost.training.holdout import Split
from fingerpost.training.signals import Signals

# A held-out RP is a whole spacing from the next, and a user is about a third of one from the
# nearest. The rest of that gap is no part of a user's error.
_HOLE_SHARE = 0.7
_SPACING_M = (0.5, 20)
_TIE = 1.05

_NOTES = {
    "place": "Each held-out RP leaves a hole in the survey, so users' errors should be smaller.",
    "time": "The held-out scans followed the others at each RP, so users' errors will be larger.",
}
_AGEING = "Ageing is unmeasured: survey again on another day to measure it."


def calibrated(model: ModelFile, held_out: Survey, split: str) -> ModelFile:
    layout = Layout(model.manifest.places)
    model = model.with_facts(calibration=_calibration(model, held_out, layout, split == "place"))
    report = Scores(Locator(model).locate(held_out.scans), layout, held_out).report()
    return model.with_facts(held_out=HeldOut(split=split, report=report))


def measured(trial: ModelFile, survey: Survey, split: Split) -> dict[str, Any]:
    """The facts that a model of the whole survey takes over from its trial."""
    training, held_out = split.parts(survey)
    manifest = calibrated(trial, held_out, split.by).manifest
    assert manifest.held_out
    estimates = knn_estimates(training, Signals.of(training), held_out)
    notes = [
        _NOTES.get(split.by),
        None if split.by == "session" and _spans_days(survey) else _AGEING,
    ]
    beside = {
        "knn": Scores(estimates, Layout(training.places), held_out).summary(),
        "note": " ".join(filter(None, notes)) or None,
    }
    return {
        "calibration": manifest.calibration,
        "held_out": manifest.held_out.model_copy(update=beside),
    }


def _spans_days(survey: Survey) -> bool:
    times_ms = [scan.time_ms for scan in survey.scans if scan.time_ms is not None]
    return max(times_ms, default=0) - min(times_ms, default=0) > DAY_MS / 2


def _calibration(
    model: ModelFile, held_out: Survey, layout: Layout, has_holes: bool
) -> Calibration | None:
    ranker = Ranker(model)
    ranked = ranker.rank(clean([scan.readings for scan in held_out.scans]))
    if not len(ranked.placed):
        return None
    beside, points = ranker.position(ranked.shortlist)
    anchor, answered = ranker.anchors.nearest(beside, points)

    truth = held_out.place[ranked.placed]
    nearest = np.array([layout.nearest(place) for place in held_out.places])[truth]
    true_points, rp_points = coordinates(held_out.places)[truth] @ (1, 1j), layout.xy @ (1, 1j)
    gaps_m = np.where(nearest < 0, 0, np.abs(rp_points[nearest] - true_points))
    floors = np.array([place.floor for place in layout.places], dtype=object)
    tied = np.abs(rp_points[answered] - true_points) <= _TIE * gaps_m
    right = (answered == nearest) | (tied & (floors[answered] == floors[nearest]))
    temperature, ceiling = fit_confidence(ranked.shortlist, anchor, right)

    errors_m = np.abs(points - true_points) - has_holes * _HOLE_SHARE * gaps_m
    has_error = np.isfinite(errors_m) & ~ranker.anchors.is_room[anchor]
    if not has_error.any():
        return Calibration(temperature=temperature, ceiling=ceiling, radius_m=None)
    spreads_m = ranker.anchors.spread_m(ranked.shortlist, points)
    spacing_m = float(np.clip(layout.spacing_m() or 0, *_SPACING_M))
    radius_m, per_spread = fit_radius(errors_m[has_error], spreads_m[has_error], spacing_m)
    return Calibration(
        temperature=temperature, ceiling=ceiling, radius_m=radius_m, radius_per_spread=per_spread
    )
