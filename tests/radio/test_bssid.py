import pytest
from hypothesis import given
from hypothesis import strategies as st

from fingerpost.radio.bssid import format_bssid, parse_bssid


@pytest.mark.parametrize(
    "text",
    [
        "a4:2b:b0:01:22:03",
        "A4-2B-B0-01-22-03",
        "a42b.b001.2203",
        "A42BB0012203",
        " a4 2b b0 01 22 03 ",
        "a4:2b:b0:1:22:3",
    ],
)
def test_every_spelling_is_one_address(text):
    assert parse_bssid(text) == 0xA42BB0012203


@pytest.mark.parametrize(
    "text", ["", "a4:2b:b0:01:22", "g4:2b:b0:01:22:03", "0x2bb0012203", "\u0661" * 12]
)
def test_other_text_is_no_address(text):
    assert parse_bssid(text) is None


@given(st.integers(0, 2**48 - 1))
def test_round_trip(bssid):
    assert parse_bssid(format_bssid(bssid)) == bssid
