import gzip
import json
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import ANY

import pytest

from fingerpost.api.body import BATCH_LIMIT, KEYED_LIMIT, SCAN_LIMIT
from fingerpost.radio.encoding import decode_readings
from fingerpost.site import device
from fingerpost.store import sites
from tests.support.api import history, post, refusal
from tests.support.corridor import MACS, readings, scan

pytestmark = pytest.mark.usefixtures("model_id")

NOON, ONE = "2026-05-01T12:00:00Z", "2026-05-01T13:00:00Z"


def newest(client):
    return client.get("/locate?device=pixel").json()


def test_a_scan_gets_its_fix(client, model_id):
    [fix] = post(client, scan(2, id="a", time="2026-05-01T14:00:00+02:00"))
    assert fix == {
        "id": "a",
        "device": "pixel",
        "time": NOON,
        "status": "ok",
        "rp": "rp2",
        "x": 4.0,
        "y": 0.0,
        "floor": "1",
        "radius": None,
        "confidence": None,
        "model": model_id,
        "reason": None,
        "heading": None,
        "still": False,
        "sources": ANY,
    }
    assert history(client) == [fix]


def test_a_retry_changes_nothing_and_gets_the_same_answer(client):
    batch = scan(0, id="a"), scan(3, id="b", age_ms=5000), {"id": "c", "readings": []}
    first = post(client, *batch)
    assert post(client, *batch) == first
    assert len(history(client)) == 3


def test_retries_that_race_are_stored_once(client):
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: post(client, scan(1, id="a")), range(16)))
    assert answers == [history(client)] * 16


def test_an_id_is_never_reused_for_other_readings(client):
    same, again, other = post(client, scan(0, id="a"), scan(0, id="a"), scan(1, id="a"))
    [later] = post(client, scan(2, id="a"))
    assert again == same
    assert [other["status"], later["status"], later["x"]] == ["rejected", "rejected", None]
    assert history(client) == [same]
    assert post(client, scan(2, id="a"), device="galaxy")[0]["rp"] == "rp2"


def test_a_label_on_a_used_id_is_rejected_and_not_lost_in_silence(client):
    plain, labelled = post(client, scan(0, id="a"), scan(0, id="a", rp="rp0"))
    [later] = post(client, scan(0, id="a", rp="rp0"))
    assert [fix["status"] for fix in (plain, labelled, later)] == ["ok", "rejected", "rejected"]
    assert "label" in later["reason"]

    first = post(client, scan(1, id="b", x=2, y=0))
    assert post(client, scan(1, id="b", x=2.0, y=0.0)) == post(client, scan(1, id="b")) == first
    assert post(client, scan(1, id="b", rp="rp2"))[0]["status"] == "rejected"
    assert [found["rp"] for found in client.get("/survey").json()["scans"]] == ["rp1"]


def test_a_late_scan_enters_history_but_is_not_the_newest(client):
    post(client, scan(3, time=ONE))
    post(client, scan(0, time=NOON))
    assert newest(client)["rp"] == "rp3"
    assert [fix["rp"] for fix in history(client)] == ["rp0", "rp3"]


@pytest.mark.parametrize("wrong", ["2099-01-01T00:00:00Z", "1970-01-01T00:00:09Z"])
def test_a_wrong_clock_cannot_freeze_a_position(client, wrong):
    for rp, time in enumerate([None, wrong, wrong, None]):
        [fix] = post(client, scan(rp, time=time))
        assert fix.items() <= newest(client).items()
        assert newest(client)["age_ms"] < 60_000


def test_an_age_counts_back_from_arrival(client):
    post(client, scan(0, age_ms=3_600_000))
    assert 3_600_000 <= newest(client)["age_ms"] < 3_660_000


def test_a_scan_with_no_known_ap_is_unknown_and_kept_whole(client, db):
    stranger = {"bssid": "00:11:22:33:44:55", "rssi": -61.5, "frequency": 6115, "age_ms": 40}
    [fix] = post(client, {"readings": [stranger, stranger | {"rssi": 0}]})
    assert (fix["status"], fix["rp"], fix["x"]) == ("unknown", None, None)
    assert "access points" in fix["reason"]
    with db.read() as tx:
        stored = decode_readings(tx.exec_driver_sql("SELECT readings FROM scans").scalar())
    assert stored.tolist() == [(0x001122334455, -61.5, 6115, 40), (0x001122334455, 0, 6115, 40)]


def test_before_there_is_a_model_scans_are_stored_with_the_reason(client):
    client.post("/sites", json={"name": "annexe"})
    [fix] = post(client, scan(0), params={"site": "annexe"})
    assert (fix["status"], fix["model"]) == ("unknown", None)
    assert "no active model" in fix["reason"]
    assert history(client, site="annexe") == [fix]


def test_a_bad_frequency_or_age_costs_only_itself(client):
    odd = [reading | {"age_ms": -1, "frequency": "5 GHz"} for reading in readings(3)]
    assert post(client, {"readings": odd, "age_ms": -3})[0]["rp"] == "rp3"


def test_a_backlog_timed_by_age_never_becomes_the_newest(client, monkeypatch):
    monkeypatch.setattr(device, "_STEADY_LAG_MS", 0)
    post(client, scan(3))
    post(client, scan(0, age_ms=3_600_000))
    assert newest(client)["rp"] == "rp3"


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_site_being_changed_turns_away_only_its_survey_scans(client, db):
    with db.write() as tx:
        sites.lock(tx, "default")
        surveying = {"device": "pixel", "scans": [scan(0, rp="rp0")]}
        assert "being changed" in client.post("/scans", json=surveying).text
        assert post(client, scan(0))[0]["status"] == "ok"


def test_macs_may_be_spelt_any_way(client):
    respelt = [r | {"bssid": r["bssid"].upper().replace(":", "-")} for r in readings(3)]
    assert post(client, {"readings": respelt})[0]["rp"] == "rp3"


@pytest.mark.parametrize(
    "bad",
    [
        {"bssid": MACS[0], "rssi": 30},
        {"bssid": MACS[0], "rssi": -10, "age_ms": 60_000},
        {"bssid": MACS[0], "rssi": "loud"},
        {"bssid": MACS[0], "rssi": float("nan")},
        {"bssid": "router", "rssi": -10},
        {"rssi": -10},
        {"bssid": MACS[0], "rssi": -10, "age_ms": 0, "kind": "ble"},
        {"bssid": MACS[0], "rssi": -10, "age_ms": 0, "kind": 7},
        {"bssid": MACS[0], "rssi": -10, "age_ms": 0, "kind": "ble", "frequency": "2.4 GHz"},
        {"kind": "rtt", "bssid": MACS[0], "distance_mm": 6120},
        {"kind": "receiver", "receiver": "kitchen", "rssi": -10},
        {"bssid": "\ud83d", "rssi": "\ud83d", "ssid": "\ud83d"},
        None,
    ],
)
def test_a_bad_reading_does_not_cost_its_scan(client, bad):
    good = [reading | {"age_ms": 0} for reading in readings(3)]
    body = json.dumps({"device": "pixel", "scans": [{"readings": [bad, *good]}]})
    assert client.post("/scans", content=body).json()["fixes"][0]["rp"] == "rp3"


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"id": "b"}, "readings"),
        (scan(0, time="yesterday"), "time"),
        (scan(0, time="20270102"), "time"),
        (scan(0, id="\0"), "id"),
        (scan(0, x=1), "x and y"),
        ({"readings": readings(0) * 501}, "<= 2000"),
        (7, "object"),
    ],
)
def test_a_bad_scan_does_not_cost_its_batch(client, bad, cause):
    fixes = post(client, scan(0), bad, scan(0))
    assert [fix["status"] for fix in fixes] == ["ok", "rejected", "ok"]
    assert cause in fixes[1]["reason"]
    assert len(history(client)) == 2


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (422, None)),
        (b"[" * 100_000, (413, None)),
        (b'{"scans": []}', (422, "device")),
        (b'{"device": "a\\u0000", "scans": []}', (422, "device")),
        (b'{"device": "a", "scans": {}}', (422, "scans")),
        (json.dumps({"device": "a", "scans": [{"readings": []}] * 1001}), (413, "scans")),
    ],
    ids=range(6),
)
def test_a_bad_envelope_is_refused_with_its_field(client, body, expected):
    assert refusal(client.post("/scans", content=body)) == expected


@pytest.mark.parametrize(
    ("path", "limit"), [("/scans", BATCH_LIMIT), ("/locate", SCAN_LIMIT), ("/rps", KEYED_LIMIT)]
)
def test_a_body_of_tiny_values_is_refused_before_it_is_parsed(client, path, limit):
    body = b"[" + b"{}," * (limit.size // 3 - 1)
    tracemalloc.start()
    answer = client.post(path, content=body)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (answer.status_code, "JSON values" in answer.text) == (413, True)
    assert peak < 6 * limit.size


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_the_largest_batch_of_the_tersest_readings_is_accepted(client):
    terse = [{"bssid": f"{number:012x}", "rssi": -50} for number in range(1, 466)]
    batch = {"device": "pixel", "scans": [{"readings": terse}] * 1000}
    body = json.dumps(batch, separators=(",", ":"))
    assert len(body) > 0.99 * BATCH_LIMIT.size
    assert len(client.post("/scans", content=body).json()["fixes"]) == 1000


def test_gzip_is_inflated_up_to_a_limit(client):
    def send(content):
        return client.post("/scans", content=content, headers={"Content-Encoding": "gzip"})

    body = gzip.compress(json.dumps({"device": "pixel", "scans": [scan(1)]}).encode())
    assert send(body).json()["fixes"][0]["rp"] == "rp1"
    assert send(body[:-4]).status_code == 422
    assert send(gzip.compress(bytes(17 * 2**20), 1)).status_code == 413


def test_a_lone_scan_is_ranked_and_logged_but_tied_to_no_device(client, db):
    fix = client.post("/locate", json=scan(0, time=NOON)).json()
    assert (fix["rp"], fix["device"], fix["time"]) == ("rp0", None, NOON)
    assert [candidate["rp"] for candidate in fix["candidates"][:2]] == ["rp0", "rp1"]
    assert client.get("/locate").json()["fixes"] == []
    with db.read() as tx:
        assert tx.exec_driver_sql("SELECT rp FROM scans").scalars().all() == ["rp0"]
