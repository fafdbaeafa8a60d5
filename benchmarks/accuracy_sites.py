"""A benchmark site, the models trained on it, and their figures. Truth only ever scores."""

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fingerpost.formats.reader import read_labels, read_scans
from fingerpost.positioning.anchors import points_of
from fingerpost.positioning.estimate import Estimate
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.metrics import Scores
from fingerpost.positioning.model_file import ModelFile
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import Survey, survey_of
from fingerpost.radiomap.signals import Signals
from fingerpost.site.layout import Layout
from fingerpost.site.place import Place
from fingerpost.training.baseline import knn_estimates
from fingerpost.training.recipes import train
from fingerpost.training.settings import Settings


@dataclass(frozen=True)
class Outcome:
    """A refusal counts as the centre of the survey on a wrong floor, so it gains nothing."""

    errors_m: NDArray[np.float64]
    radii_m: NDArray[np.float64]
    confidence: float
    scores: Scores

    @classmethod
    def of(cls, estimates: Sequence[Estimate], places: Sequence[Place], truth: Survey) -> "Outcome":
        scores = Scores(estimates, Layout(places), truth)
        from_centre_m = np.abs(points_of(truth.places)[truth.place] - points_of(places).mean())
        return cls(
            np.where(scores.located, scores.errors_m, from_centre_m),
            np.array([estimate.radius for estimate in estimates], float),
            float(np.mean([estimate.confidence or 0 for estimate in estimates])),
            scores,
        )

    @property
    def mean_m(self) -> float:
        return float(self.errors_m.mean())

    @property
    def inside(self) -> float:
        return float(np.mean(self.errors_m <= self.radii_m))

    @property
    def widest_to_narrowest(self) -> float:
        """The error of the quarter of fixes with the widest radius ÷ the narrowest.

        The divisor is at least 0.1 m, since queries taken on an RP can have no error at all.
        """
        located = self.scores.located
        by_radius = self.errors_m[located][np.argsort(self.radii_m[located], kind="stable")]
        quarters = np.array_split(by_radius, 4)
        return float(quarters[-1].mean() / max(quarters[0].mean(), 0.1))


class Site:
    def __init__(self, folder: Path, models: Path, seed: int) -> None:
        self.name, self.folder = folder.name, folder
        self._models, self._seed = models, seed

    @cached_property
    def survey(self) -> Survey:
        return survey_of(read_scans(self.folder / "survey.csv.gz").scans)

    @cached_property
    def truth(self) -> Survey:
        return survey_of(labelled_queries(self.folder))

    def baseline(self, method: str, figure: str = "mean") -> float:
        return json.loads((self.folder / "baselines.json").read_text())[method][figure]

    def model(self, variant: str = "whole", survey: Survey | None = None, **settings) -> ModelFile:
        """Trained once for each variant. An aged site has the survey of the fresh one."""
        path = self._models / f"{self.name.removesuffix('-aged')}-{variant}-{self._seed}.model"
        if not path.exists():
            print(f"training {path.stem}", file=sys.stderr)
            chosen = Settings(seed=self._seed, **settings)
            path.write_bytes(train(survey or self.survey, chosen, lambda *_: None).to_bytes())
        return ModelFile.from_bytes(path.read_bytes())

    def outcome(self, model: ModelFile, truth: Survey | None = None, track=False) -> Outcome:
        truth, locator = truth or self.truth, Locator(model)
        queries = [replace(scan, label=None) for scan in truth.scans]
        estimates = locator.track(queries, {})[0] if track else locator.locate(queries)
        return Outcome.of(estimates, model.manifest.places, truth)

    def knn(self, survey: Survey, truth: Survey | None = None) -> Outcome:
        truth = truth or self.truth
        return Outcome.of(knn_estimates(survey, Signals.of(survey), truth), survey.places, truth)


def labelled_queries(folder: Path) -> list[Scan]:
    queries = read_scans(folder / "queries.csv.gz").scans
    labels = read_labels(folder / "truth.csv.gz")
    return [replace(scan, label=at) for scan, at in zip(queries, labels, strict=True)]


def where(survey: Survey, keep: Callable[[Place], bool]) -> Survey:
    kept = np.array([keep(place) for place in survey.places])
    return survey.subset(np.flatnonzero(kept[survey.place]))


def geometric_mean(values: Sequence[float]) -> float:
    return float(np.exp(np.log(values).mean()))
