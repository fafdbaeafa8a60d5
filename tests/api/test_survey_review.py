from dataclasses import replace

import numpy as np
import pytest

from fingerpost.demo.radio import Radio
from fingerpost.positioning.manifest import HeldOut
from fingerpost.positioning.misfits import misfits
from fingerpost.positioning.report import PlaceError, Report, Summary
from fingerpost.positioning.signatures import Signatures
from fingerpost.radio.readings import clean
from fingerpost.radio.survey import survey_of
from tests.support import corridor
from tests.support.api import install, post, refusal
from tests.support.corridor import MACS, readings, scan


def suggested(client):
    return [(rp["rp"], rp["reason"]) for rp in client.get("/survey/next").json()["rps"]]


def test_an_empty_survey_has_nothing_to_show(client):
    for path in "sessions", "aps", "suspects", "next":
        assert list(client.get(f"/survey/{path}").json().values()) == [[]]
    assert refusal(client.get("/survey/signal", params={"bssid": MACS[0]})) == (404, "bssid")
    assert refusal(client.get("/survey/captures")) == (422, "rp_id")


def test_scans_are_counted_by_session_and_capture(client):
    label = {"rp": "a", "session": "monday", "time": "2026-03-02T10:00:00Z"}
    post(client, *(scan(0, direction=way, **label) for way in ("north", "north", "south")))
    post(client, scan(1, rp="b", session="monday"), scan(1, rp="b", session="friday"))
    monday, friday = client.get("/survey/sessions").json()["sessions"]
    assert (monday["rps"], monday["scans"], monday["first"]) == (2, 4, label["time"])
    assert (friday["name"], friday["scans"]) == ("friday", 1)
    captures = client.get("/survey/captures", params={"session": "monday"}).json()["captures"]
    assert [(c["direction"], len(c["ids"])) for c in captures] == [
        ("north", 2),
        ("south", 1),
        (None, 1),
    ]


def test_a_signal_map_averages_what_was_heard_and_follows_the_survey(client):
    def levels():
        found = client.get("/survey/signal", params={"bssid": MACS[0].upper()}).json()["levels"]
        return [(level["mean_dbm"], level["heard"]) for level in found]

    post(client, scan(0, rp="a"), {"rp": "a", "readings": readings(0, 4)}, scan(3, rp="b"))
    assert levels() == [(-47, 1), (-81, 1)]
    post(client, {"rp": "b", "readings": readings(3)[1:]})
    assert levels() == [(-47, 1), (-81, 0.5)]
    a, b = (rp["id"] for rp in client.get("/rps").json()["rps"])
    aps = {ap.pop("bssid"): ap for ap in client.get("/survey/aps").json()["aps"]}
    assert aps[MACS[0]] == {"scans": 3, "rps": 2, "strongest_rp_id": a}
    assert aps[MACS[3]]["strongest_rp_id"] == b
    client.post("/survey/relabel", json={"rp_id": b, "to_rp_id": a})
    assert levels() == [(pytest.approx(-58.3), 0.75)]


def test_gaps_in_the_survey_are_suggested_in_order(client):
    client.post("/rps", json={"rps": [{"name": "untouched"}]})
    ways = {"whole": "nnss", "also whole": "nnss", "one-sided": "nnnn", "thin": "n"}
    for name, faced in ways.items():
        post(client, *(scan(0, rp=name, direction=way) for way in faced))
    assert suggested(client) == [
        ("untouched", "Not surveyed yet"),
        ("thin", "Few scans: 1, where 4 is usual"),
        ("one-sided", "No scans facing s"),
    ]


def test_a_badly_located_rp_is_suggested_until_it_is_surveyed_again(client, db):
    errors = [PlaceError(p, 1, 1, m) for p, m in zip(corridor.PLACES, (1, 1, 9, 1), strict=True)]
    report = Report(Summary(4, 0, 1, *[None] * 9), 2, {}, errors, [])
    model = corridor.model()
    manifest = model.manifest.model_copy(update={"held_out": HeldOut(split="day", report=report)})
    model_id = install(db, replace(model, manifest=manifest))
    post(client, *(scan(rp, rp=f"rp{rp}", age_ms=60_000, session="one") for rp in range(4)))
    rp_id = client.get(f"/models/{model_id}/report").json()["rp_ids"]["rp2"]
    client.patch(f"/rps/{rp_id}", json={"name": "lobby"})
    assert suggested(client) == [("lobby", "Held-out error of 9.0 m")]
    post(client, scan(2, rp="lobby", session="one"))
    assert suggested(client) == []


def test_a_suspect_outlives_the_erasure_of_its_device(client):
    def suspects():
        return [each["device"] for each in client.get("/survey/suspects").json()["suspects"]]

    for session in "abc":
        post(client, *(scan(rp, rp=f"room{rp}", session=session) for rp in range(4)))
    post(client, scan(3, rp="room0", session="slip"))
    assert suspects() == ["pixel"]
    client.delete("/devices", params={"device": "pixel"})
    [alias] = suspects()
    assert alias != "pixel"


def test_only_the_mislabelled_visit_of_a_simulated_survey_is_suspected():
    survey = survey_of(Radio().survey(1_800_000_000_000, days=2, per_direction=4))
    group = np.arange(len(survey.scans)) // 4
    signatures = Signatures.of(clean([each.readings for each in survey.scans]), group)
    place = survey.place[::4].copy()
    visit = place + len(survey.places) * survey.sessions()[::4]
    assert misfits(signatures, survey.places, place, visit) == []

    slipped = np.flatnonzero(visit == 3)  # In all four directions.
    place[slipped] = 40
    found = misfits(signatures, survey.places, place, visit)
    assert sorted(misfit.group for misfit in found) == slipped.tolist()
    assert all(abs(misfit.resembles - 3) <= 1 for misfit in found)
