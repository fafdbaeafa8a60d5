from fingerpost.radio.fingerprint import select_columns
from fingerpost.radio.readings import clean, make_readings


def scan(*bssids):
    return make_readings((bssid, -40 - bssid, 0, 0) for bssid in bssids)


def test_columns_follow_first_appearance_and_the_rest_are_zero():
    columns = select_columns([scan(9, 3), scan(5, 3)])
    [row] = columns.fingerprints(clean([scan(5, 77, 9, 1)]))
    assert columns.bssids == (9, 3, 5)
    assert row.tolist() == [-49, 0, -45] + [0] * 253


def test_the_least_heard_aps_are_dropped():
    assert select_columns([scan(9, 3, 7), scan(5, 3), scan(5)], width=2).bssids == (3, 5)
