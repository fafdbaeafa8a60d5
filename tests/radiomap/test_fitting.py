import numpy as np
import pytest

from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import survey_of
from fingerpost.radiomap.fitting import fit_map
from fingerpost.radiomap.gaussian_process import Regression
from fingerpost.radiomap.likelihood import NOISE_FLOOR_DBM
from fingerpost.radiomap.signals import Signals
from fingerpost.site.place import Label
from fingerpost.training.anchoring import anchor_survey


def scan(levels, x, session=None):
    readings = make_readings((ap + 1, dbm, 0, 0) for ap, dbm in levels.items())
    return Scan(readings, label=Label(floor="1", x=float(x), y=0.0, session=session))


def map_levels(scans):
    survey = survey_of(scans)
    cells = anchor_survey(survey)
    radio_map = fit_map(Signals.of(survey), cells.of_scan, survey.sessions(), cells.gaps_m())
    return radio_map.expected().level_db.T + NOISE_FLOOR_DBM


def test_the_map_fills_in_an_ap_that_one_visit_missed():
    scans = [scan({0: -70} | ({} if x == 6 else {1: -50 - x}), x) for x in range(0, 15, 3)]
    assert map_levels(scans)[1] == pytest.approx([-50, -53, -56, -59, -62], abs=2.25)


def test_the_map_evens_out_surveyors_phones():
    def stretch(xs, dbm, session):
        return [scan(dict.fromkeys(range(20), dbm), x, session) for x in xs]

    levels = map_levels(stretch(range(0, 24, 3), -60, "a") + stretch(range(9, 33, 3), -70, "b"))
    assert abs(levels[0, 0] - levels[0, -1]) < 3


def test_regression_matches_the_textbook_on_floors_and_rooms():
    random = np.random.default_rng(0)
    area = random.permutation([0] * 30 + [1] * 20 + [2, 3])
    point = random.uniform(0, 40, 52) + 1j * random.uniform(0, 40, 52)
    gaps_m = np.where(area[:, None] == area, abs(point[:, None] - point), np.inf)
    heard = random.choice([0, 0, 0.25, 1, 4], (8, 52))
    heard[1], heard[2], heard[3], heard[4] = heard[0], 2 * heard[0], 0, area == 1
    observed_db = random.uniform(5, 60, heard.shape)
    regression = Regression(np.float32(heard), np.float32(gaps_m))
    level_db, variance = regression.posterior(np.float32(heard * observed_db))

    r = np.minimum(gaps_m, 1e4)
    kernel = 2.8**2 * np.exp(-r / 2) + 81 * (1 + r / 8) * np.exp(-r / 8) + 25 * np.exp(-r / 48)
    prior = kernel[0, 0]
    kernel[area > 1] *= 100
    for ap, visits in enumerate(heard):
        at = visits > 0
        noise = 9 / np.where(visits[at] < 1, np.sqrt(visits[at]), visits[at])
        gain = np.linalg.solve(kernel[at][:, at] + np.diag(noise), kernel[at])
        assert level_db[ap] == pytest.approx(14 + (observed_db[ap, at] - 14) @ gain, abs=0.01)
        left = kernel.diagonal() - (gain * kernel[at]).sum(axis=0)
        assert variance[ap] == pytest.approx(np.minimum(left, prior), abs=0.01)
