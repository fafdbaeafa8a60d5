from dataclasses import replace

import numpy as np
import pytest

from fingerpost.positioning.locator import Locator
from fingerpost.positioning.trial import validate
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import survey_of
from fingerpost.radiomap.likelihood import NOISE_FLOOR_DBM
from fingerpost.radiomap.signals import Signals
from fingerpost.site.place import Label
from fingerpost.training.recipes import train
from fingerpost.training.settings import Settings
from tests.support import simulated


def trained(scans, progress=lambda *_: None, **settings):
    return train(survey_of(scans), Settings(**{"steps": 60} | settings), progress)


def scans_at(rp, count, /, **label):
    survey = simulated.survey()
    here = [scan for scan in survey.scans if scan.label.rp == str(rp)]
    return [replace(scan, label=Label(session="one visit", **label)) for scan in here[:count]]


def names(model, scans):
    return [model.manifest.places[e.place].name for e in Locator(model).locate(scans)]


def test_a_model_carries_its_held_out_error_beside_knns():
    manifest = validate(simulated.model().to_bytes()).manifest
    held_out = manifest.held_out
    assert (manifest.width, held_out.split, held_out.knn.scans) == (256, "session", 296)
    assert held_out.report.summary.mean_m < held_out.knn.mean_m
    assert "between RPs" in held_out.note
    assert "Ageing" not in held_out.note
    assert manifest.provenance.epochs[-1].loss < manifest.provenance.epochs[0].loss


def test_three_rooms_of_ten_scans_are_enough_and_training_is_seeded():
    rooms = {1: "hall", 20: "kitchen", 40: "study"}
    scans = [scan for rp, room in rooms.items() for scan in scans_at(rp, 10, rp=room)]
    shares = []
    model = trained(scans, lambda _, share: shares.append(share), columns=50)
    assert (sorted(shares), shares[-1], len(shares)) == (shares, 1, 120)
    assert (model.manifest.width, model.manifest.held_out.split) == (50, "time")

    unseen = [scans_at(rp, 12, rp="?")[-1] for rp in rooms]
    assert names(model, unseen) == list(rooms.values())
    [estimate] = Locator(model).locate(unseen[:1])
    assert (estimate.x, estimate.y, estimate.radius) == (None, None, None)
    assert 0.7 < estimate.confidence < 1
    again = trained(scans, columns=50)
    assert Locator(again).locate(scans, 3) == Locator(model).locate(scans, 3)


def test_floors_rooms_and_very_uneven_counts_mix():
    groups = [
        scans_at(1, 12, rp="a", floor="1", x=0.0, y=0.0) * 40,
        scans_at(10, 2, rp="b", floor="1", x=18.0, y=0.0),
        scans_at(30, 6, rp="c", floor="2", x=0.0, y=0.0),
        scans_at(45, 1, rp="lift"),
    ]
    model = trained([scan for group in groups for scan in group])
    unseen = [scans_at(rp, 12, rp="?")[-1] for rp in (1, 10, 30, 45)]
    assert names(model, unseen) == ["a", "b", "c", "lift"]
    assert [e.radius is None for e in Locator(model).locate(unseen)] == [False] * 3 + [True]


def test_a_walked_survey_of_one_afternoon_is_measured_by_place():
    scans, points = simulated.walk(0.35, 2, scans=171, devices=1)
    labels = [Label(x=point.real, y=point.imag) for point in points]
    model = trained([replace(s, label=at) for s, at in zip(scans, labels, strict=True)], steps=200)
    manifest = validate(model.to_bytes()).manifest
    assert (manifest.held_out.split, len(manifest.places)) == ("place", 171)
    assert manifest.outputs < 70
    assert "Ageing is unmeasured" in manifest.held_out.note

    queries, truth = simulated.walk(1.3, 2)
    estimates = Locator(model).locate(queries)
    errors = np.abs(simulated.points(estimates) - truth)
    assert errors.mean() < 1.5
    assert np.mean(errors <= [estimate.radius for estimate in estimates]) > 0.85


def test_a_survey_of_averages_gives_a_radius_that_holds_real_scans():
    survey, averages = survey_of(simulated.survey().scans), []
    signals = Signals.of(survey)
    for index, place in enumerate(survey.places):
        strength = signals.strength[survey.place == index]
        heard = strength.sign().sum(axis=0)
        dbm = strength.sum(axis=0) / np.maximum(heard, 1) + NOISE_FLOOR_DBM
        rows = [(signals.bssids[ap], dbm[ap], 0, 0) for ap in heard.nonzero()[0]]
        averages.append(Scan(make_readings(rows), label=Label(x=place.x, y=place.y)))
    locator = Locator(trained(averages, steps=200))

    queries, truth = simulated.walk(1.3, 2)
    estimates = locator.locate(queries)
    radii = [estimate.radius for estimate in estimates]
    assert np.mean(np.abs(simulated.points(estimates) - truth) <= radii) > 0.85
    assert np.median(radii) > 1.3 * np.median([e.radius for e in locator.locate(averages)])


def test_two_scans_of_one_ap_make_a_model_with_no_figures():
    scans = [
        Scan(make_readings([(7, dbm, 0, 0)]), label=Label(x=x, y=0.0))
        for x, dbm in ((0.0, -40), (30.0, -80))
    ]
    model = trained(scans, steps=100)
    assert model.manifest.held_out is None
    assert [e.x for e in Locator(model).locate(scans)] == pytest.approx([0, 30], abs=6)
