"""What every recipe does with a Keras network: run it, chart it and export it."""

from math import ceil
from typing import Any

import numpy as np

from fingerpost.positioning.anchors import Anchors
from fingerpost.positioning.estimate import Estimate
from fingerpost.positioning.manifest import Epoch, Manifest
from fingerpost.positioning.metrics import Scores
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.network import Probabilities
from fingerpost.positioning.self_check import SELF_CHECKS, with_self_checks
from fingerpost.radio.fingerprint import Fingerprints
from fingerpost.radio.readings import clean
from fingerpost.radio.survey import Survey
from fingerpost.site.layout import Layout
from fingerpost.training.framework import to_onnx

_SCANS_AT_ONCE = 512


class Learner:
    manifest: Manifest
    network: Any
    radio_map = b""

    def levels(self, survey: Survey) -> Fingerprints:
        heard = clean([scan.readings for scan in survey.scans])
        return self.manifest.column_map().fingerprints(heard)

    def probabilities(self, levels: Fingerprints) -> Probabilities:
        pixels = self.manifest.encoding.pixels(levels)
        parts = np.array_split(pixels, ceil(len(pixels) / _SCANS_AT_ONCE))
        return np.concatenate([self.network(part) for part in parts])

    def epoch(self, loss: float, accuracy: float, held_out: Survey) -> Epoch:
        """A point of the learning curve, where the network alone answers its likeliest RP."""
        places = self.manifest.places
        likeliest = self.probabilities(self.levels(held_out)).argmax(axis=1)
        answered = Anchors(places, self.manifest.anchors).place[likeliest].tolist()
        answers = [Estimate(index, places[index].x, places[index].y) for index in answered]
        summary = Scores(answers, Layout(places), held_out).summary()
        return Epoch(
            loss=loss,
            accuracy=accuracy,
            held_out_accuracy=summary.zero_margin,
            held_out_error_m=summary.mean_m,
        )

    def exported(self, survey: Survey) -> ModelFile:
        model = ModelFile(self.manifest, to_onnx(self.network), self.radio_map)
        step = ceil(len(survey.scans) / SELF_CHECKS)
        levels = self.levels(survey.subset(np.arange(0, len(survey.scans), step)))
        return with_self_checks(model, levels, self.probabilities(levels))
