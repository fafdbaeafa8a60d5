import json

import pytest

from fingerpost.site.place import Label
from tests.formats.samples import A, B, contents, levels

TIME = "2027-01-02T09:30:00Z"
SCAN = {"time": TIME, "rp": "hall", "readings": [{"bssid": A, "rssi": -57}]}
OURS = SCAN | {"device": "pixel"}
FIND3 = {"t": 1798882200000, "f": "home", "d": "pixel", "l": "hall", "gps": {}}
FIND3 |= {"s": {"wifi": {A: -57}, "bluetooth": {B: -70}}}
FIND = {"username": "pixel", "location": "hall", "timestamp": 1798882200}
FIND |= {"wifi-fingerprint": [{"mac": A, "rssi": -57}]}
FLAT = {"time": TIME, "device": "pixel", "room": "hall", A: -57, B: None}


@pytest.mark.parametrize(
    "text",
    [
        *(f"{json.dumps(scan)}\n\n{json.dumps(scan)}" for scan in (OURS, FIND3, FIND, FLAT)),
        json.dumps([OURS, OURS]),
        json.dumps({"device": "pixel", "scans": [SCAN, SCAN]}),
        json.dumps({"device": "pixel", "scans": [SCAN, SCAN]}, indent=2),
    ],
)
def test_forms(read, text):
    expected = ("pixel", 1_798_882_200_000, Label("hall"), {A: -57})
    assert contents(read(text, "scans.jsons").scans) == [expected] * 2


def test_find3_scans_may_lack_a_time_a_label_and_wifi(read):
    assert contents(read('{"t":0,"d":"p","s":{"bluetooth":{}}}').scans) == [("p", None, None, {})]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"readings": [}', "row 2, character 15: not valid JSON"),
        ("7", "row 2: expected an object"),
        ('{"device": "d"}', "row 2: expected readings"),
        ('{"readings": [{"rssi": -50}]}', "row 2: each reading needs a bssid and an rssi"),
        ('{"readings": [], "rp": ["a"]}', "row 2: expected rp to be text or a number"),
        ('{"readings": [], "x": true, "y": 1}', "row 2, column 'x': 'True' is not a number"),
        ('{"l": "a", "s": {"wifi": 5}}', "row 2: expected readings"),
        ("[" * 100_000, "row 2: JSON nested too deeply"),
    ],
    ids=lambda value: value[:25],
)
def test_refusals(refusal, line, message):
    assert message in refusal(f"{json.dumps(OURS)}\n{line}")


def test_positive_signals_are_as_ambiguous_as_in_a_table(refusal):
    assert "--positive-signals" in refusal(json.dumps({"readings": {A: 57}}))


def test_a_position_may_be_an_object_of_its_own(read):
    file = read(json.dumps(SCAN | {"position": {"x": 1, "y": 2}, "note": "wet"}))
    assert file.scans[0].label == Label("hall", None, 1, 2)
    assert "ignored columns: 'note'" in file.notes


def test_an_accent_written_apart_gives_the_same_name_as_in_a_table(read):
    assert read(json.dumps(SCAN | {"rp": "Ku\u0308che"})).scans[0].label == Label("Küche")


def test_nan_is_a_missing_value(read):
    assert read(json.dumps(SCAN | {"floor": float("nan")})).scans[0].label == Label("hall")


@pytest.mark.parametrize("filler", [0, 100, -110, None])
def test_a_map_of_aps_may_hold_fillers(read, filler):
    text = (json.dumps({"readings": {A: -57, B: filler}}) + "\n") * 10
    assert levels(read(text).scans) == [{A: -57}] * 10


def test_a_chosen_key_must_exist(refusal):
    assert "no column is headed 'Raum'" in refusal(json.dumps(SCAN), column=(("rp", "Raum"),))


@pytest.mark.parametrize("other", ["PIXEL", "pixel.", "\uff50ixel"])
def test_names_that_look_alike_are_pointed_out(read, other):
    assert "kept apart" in read(json.dumps([OURS, OURS | {"device": other}])).warnings[0]


@pytest.mark.parametrize("scan", [OURS, FIND3, FIND, FLAT])
@pytest.mark.parametrize("other", [{"aps": []}, {"networks": ["eduroam"]}, {"wifi": {"on": 1}}])
def test_other_keys_do_not_hide_the_readings(read, scan, other):
    assert levels(read(json.dumps(other | scan)).scans) == [{A: -57}]


def test_a_locations_id_and_time_are_not_the_scans(read):
    location = {"id": 3, "name": "kitchen", "time": 1_700_000_000, "x": 1, "y": 2}
    [scan] = read(json.dumps({"location": location, "readings": {A: -57}})).scans
    assert (scan.id, scan.time_ms, scan.label) == (None, None, Label("kitchen", None, 1, 2))
