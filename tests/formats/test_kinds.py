"""Other kinds of reading, unknown ages and motion, in every layout."""

import json
from io import StringIO

import pytest

from fingerpost.formats.writers import write_survey_jsonl
from fingerpost.radio.readings import UNKNOWN_AGE_MS
from tests.formats.samples import A, B, levels
from tests.support.motion import MOTION

OTHERS = [
    {"kind": "ble", "bssid": A, "rssi": -30},
    {"kind": "rtt", "bssid": A, "distance_mm": 6120},
    {"kind": "receiver", "receiver": "kitchen", "rssi": -66},
    {"kind": "sonar", "bssid": B, "rssi": -31},
]
WIFI = [{"kind": "wifi", "bssid": A, "rssi": -50}, {"bssid": B, "rssi": -60}]
LONG = [f"ble,{A},-30", f"Wi-Fi,{A},-50", f"ble,{A},-31", f"rtt,{B},", f",{B},-60"]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"readings": OTHERS + WIFI}),
        json.dumps({"readings": {f"ble:{A}": -30, A: -50, B: -60, "receiver:hall": -66}}),
        "\n".join(["kind,bssid,rssi", *LONG]),
        "\n".join(["scan,kind,bssid,rssi", *(f"1,{row}" for row in LONG)]),
        f"bssid,rssi\nble:{A},-30\n{A},-50\n{B},-60\n",
        f"ble:{A},{A},rtt:{B},receiver:hall,sonar:{B},{B}\n-30,-50,6120,-66,-31,-60\n",
        f"{A} -50\nble:{A} -30\nreceiver:hall -66\n{B} -60\n",
    ],
)
def test_other_kinds_are_left_out_with_a_note(read, text):
    file = read(text)
    assert levels(file.scans) == [{A: -50, B: -60}]
    assert any(note.startswith("left out") and "'ble'" in note for note in file.notes)


def test_a_networks_name_before_its_mac_is_no_kind(read):
    assert levels(read(f"eduroam:{A},guest:{B}\n-50,-60\n").scans) == [{A: -50, B: -60}]


def test_a_kind_column_that_means_something_else_can_be_ignored(read):
    text = f"scan,kind,bssid,rssi\n1,train,{A},-50\n"
    assert "--column kind=" in read(text).warnings[0]
    assert levels(read(text, column=(("kind", ""),)).scans) == [{A: -50}]


def test_a_missing_or_negative_age_is_unknown(read):
    [scan] = read(f"scan,bssid,rssi,age_ms\n1,{A},-50,0\n1,{B},-60,\n1,AP3,-70,-4\n").scans
    assert scan.readings["age_ms"].tolist() == [0, UNKNOWN_AGE_MS, UNKNOWN_AGE_MS]
    assert read(f"{A},{B}\n-50,-60\n").scans[0].readings["age_ms"].min() == UNKNOWN_AGE_MS


def test_a_file_whose_motion_is_all_unusable_gets_a_warning(read):
    timestamped = {"motion": {"pressure": [[1_800_000_000_000, 990]]}}
    assert "age in ms" in read(json.dumps(timestamped)).warnings[0]


def test_motion_and_ages_come_back_from_an_export(read):
    heard = [{"bssid": A, "rssi": -50, "age_ms": 0}, {"bssid": B, "rssi": -60}]
    given = [{"motion": MOTION}, {"readings": heard, "motion": {"pressure": [[None]]}}]
    out = StringIO()
    write_survey_jsonl(read("\n".join(map(json.dumps, given))).scans, out)
    exported = list(map(json.loads, out.getvalue().splitlines()))
    assert exported == [{"readings": [], "motion": MOTION}, {"readings": heard}]
