"""Calibrating and scoring finished models on labelled scans that they have not seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fingerpost.clock import DAY_MS
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.manifest import HeldOut
from fingerpost.positioning.metrics import Scores
from fingerpost.positioning.model_file import ModelFile
from fingerpost.radio.survey import Survey
from fingerpost.radiomap.signals import Signals
from fingerpost.site.layout import Layout
from fingerpost.training.baseline import knn_estimates
from fingerpost.training.calibrating import calibrate
from fingerpost.training.holdout import Split

_NOTES = {
    "walk": "Each held-out walk leaves a gap in the survey, so users' errors should be smaller.",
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
        "calibration": calibrate([(trial.model, trial.held_out) for trial in trials], by),
        "held_out": HeldOut(split=by, report=report, **beside),
    }


def _spans_days(survey: Survey) -> bool:
    times_ms = [scan.time_ms for scan in survey.scans if scan.time_ms is not None]
    return max(times_ms, default=0) - min(times_ms, default=0) > DAY_MS / 2
