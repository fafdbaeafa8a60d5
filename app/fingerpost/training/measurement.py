"""Calibrating and scoring a finished network on labelled scans that it has not seen."""

from dataclasses import replace

from fingerpost.positioning.calibration import calibrate
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.manifest import HeldOut
from fingerpost.positioning.metrics import Scores
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.network import Network
from fingerpost.radio.readings import clean
from fingerpost.radio.survey import Survey
from fingerpost.site.layout import Layout


def calibrated(model: ModelFile, held_out: Survey, split: str) -> ModelFile:
    manifest = model.manifest
    levels = manifest.column_map().fingerprints(clean([scan.readings for scan in held_out.scans]))
    probabilities = Network(model.network)(manifest.encoding.pixels(levels))
    scores = Scores(Locator(model).locate(held_out.scans), Layout(manifest.places), held_out)
    facts = {
        "calibration": calibrate(probabilities, scores.right_rp, scores.errors_m),
        "held_out": HeldOut(split=split, report=scores.report()),
    }
    return replace(model, manifest=manifest.model_copy(update=facts))
