"""The paper's recipe: its columns, network and augmentation, answering the likeliest RP."""

from collections.abc import Callable, Iterator
from itertools import islice
from math import ceil
from typing import Any

import numpy as np

from fingerpost.positioning.manifest import Epoch, Manifest, Provenance
from fingerpost.positioning.model_file import ModelFile
from fingerpost.radio.bssid import format_bssid
from fingerpost.radio.fingerprint import PAPER_WIDTH, select_columns
from fingerpost.radio.survey import Survey
from fingerpost.training.augmentation import COPIES, AugmentedSurvey, Method
from fingerpost.training.framework import keras
from fingerpost.training.holdout import split_survey
from fingerpost.training.learner import Learner
from fingerpost.training.measurement import measured
from fingerpost.training.paper_network import paper_network
from fingerpost.training.settings import Progress, Settings

BATCH = 64
STEPS = 5000
# One pass over 501 rows a scan is far beyond the budget, so an epoch is a share of the steps.
EPOCHS = 20


class _PaperLearner(Learner):
    def __init__(self, survey: Survey, settings: Settings) -> None:
        method: Method = "murn" if settings.recipe == "murn" else "paper"
        copies = COPIES[method] if settings.copies is None else settings.copies
        columns = select_columns(
            [s.readings for s in survey.scans], settings.columns or PAPER_WIDTH
        )
        self.manifest = Manifest(
            width=columns.width,
            columns=[format_bssid(bssid) for bssid in columns.bssids],
            places=list(survey.places),
            provenance=Provenance(recipe=settings.recipe),
        )
        table = AugmentedSurvey(self.levels(survey), survey.place, method, copies, settings.seed)
        self._batches = table.at_random(BATCH)
        self._epoch_steps = ceil((settings.steps or STEPS) / EPOCHS)
        keras.utils.set_random_seed(settings.seed)
        self.network = paper_network(columns.width, len(survey.places))

    def epochs(self, count: int, done: Callable[[float], None]) -> Iterator[tuple[float, float]]:
        """Train, yielding each epoch's loss and accuracy. `done` is told the epochs so far."""
        for epoch in range(count):
            results = []
            for step, (levels, places) in enumerate(islice(self._batches, self._epoch_steps), 1):
                pixels = self.manifest.encoding.pixels(levels)
                results.append(self.network.train_on_batch(pixels, places))
                done(epoch + step / self._epoch_steps)
            loss, accuracy = np.mean(results, axis=0).tolist()
            yield loss, accuracy


def train_paper(survey: Survey, settings: Settings, progress: Progress) -> ModelFile:
    """Choose the number of epochs on held-out scans, then learn the whole survey for that long."""
    splits = split_survey(survey, settings.seed)
    facts: dict[str, Any] = {}
    curve: list[Epoch] = []
    chosen = EPOCHS
    if splits:
        trial, held_out = _PaperLearner(splits[0].training, settings), splits[0].held_out
        curve, chosen = _choose_epoch(trial, held_out, progress)
        facts = measured(survey, splits, [trial.exported(held_out)])

    final = _PaperLearner(survey, settings)
    for _ in final.epochs(chosen, lambda n: progress("whole survey", 0.5 + n / chosen / 2)):
        pass
    provenance = Provenance(
        recipe=settings.recipe,
        seed=settings.seed,
        survey_scans=len(survey.scans),
        chosen_epoch=chosen,
        epochs=curve,
    )
    return final.exported(survey).with_facts(provenance=provenance, **facts)


def _choose_epoch(
    trial: _PaperLearner, held_out: Survey, progress: Progress
) -> tuple[list[Epoch], int]:
    """The learning curve and its best epoch, whose weights the learner is left with."""
    curve, best, chosen, weights = [], np.inf, 0, None
    for loss, accuracy in trial.epochs(
        EPOCHS, lambda n: progress("choosing epochs", n / EPOCHS / 2)
    ):
        curve.append(epoch := trial.epoch(loss, accuracy, held_out))
        error = epoch.held_out_error_m
        error = 1 - epoch.held_out_accuracy if error is None else error
        if error <= best:
            best, chosen, weights = error, len(curve), trial.network.get_weights()
    trial.network.set_weights(weights)
    return curve, chosen
