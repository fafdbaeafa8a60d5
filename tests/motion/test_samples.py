import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fingerpost.motion.samples import (
    MAX_ROWS,
    SENSORS,
    decode_motion,
    encode_motion,
    motion_fields,
    read_motion,
)
from tests.support.motion import MOTION

WIDTHS = dict(zip(SENSORS, (4, 4, 4, 5, 2), strict=True))
cells = st.floats(-1, 1) | st.floats() | st.integers() | st.none() | st.text(max_size=1)
motions = st.fixed_dictionaries(
    {
        name: st.lists(st.lists(cells, max_size=6) | cells | st.sampled_from(rows), max_size=6)
        for name, rows in MOTION.items()
    }
)


def test_good_motion_is_kept_as_given():
    assert motion_fields(read_motion(MOTION)) == MOTION
    assert read_motion({"pressure": [["800", "976.5"]]}).pressure.tolist() == [[800, 976.5]]


@pytest.mark.filterwarnings("error")
@given(motions)
def test_whatever_is_kept_is_sound_and_survives_storing_and_export(motion):
    if samples := read_motion(motion):
        stored = decode_motion(encode_motion(samples))
        exported = read_motion(json.loads(json.dumps(motion_fields(stored))))
        for name, width in WIDTHS.items():
            rows = getattr(samples, name)
            assert (rows.dtype, rows.shape[1], rows.flags.c_contiguous) == (np.float32, width, True)
            assert np.isfinite(rows).all()
            assert (np.diff(rows[:, 0]) <= 0).all()
            assert len(rows) >= sum(row in MOTION[name] for row in motion[name])
            np.testing.assert_array_equal(getattr(exported, name), rows)


@pytest.mark.parametrize(
    ("sensor", "row"),
    [
        ("accelerometer", [500, 0, 0]),
        ("accelerometer", [500, 0, 0, 9810]),
        ("accelerometer", [500, 0, None, 9.8]),
        ("accelerometer", [60_001, 0, 0, 9.8]),
        ("accelerometer", [-5000, 0, 0, 9.8]),
        ("gyroscope", [float("nan"), 0, 0, 0]),
        ("gyroscope", [500, 0, 0, 10**400]),
        ("magnetometer", [500, 0, 0, 0]),
        ("rotation", [500, 0, 0, 0, 0]),
        ("rotation", [500, 2, 0, 0]),
        ("rotation", [500, 1e200, 0, 0]),
        ("pressure", [500, 97_622]),
        ("pressure", [500, -976]),
    ],
)
def test_a_bad_row_costs_only_itself(sensor, row):
    assert motion_fields(read_motion(MOTION | {sensor: [*MOTION[sensor], row]})) == MOTION
    assert read_motion({sensor: [row]}) is None


def test_a_rotation_of_three_or_five_values_becomes_four():
    samples = read_motion({"rotation": [[80, 0, 0, 0.6], [40, 0, 0, 0.6, 0.8, -1]]})
    np.testing.assert_allclose(samples.rotation[:, 1:], [[0, 0, 0.6, 0.8]] * 2)


def test_rows_are_sorted_and_the_newest_kept():
    samples = read_motion({"pressure": [[age, 990] for age in range(-5, MAX_ROWS + 5)]})
    assert samples.pressure[:, 0].tolist() == list(range(MAX_ROWS - 6, -6, -1))
