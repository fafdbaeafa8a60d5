"""The default recipe: a CNN that proposes places, and a radio map that checks them.

Trials on part of the survey settle the width, the blend and the calibration on the rest. Then the
whole survey is learnt with those settings.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice

import numpy as np

from fingerpost.positioning.manifest import Epoch, Manifest, Provenance, RadioMapIndex
from fingerpost.positioning.model_file import ModelFile
from fingerpost.radio.bssid import format_bssid
from fingerpost.radio.fingerprint import PAPER_WIDTH
from fingerpost.radio.survey import Survey
from fingerpost.radiomap.fitting import fit_map, mappable
from fingerpost.radiomap.signals import Signals
from fingerpost.training.anchoring import anchor_spacing_m, anchor_survey
from fingerpost.training.default_network import default_network, training_step
from fingerpost.training.framework import keras
from fingerpost.training.holdout import Split, split_survey
from fingerpost.training.learner import Learner
from fingerpost.training.measurement import Trial, measured
from fingerpost.training.picture import choose_columns
from fingerpost.training.settings import Progress, Settings
from fingerpost.training.synthesis import Synthesiser
from fingerpost.training.tuning import choose_blend, choose_width, usual_blend
from fingerpost.training.walks import Walk

BATCH = 256
STEPS = 1500
EPOCHS = 10
_FEWEST_TRIAL_STEPS = 600
_WALK_TRIALS = 3


class _DefaultLearner(Learner):
    def __init__(self, survey: Survey, seed: int, width: int, steps: int) -> None:
        anchoring = anchor_survey(survey)
        signals = mappable(Signals.of(survey), len(anchoring.point))
        pictured = signals.only(choose_columns(signals, anchoring, width))
        self.manifest = Manifest(
            width=width,
            columns=list(map(format_bssid, pictured.bssids.tolist())),
            places=list(survey.places),
            anchors=anchoring.members,
            radio_map=RadioMapIndex(aps=list(map(format_bssid, signals.bssids.tolist()))),
            provenance=Provenance(recipe="default"),
        )
        radio_map = fit_map(signals, anchoring.of_scan, survey.sessions(), anchoring.gaps_m())
        self.radio_map = radio_map.to_bytes()
        self._batches = Synthesiser(pictured, anchoring, seed).batches(BATCH)
        self._steps = steps
        keras.utils.set_random_seed(seed)
        self.network = default_network(width, len(anchoring.point))

    def epochs(self, stepped: Callable[[], None]) -> Iterator[tuple[float, float]]:
        """Train, yielding each epoch's loss and accuracy."""
        learn = training_step(self.network, self._steps)
        pixels = np.zeros((BATCH, self.manifest.width), np.float32)
        for steps in np.array_split(np.arange(self._steps), min(EPOCHS, self._steps)):
            results = []
            for levels, targets in islice(self._batches, len(steps)):
                pixels[:, : levels.shape[1]] = self.manifest.encoding.pixels(levels)
                results.append(learn(pixels, targets).numpy())
                stepped()
            loss, accuracy = np.mean(results, axis=0).tolist()
            yield loss, accuracy


def train_default(
    survey: Survey, walks: Sequence[Walk], settings: Settings, progress: Progress
) -> tuple[ModelFile, list[tuple[Split, ModelFile]]]:
    """The model, and for each trial one that has not seen its part of the survey."""
    steps = settings.steps or STEPS
    # However many trials there are, together they get at most twice the steps of the final run.
    splits = split_survey(survey, settings.seed, max(1, 2 * steps // _FEWEST_TRIAL_STEPS), walks)
    trial_steps = 2 * steps // max(len(splits), 2)
    if splits and splits[0].by == "walk":  # Replaying walks takes time too.
        splits = splits[:_WALK_TRIALS]
    all_steps, done = steps + trial_steps * len(splits), count(1)
    width = settings.columns or (choose_width(splits[0]) if splits else PAPER_WIDTH)

    trials: list[Trial] = []
    curve: list[Epoch] = []
    for split in splits:
        learner = _DefaultLearner(split.training, settings.seed, width, trial_steps)
        for loss, accuracy in learner.epochs(
            lambda: progress("held-out trials", next(done) / all_steps)
        ):
            if not trials:
                curve.append(learner.epoch(loss, accuracy, split.held_out))
        trials.append(Trial(learner.exported(split.held_out), split.held_out))

    learner = _DefaultLearner(survey, settings.seed, width, steps)
    for _ in learner.epochs(lambda: progress("whole survey", next(done) / all_steps)):
        pass
    provenance = Provenance(
        recipe="default", seed=settings.seed, survey_scans=len(survey.scans), epochs=curve
    )
    model = learner.exported(survey).with_facts(provenance=provenance)
    blend = usual_blend(anchor_spacing_m(model.manifest))
    if not trials:
        return model.with_blend(blend), []
    blend = choose_blend(blend, trials)
    models = [trial.model.with_blend(blend) for trial in trials]
    model = model.with_blend(blend).with_facts(**measured(survey, splits, models))
    return model, list(zip(splits, models, strict=True))
