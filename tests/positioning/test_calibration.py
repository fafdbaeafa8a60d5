import numpy as np
import pytest

from fingerpost.clock import DAY_MS
from fingerpost.positioning.anchors import softmax
from fingerpost.positioning.calibration import ageing, fit_confidence, fit_radius, straying


def test_an_overconfident_model_is_cooled_to_its_true_temperature():
    random = np.random.default_rng(0)
    logs = random.normal(0, 6, (4000, 5)).astype("f4")
    is_answer = logs == logs.max(axis=1, keepdims=True)
    right = random.random(4000) < softmax(logs / 3).max(axis=1)
    temperature, ceiling = fit_confidence(logs, is_answer, right)
    assert temperature == pytest.approx(3, rel=0.2)
    assert ceiling > 0.95


def test_a_few_right_answers_are_not_certainty():
    logs = np.tile(np.float32([0, -9]), (6, 1))
    assert fit_confidence(logs, logs == 0, np.ones(6, bool))[1] == 7 / 8


def test_the_radius_holds_nine_tenths_of_fresh_errors():
    random = np.random.default_rng(0)
    spreads = random.exponential(3, (2, 3000))
    errors = random.rayleigh(1 + spreads)
    base, slope = fit_radius(errors[0], spreads[0], 1, one_visit=False)
    assert np.mean(errors[1] <= base + slope * spreads[1]) == pytest.approx(0.9, abs=0.02)


def test_perfect_answers_at_rps_still_leave_room_for_a_user_between_them():
    assert fit_radius(np.zeros(100), np.zeros(100), 4, one_visit=False)[0] == pytest.approx(2.8)


def test_perfect_answers_in_one_visit_still_reach_the_next_rp():
    assert fit_radius(np.zeros(100), np.zeros(100), 5, one_visit=True)[0] == pytest.approx(5)


def test_close_rps_of_one_visit_do_not_vouch_for_a_small_radius():
    base, slope = fit_radius(np.full(100, 0.5), np.ones(100), 0.6, one_visit=True)
    assert base + slope == pytest.approx(4.2)


def test_straying_follows_the_misfit_within_bounds():
    assert straying(np.array([0.1, 0.6, 0.9, 3]), 0.6) == pytest.approx([0.5, 1, 1.5, 2])


def test_ageing_starts_after_three_months_and_is_bounded():
    days = np.array([np.nan, -400, 60, 2.25 * 365.25, 20_000])
    assert ageing(days * DAY_MS) == pytest.approx([1, 1, 1, 1.08, 1.2])
