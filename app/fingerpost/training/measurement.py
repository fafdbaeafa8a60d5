"""Calibrating and scoring finished models on labelled scans that they have not seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fingerpost.clock import DAY_MS
from fingerpost.positioning.calibration import fit_confidence, fit_radius
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.manifest import Calibration, HeldOut
from fingerpost.positioning.metrics import Scores
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.ranking import CANDIDATES, Ranker
from fingerpost.radio.readings import clean
from fingerpost.radio.survey import Survey
from fingerpost.site.layout import Layout, coordinates
from fingerpost.training.anchoring import anchor_spacing_m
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
_AT_RPS = "The held-out scans were taken at RPs, and errors between RPs are larger."
_AGEING = "Ageing is unmeasured: survey again on another day to measure it."


@dataclass(frozen=True)
class Trial:
    """A model, and labelled scans that it has not seen."""

    model: ModelFile
    held_out: Survey

    def scores(self) -> Scores:
        estimates = Locator(self.model).locate(self.held_out.scans)
        return Scores(estimates, Layout(self.model.manifest.places), self.held_out)


def calibrated(model: ModelFile, held_out: Survey, split: str) -> ModelFile:
    return model.with_facts(**_facts([Trial(model, held_out)], split))


def measured(
    survey: Survey, splits: Sequence[Split], models: Sequence[ModelFile]
) -> dict[str, Any]:
    """The facts that a model of the whole survey takes over from the models of its splits."""
    by = splits[0].by
    baseline = [
        Scores(
            knn_estimates(split.training, Signals.of(split.training), split.held_out),
            Layout(split.training.places),
            split.held_out,
        )
        for split in splits
    ]
    at_rps = {place.name for place in splits[0].held_out.places}
    at_rps &= {place.name for place in splits[0].training.places if place.x is not None}
    notes = [
        _AT_RPS if by == "session" and len(at_rps) > len(splits[0].held_out.places) / 2 else None,
        _NOTES.get(by),
        None if by == "session" and _spans_days(survey) else _AGEING,
    ]
    return _facts(
        [Trial(model, split.held_out) for model, split in zip(models, splits, strict=True)],
        by,
        knn=Scores.pooled(baseline).summary(),
        note=" ".join(filter(None, notes)) or None,
    )


def _facts(trials: Sequence[Trial], by: str, **beside: Any) -> dict[str, Any]:
    # Scored before calibration: a radius fitted to these scans would cover them by construction.
    report = Scores.pooled([trial.scores() for trial in trials]).report()
    return {
        "calibration": _calibration(trials, has_holes=by == "place"),
        "held_out": HeldOut(split=by, report=report, **beside),
    }


def _spans_days(survey: Survey) -> bool:
    times_ms = [scan.time_ms for scan in survey.scans if scan.time_ms is not None]
    return max(times_ms, default=0) - min(times_ms, default=0) > DAY_MS / 2


class _Outcomes(NamedTuple):
    """A row for each scan that was placed. Distances are NaN for rooms."""

    logs: NDArray[np.float32]
    is_answer: NDArray[np.bool_]
    right: NDArray[np.bool_]
    error_m: NDArray[np.float64]
    gap_m: NDArray[np.float64]  # From the truth to the model's nearest RP.
    spread_m: NDArray[np.float64]


def _calibration(trials: Sequence[Trial], has_holes: bool) -> Calibration | None:
    seen = _Outcomes(*map(np.concatenate, zip(*map(_outcomes, trials), strict=True)))
    if not len(seen.right):
        return None
    temperature, ceiling = fit_confidence(seen.logs, seen.is_answer, seen.right)
    errors_m = seen.error_m - has_holes * _HOLE_SHARE * seen.gap_m
    rows = np.isfinite(errors_m)
    radius_m, per_spread = None, 0.0
    if rows.any():
        manifest = trials[0].model.manifest
        spacing_m = np.clip(anchor_spacing_m(manifest) or 0, *_SPACING_M)
        radius_m, per_spread = fit_radius(errors_m[rows], seen.spread_m[rows], spacing_m)
    return Calibration(
        temperature=temperature, ceiling=ceiling, radius_m=radius_m, radius_per_spread=per_spread
    )


def _outcomes(trial: Trial) -> _Outcomes:
    ranker, held_out = Ranker(trial.model), trial.held_out
    ranked = ranker.rank(clean([scan.readings for scan in held_out.scans]))
    shortlist = ranked.shortlist
    beside, points = ranker.position(shortlist)
    anchor, answered = ranker.anchors.nearest(beside, points)

    layout, truth = Layout(trial.model.manifest.places), held_out.place[ranked.placed]
    nearest = np.array([layout.nearest(place) for place in held_out.places])[truth]
    true_points, rp_points = coordinates(held_out.places)[truth] @ (1, 1j), layout.xy @ (1, 1j)
    gap_m = np.where(nearest < 0, 0, np.abs(rp_points[nearest] - true_points))
    floors = np.array([place.floor for place in layout.places], dtype=object)
    tied = np.abs(rp_points[answered] - true_points) <= _TIE * gap_m
    padding = (0, 0), (0, CANDIDATES - shortlist.anchor.shape[1])
    return _Outcomes(
        np.pad(shortlist.logs, padding, constant_values=-np.inf),
        np.pad(shortlist.anchor == anchor[:, None], padding),
        (answered == nearest) | (tied & (floors[answered] == floors[nearest])),
        np.where(ranker.anchors.is_room[anchor], np.nan, np.abs(points - true_points)),
        gap_m,
        ranker.anchors.spread_m(shortlist, points),
    )
