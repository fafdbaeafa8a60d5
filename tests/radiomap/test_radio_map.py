import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from fingerpost.radio.readings import clean, make_readings
from fingerpost.radiomap.expected import Expected
from fingerpost.radiomap.radio_map import RadioMap

BSSIDS = [105, 101, 103, 102, 104, 100]
NEAR, FAR = [-40, -50, -60, -70, -80, -85], [-85, -80, -70, -60, -50, -40]


def mapped(level, deviation=4.0, share=0.8):
    tables = np.broadcast_arrays(share, np.add(level, 105), np.square(deviation))
    fitted = RadioMap.of(BSSIDS, Expected(*(table.T for table in tables)))
    return RadioMap.from_bytes(BSSIDS, fitted.to_bytes())


def heard(*scans):
    rows = [[(b, dbm, 0, 0) for b, dbm in zip(BSSIDS, s, strict=True) if dbm] for s in scans]
    return clean(list(map(make_readings, rows)))


def margin(levels):
    """How much likelier the first of two cells is."""
    radio_map = mapped(np.transpose([NEAR, FAR]))
    [[near, far]] = radio_map.log_likelihood(radio_map.find(heard(levels))[1], np.array([[0, 1]]))
    return near - far


def test_one_wild_reading_or_an_offset_does_not_change_the_answer():
    assert margin(NEAR) > margin([-40, -50, -60, -70, -80, -20]) > 0.4 * margin(NEAR)
    assert margin(np.subtract(NEAR, 10)) > 0.5 * margin(NEAR)


def test_misfit_counts_scatter_more_than_an_offset_or_one_wild_reading():
    radio_map = mapped(np.transpose([NEAR, FAR]))
    scans = NEAR, np.add(NEAR, 8), np.add(NEAR, [8, -8] * 3), [*NEAR[:5], -20], [*NEAR[:5], -50]
    readings = radio_map.find(heard(*scans))[1]
    misfit = radio_map.goodness_of_fit(readings, np.zeros(5, int)).misfit
    exact, offset, scattered, wild, less_wild = misfit
    assert exact < offset < scattered
    assert scattered == pytest.approx((6 * 0.8 * 2 + 8 * 0.8) / (6 * 0.8 + 8))
    assert less_wild <= wild < scattered


@given(st.integers(0, 1000))
def test_scores_match_the_formula_written_out(seed):
    random = np.random.default_rng(seed)
    level, deviation = random.integers(-95, -30, (6, 5)), random.integers(2, 12, (6, 5))
    share = random.integers(0, 256, (6, 5)) / 255
    scans = random.integers(-95, -30, (4000, 6)) * (random.random((4000, 6)) < 0.5)
    radio_map = mapped(level, deviation, share)
    known, readings = radio_map.find(heard(*scans))
    assert known.tolist() == np.flatnonzero(scans.any(axis=1)).tolist()
    scores = radio_map.log_likelihood(readings, np.tile(np.arange(5), (len(known), 1)))

    for row in 0, -1:  # In different blocks of work.
        scan = scans[known[row]]
        aps = np.flatnonzero(scan)
        miss = scan[aps, None] - level[aps]
        offset = (miss * share[aps]).sum(axis=0) / (share[aps].sum(axis=0) + 8)
        logs = stats.t.logpdf(miss, 3, offset, deviation[aps])
        logs += 0.4 * np.log((share[aps] + 0.03) / (share.sum(axis=0) + 1))
        expected = logs.sum(axis=0) / np.sqrt(len(aps))
        assert scores[row] - scores[row, 0] == pytest.approx(expected - expected[0], abs=1e-3)


def test_bytes_mean_what_the_specification_says():
    data = mapped([[-60.2, 20]] * 6, deviation=4, share=0.2).to_bytes()
    assert list(data) == [120, 255] * 6 + [31] * 12 + [51] * 12


@pytest.mark.parametrize("rows", [[2, 0, 2], [1], []])
def test_some_of_the_scans_score_as_they_do_among_all(rows):
    radio_map, rows = mapped(np.transpose([NEAR, FAR])), np.array(rows, int)
    _, readings = radio_map.find(heard(NEAR, [0] * 6, [0, *FAR[1:]], [-70, -45, 0, 0, 0, 0]))
    cells = np.array([[0, 1, 1], [1, 0, 0], [1, 1, 0]])
    some = radio_map.log_likelihood(readings.rows(rows), cells[rows])
    assert some == pytest.approx(radio_map.log_likelihood(readings, cells)[rows])
