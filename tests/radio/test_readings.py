import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from fingerpost.radio.readings import (
    STALE_AFTER_MS,
    UNKNOWN_AGE_MS,
    canonical_bytes,
    clean,
    make_readings,
    newest_age_ms,
)


def kept(*scans):
    heard = clean([make_readings((bssid, rssi, 0, age) for bssid, rssi, age in s) for s in scans])
    return list(zip(heard.scan.tolist(), heard.bssid.tolist(), heard.rssi.tolist(), strict=True))


def test_impossible_readings_go_one_by_one():
    levels = [(1, 0, 0), (2, 20, 0), (3, -127, 0), (4, float("nan"), 0), (5, -104, 0)]
    addresses = [(0, -50, 0), (2**48 - 1, -50, 0), (0x020000000000, -50, 0)]
    assert kept(levels + addresses) == [(0, 5, -104)]


def test_staleness_is_judged_against_the_newest_reading():
    assert kept([(1, -50, 60_000), (2, -60, 68_000), (3, -70, 75_000)]) == [
        (0, 1, -50),
        (0, 2, -60),
    ]


def test_an_impossible_reading_makes_no_other_stale():
    assert kept([(1, 0, 0), (2, -60, 30_000)]) == [(0, 2, -60)]


def test_the_freshest_duplicate_stays():
    assert kept([(1, -40, 900), (1, -70, 100), (1, -60, 100)]) == [(0, 1, -60)]


ROWS = st.lists(
    st.tuples(st.integers(1, 5), st.integers(-130, 5), st.sampled_from([0, 500, 10_000, 10_501])),
    max_size=8,
)


@given(st.lists(ROWS, max_size=4))
def test_a_batch_is_cleaned_as_its_scans_would_be_by_hand(scans):
    expected = []
    for number, rows in enumerate(scans):
        possible = [row for row in rows if -120 <= row[1] < 0]
        fresh = [row for row in possible if row[2] <= min(r[2] for r in possible) + STALE_AFTER_MS]
        for bssid in sorted({row[0] for row in fresh}):
            _, rssi = max((-age, rssi) for other, rssi, age in fresh if other == bssid)
            expected.append((number, bssid, rssi))
    assert kept(*scans) == expected


def test_identity_ignores_order_and_age_but_not_level():
    scan = canonical_bytes(make_readings([(1, -50, 0, 0), (2, -60, 0, 0)]))
    assert scan == canonical_bytes(make_readings([(2, -60, 0, 70), (1, -50, 0, 90)]))
    assert scan != canonical_bytes(make_readings([(1, -50, 0, 0), (2, -61, 0, 0)]))


def test_an_unknown_age_is_neither_fresh_nor_stale():
    old_ms = 3 * STALE_AFTER_MS
    rows = [(1, -50, 0, UNKNOWN_AGE_MS), (2, -60, 0, old_ms), (2, -40, 0, UNKNOWN_AGE_MS)]
    heard = clean([make_readings([*rows, (3, -70, 0, 2 * old_ms)])])
    assert (heard.bssid.tolist(), heard.rssi.tolist()) == ([1, 2], [-50, -60])
    np.testing.assert_equal(heard.age_ms, [np.nan, old_ms])


def test_a_scan_whose_ages_are_unknown_is_not_dated_back():
    unknown = (1, -50, 0, UNKNOWN_AGE_MS)
    assert newest_age_ms(make_readings([unknown])) == 0
    assert newest_age_ms(make_readings([unknown, (2, -60, 0, 900)])) == 900
