"""Scans with motion, from the route to the store and out again."""

import pytest

from fingerpost.drift.patch import Patch
from fingerpost.motion.samples import motion_fields
from fingerpost.service.modelling import lessons
from fingerpost.service.surveying.survey import snapshot
from fingerpost.store.backup import back_up, restore
from tests.support.api import history, post
from tests.support.corridor import MACS, scan
from tests.support.motion import MOTION


@pytest.fixture
def walk(client):
    """Four points, of which the first and the last heard Wi-Fi, and the second only nonsense."""
    heard = [scan(0), {"readings": [{"bssid": MACS[0], "rssi": 0}]}, {}, scan(3)]
    scans = [
        given | {"id": f"w{n}", "x": n, "y": 0, "floor": "1", "session": "walk", "motion": MOTION}
        for n, given in enumerate(heard)
    ]
    assert "rejected" not in {fix["status"] for fix in post(client, *scans)}


def motions(survey):
    return [found.motion and motion_fields(found.motion) for found in survey.scans]


def test_a_tracking_scan_is_logged_once_and_keeps_no_samples(client, db):
    [fix] = post(client, {"id": "a", "motion": MOTION})
    assert post(client, {"id": "a", "motion": MOTION}) == history(client) == [fix]
    assert post(client, scan(0, id="a"))[0]["status"] == "rejected"
    with db.read() as tx:
        assert tx.exec_driver_sql("SELECT readings FROM scans").scalar() == b""
    assert not snapshot(db, "default").survey.scans


def test_a_survey_scan_needs_readings_or_motion(client):
    [fix] = post(client, {"rp": "hall", "motion": {"pressure": [[0, 0]]}})
    assert fix["status"] == "rejected"


@pytest.mark.usefixtures("walk")
def test_what_judges_the_radio_leaves_out_scans_that_heard_nothing(client):
    rps = client.get("/rps").json()["rps"]
    assert [(rp["scans"], rp["walked"]) for rp in rps] == [(n, True) for n in (1, 0, 0, 1)]
    assert client.get("/survey/next").json()["rps"] == []
    assert len(client.get("/survey/captures?session=walk").json()["captures"]) == 2
    post(client, {"x": 0, "y": 0, "floor": "1", "session": "walk", "motion": MOTION})
    levels = client.get("/survey/signal", params={"bssid": MACS[0]}).json()["levels"]
    assert [level["heard"] for level in levels] == [1, 1]


@pytest.mark.usefixtures("walk")
def test_training_gets_every_scan_with_its_motion_even_after_adapting(db):
    known = lessons.load(db, "default")
    adapted = known.with_patch(Patch.dropping(known.raw.ids[:1]), 0).survey()
    assert motions(adapted) == [MOTION] * 4
    assert [place.x for place in adapted.heard().places] == [3]


@pytest.mark.usefixtures("walk")
def test_erasing_a_device_removes_its_motion_and_keeps_the_map(client, db):
    post(client, scan(1, rp="hall", motion=MOTION), device="other")
    client.delete("/devices?device=pixel")
    survey = snapshot(db, "default").survey
    assert motions(survey) == [None] * 4 + [MOTION]
    assert len(survey.heard().scans) == 3


@pytest.mark.usefixtures("walk")
def test_a_backup_holds_motion(client, db, tmp_path):
    back_up(db, tmp_path / "backup", None)
    client.post("/survey/delete", json={"session": "walk"})
    assert client.get("/rps").json()["rps"] == []
    restore(db, tmp_path / "backup", replace=True)
    assert motions(snapshot(db, "default").survey) == [MOTION] * 4


def test_metrics_count_motion_alone_apart(client, db):
    site = f"motion-{db.url[:6]}"  # Counters last as long as the process.
    client.post("/sites", json={"name": site})
    post(client, scan(0), {"motion": MOTION}, {"motion": MOTION}, params={"site": site})
    page, labels = client.get("/metrics").text, f'{{site="{site}",status="unknown"}}'
    assert f"fingerpost_scans_total{labels} 1.0" in page
    assert f"fingerpost_motion_scans_total{labels} 2.0" in page


def test_find3_shows_the_last_readings_that_were_heard(client):
    post(client, scan(0, age_ms=20_000), {"motion": MOTION})
    key = client.headers["Authorization"].split()[1]
    found = client.get(f"/find3/{key}/api/v1/location/default/pixel").json()
    assert list(found["sensors"]["s"]["wifi"]) == MACS
