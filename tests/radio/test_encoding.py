import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fingerpost.errors import FingerpostError
from fingerpost.radio.encoding import decode_readings, encode_readings
from fingerpost.radio.readings import MAX_AGE_MS, UNKNOWN_AGE_MS, clean, make_readings

readings = st.tuples(
    st.integers(0, 2**50),
    st.floats(-200, 50, width=32),
    st.integers(0, 7125),
    st.sampled_from([0, 900, MAX_AGE_MS, UNKNOWN_AGE_MS]),
)


@given(st.lists(readings, max_size=20))
def test_readings_come_back_whole(rows):
    assert decode_readings(encode_readings(make_readings(rows))).tolist() == rows


def test_the_first_releases_rows_open():
    """The first address starts with the byte that marks version 1."""
    rows = [(1, -50, 2412, 0), (2, -60, 0, 900), (3, -70, 0, 2**32 - 1)]
    found = decode_readings(b"".join(struct.pack("<qfHI", *row) for row in rows))
    assert found.tolist() == [(1, -50, 2412, UNKNOWN_AGE_MS), rows[1], (3, -70, 0, MAX_AGE_MS)]


def test_a_stored_reading_of_another_kind_is_not_wifi():
    stored = encode_readings(make_readings([(1 << 48 | 7, -40, 0, 0), (7, -70, 0, 0)]))
    assert clean([decode_readings(stored)]).rssi.tolist() == [-70]


def test_a_later_version_is_refused():
    with pytest.raises(FingerpostError, match="newer"):
        decode_readings(b"\x02" + bytes(18))
