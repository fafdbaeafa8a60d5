import tracemalloc

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from fingerpost.training.augmentation import AugmentedSurvey


def survey(seed):
    random = np.random.default_rng(seed)
    levels = random.integers(-90, -30, (12, 5)) * (random.random((12, 5)) < 0.7)
    return levels.astype(np.float32), random.permutation(np.arange(12) % 3)


def whole(table):
    return table.rows(np.arange(len(table)))


@given(st.integers(0, 1000), st.integers(0, 6))
def test_rows_obey_algorithm_1(seed, copies):
    levels, place = survey(seed)
    rows, places = whole(AugmentedSurvey(levels, place, "paper", copies, seed))
    assert np.array_equal(rows[:: copies + 1], levels)
    assert np.array_equal(places, place.repeat(copies + 1))
    assert not rows[levels.repeat(copies + 1, axis=0) == 0].any()
    for row, rp in zip(rows, places, strict=True):
        assert (row == levels[place == rp]).any(axis=0).all()


def test_each_column_draws_evenly_and_alone_from_a_pool_with_its_zeros():
    levels = np.array([[-40, -40], [-60, -60], [0, 0]], np.float32)
    rows, _ = AugmentedSurvey(levels, np.zeros(3, int), "paper", 9000, 0).rows(np.arange(1, 9001))
    _, counts = np.unique(rows, axis=0, return_counts=True)
    assert len(counts) == 9
    assert np.abs(counts - 1000).max() < 120


@given(st.integers(0, 1000))
def test_murn_lies_between_a_value_and_its_mean(seed):
    levels, place = survey(seed)
    rows, places = whole(AugmentedSurvey(levels, place, "murn", 3, seed))
    for row, source, rp in zip(rows, levels.repeat(4, axis=0), places, strict=True):
        mean = np.ma.masked_equal(levels[place == rp], 0).mean(axis=0).filled(0)
        assert ((row - source) * (row - mean) <= 1e-3).all()
        assert np.array_equal(row == 0, source == 0)
    assert not np.array_equal(rows, levels.repeat(4, axis=0))


def test_a_row_depends_only_on_the_seed_and_its_index():
    def table(seed):
        return AugmentedSurvey(*survey(0), "paper", 9, seed)

    in_parts = np.concatenate([rows for rows, _ in table(1).in_order(7)])
    assert np.array_equal(in_parts, whole(table(1))[0])
    assert not np.array_equal(in_parts, whole(table(2))[0])


def test_memory_does_not_grow_with_n():
    def peak(copies):
        tracemalloc.start()
        next(AugmentedSurvey(*survey(0), "paper", copies, 0).at_random(512))
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(10**6) < 1.1 * peak(50)
