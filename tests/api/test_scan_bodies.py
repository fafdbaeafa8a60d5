"""Whatever JSON stands in a scan's fields, the batch gets an answer for each scan."""

import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fingerpost.api.scan_bodies import parse_batch
from fingerpost.motion.samples import SENSORS
from fingerpost.radio.readings import MAX_AGE_MS, UNKNOWN_AGE_MS
from fingerpost.site.fix import Fix
from tests.support.corridor import BSSIDS, MACS, readings

NOW_MS = 1_800_000_000_000
EDGES = [
    "0001-01-01T00:00:00+23:59",
    "9999-12-31T23:59:59-23:59",
    "nan",
    "1e999",
    "\ud83d",
    MACS[0],
]
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(EDGES),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
)


def objects(*fields):
    return st.dictionaries(st.sampled_from(fields), junk, max_size=3)


@settings(max_examples=300)
@given(objects("id", "time", "age_ms", "rp", "x", "y", "floor", "session", "readings", "motion"))
def test_a_scan_is_read_or_rejected_and_its_neighbour_is_unharmed(fields):
    good = {"readings": readings(0)}
    body = json.dumps({"device": "pixel", "scans": [good | fields, good]}).encode()
    _, (first, second) = parse_batch(body, NOW_MS)
    assert second.readings["bssid"].tolist() == BSSIDS
    if isinstance(first, Fix):
        assert msgspec.json.decode(msgspec.json.encode(first.fields()))["status"] == "rejected"
    else:
        assert 0 < first.time_ms <= NOW_MS


@settings(max_examples=300)
@given(objects("bssid", "rssi", "frequency", "age_ms", "kind"))
def test_a_reading_is_kept_or_dropped_and_the_others_stay(fields):
    scan = {"readings": [*readings(0), {"bssid": MACS[1], "rssi": -50} | fields]}
    _, [read] = parse_batch(json.dumps({"device": "pixel", "scans": [scan]}).encode(), NOW_MS)
    assert read.readings["bssid"].tolist()[:4] == BSSIDS
    if not fields.keys() & {"bssid", "rssi", "kind"}:
        assert read.readings[4]["rssi"] == -50


def parsed(scan):
    return parse_batch(json.dumps({"device": "pixel", "scans": [scan]}).encode(), NOW_MS)[1][0]


@settings(max_examples=200)
@given(junk | objects(*SENSORS))
def test_no_motion_costs_its_scan_its_readings(motion):
    scan = parsed({"readings": readings(0), "motion": motion})
    assert scan.readings["bssid"].tolist() == BSSIDS


def test_a_scan_needs_readings_or_motion():
    assert parsed({"motion": {"pressure": [[0, 990]]}}).motion.pressure.tolist() == [[0, 990]]
    assert parsed({"motion": {"pressure": "broken"}}).motion is None
    assert "readings" in parsed({"id": "a"}).reason


@pytest.mark.parametrize(
    ("given", "stored"),
    [(0, 0), (900, 900), (1e30, MAX_AGE_MS)]
    + [(age, UNKNOWN_AGE_MS) for age in (None, -1, "soon", float("nan"))],
)
def test_an_age_is_kept_or_else_unknown(given, stored):
    scan = parsed({"readings": [{"bssid": MACS[0], "rssi": -50, "age_ms": given}]})
    assert scan.readings["age_ms"].tolist() == [stored]
