import numpy as np
import pytest

from fingerpost.demo.radio import Radio
from fingerpost.errors import FingerpostError
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.trial import validate
from fingerpost.radio.survey import survey_of
from fingerpost.training.paper_network import paper_network
from fingerpost.training.recipes import train
from fingerpost.training.settings import Settings


def test_the_network_has_the_papers_parameters():
    network = paper_network(256, 74)
    assert network.count_params() == 233_418
    assert network.layers[2].count_params() == 18_496
    with pytest.raises(FingerpostError, match="square"):
        paper_network(200, 74)


def test_training_is_seeded_and_chooses_its_epoch_on_held_out_sessions():
    scans = Radio().survey(1_800_000_000_000, days=3, per_direction=1)
    survey = survey_of([scan for scan in scans if int(scan.label.rp) % 12 == 0])
    settings, shares = Settings("paper", seed=3, columns=64, steps=120), []
    model = train(survey, settings, lambda _, share: shares.append(share))

    made = validate(model.to_bytes()).manifest
    errors = [epoch.held_out_error_m for epoch in made.provenance.epochs]
    assert errors[made.provenance.chosen_epoch - 1] == min(errors)
    assert (made.held_out.split, made.held_out.report.summary.scans) == ("session", 24)
    assert (sorted(shares), shares[-1]) == (shares, 1)

    estimates = Locator(model).locate(survey.scans)
    assert np.mean([estimate.place for estimate in estimates] == survey.place) > 0.9
    assert Locator(train(survey, settings, lambda *_: None)).locate(survey.scans) == estimates
