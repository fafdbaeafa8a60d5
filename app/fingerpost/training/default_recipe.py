"""The default recipe: a CNN that proposes places, and a radio map that checks them.

It learns twice. A trial on part of the survey settles the width, the blend and the calibration on
the rest; then the whole survey is learnt with those settings.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from fingerpost.positioning.manifest import Manifest, Provenance, RadioMapIndex
from fingerpost.positioning.model_file import ModelFile
from fingerpost.radio.bssid import format_bssid
from fingerpost.radio.fingerprint import PAPER_WIDTH
from fingerpost.radio.survey import Survey
from fingerpost.training.anchoring import anchor_survey
from fingerpost.training.default_network import default_network, training_step
from fingerpost.training.framework import keras
from fingerpost.training.holdout import split_survey
from fingerpost.training.learner import Learner
from fingerpost.training.mapping import build_map, mappable
from fingerpost.training.measurement import measured
from fingerpost.training.picture import choose_columns
from fingerpost.training.settings import Progress, Settings
from fingerpost.training.signals import Signals
from fingerpost.training.synthesis import Synthesiser
from fingerpost.training.tuning import choose_blend, choose_width

BATCH = 256
STEPS = 1000
EPOCHS = 10


class _DefaultLearner(Learner):
    def __init__(self, survey: Survey, settings: Settings, width: int) -> None:
        anchoring = anchor_survey(survey)
        signals = mappable(Signals.of(survey), len(anchoring.point))
        pictured = signals.only(choose_columns(signals, anchoring, width))
        self.manifest = Manifest(
            width=width,
            columns=list(map(format_bssid, pictured.bssids.tolist())),
            places=list(survey.places),
            anchors=anchoring.members,
            radio_map=RadioMapIndex(aps=list(map(format_bssid, signals.bssids.tolist()))),
            provenance=Provenance(recipe=settings.recipe),
        )
        self.radio_map = build_map(signals, anchoring, survey.sessions())
        self._batches = Synthesiser(pictured, anchoring, settings.seed).batches(BATCH)
        self._steps = settings.steps or STEPS
        keras.utils.set_random_seed(settings.seed)
        self.network = default_network(width, len(anchoring.point))

    def epochs(self, done: Callable[[float], None]) -> Iterator[tuple[float, float]]:
        """Train, yielding each epoch's loss and accuracy. `done` is told the share so far."""
        learn = training_step(self.network, self._steps)
        pixels = np.zeros((BATCH, self.manifest.width), np.float32)
        for steps in np.array_split(np.arange(self._steps), min(EPOCHS, self._steps)):
            results = []
            for step, (levels, targets) in zip(steps.tolist(), self._batches, strict=False):
                pixels[:, : levels.shape[1]] = self.manifest.encoding.pixels(levels)
                results.append(learn(pixels, targets).numpy())
                done((step + 1) / self._steps)
            loss, accuracy = np.mean(results, axis=0).tolist()
            yield loss, accuracy


def train_default(survey: Survey, settings: Settings, progress: Progress) -> ModelFile:
    split = split_survey(survey, settings.seed)
    width = settings.columns or PAPER_WIDTH
    facts: dict[str, Any] = {}
    blend, curve = None, []
    if len(split.held_out):
        training, held_out = split.parts(survey)
        width = settings.columns or choose_width(training, held_out)
        trial = _DefaultLearner(training, settings, width)
        epochs = trial.epochs(lambda share: progress("held-out trial", share / 2))
        curve = [trial.epoch(loss, accuracy, held_out) for loss, accuracy in epochs]
        model = trial.exported(held_out)
        blend = choose_blend(model, held_out)
        facts = measured(model.with_blend(blend), survey, split)

    final = _DefaultLearner(survey, settings, width)
    for _ in final.epochs(lambda share: progress("whole survey", (1 + share) / 2)):
        pass
    provenance = Provenance(
        recipe=settings.recipe, seed=settings.seed, survey_scans=len(survey.scans), epochs=curve
    )
    model = final.exported(survey).with_facts(provenance=provenance, **facts)
    return model.with_blend(blend) if blend else model
