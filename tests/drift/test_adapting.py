"""Through the commands and the API, with real training on a small budget."""

import re
from dataclasses import replace

import numpy as np
import pytest

from fingerpost.clock import DAY_MS, now_ms, to_day, to_iso
from fingerpost.demo.building import PLACES
from fingerpost.formats.reader import read_scans
from fingerpost.formats.writers import reading_fields, write_survey_csv
from fingerpost.radio.survey import survey_of
from fingerpost.service.modelling import checkups, lessons, models, offline, training, watching
from fingerpost.service.surveying import survey
from fingerpost.service.surveying.importing import import_survey
from fingerpost.store import sampling, sites
from fingerpost.training import recipes
from fingerpost.training.settings import Settings
from tests.drift.simulation import NEW, refit, renamed, survey_scans, unlabelled, visits
from tests.support.api import install, post, refusal
from tests.support.waiting import eventually

STEPS = 60


def saved(scans, path):
    with path.open("w", newline="") as out:
        write_survey_csv(scans, out)
    return path


def send(client, scans):
    bodies = [{"time": to_iso(s.time_ms), "readings": reading_fields(s.readings)} for s in scans]
    post(client, *bodies, device=scans[0].device)


def error_m(db, scans):
    """A refusal counts as 10 m."""
    fixes = offline.predict(db, "default", unlabelled(scans), track=False)
    return np.mean(
        [
            10 if fix.x is None else np.hypot(fix.x - scan.label.x, fix.y - scan.label.y)
            for fix, scan in zip(fixes, scans, strict=True)
        ]
    )


@pytest.fixture(scope="module")
def model():
    return recipes.train(survey_of(survey_scans()), Settings(steps=STEPS), lambda *_: None)


@pytest.fixture(scope="module")
def scrambled(model):
    """The same network, answering for the wrong places."""
    return model.with_facts(places=model.manifest.places[::-1])


@pytest.fixture(scope="module")
def survey_file(tmp_path_factory):
    return read_scans(saved(survey_scans(), tmp_path_factory.mktemp("drift") / "survey.csv"))


@pytest.fixture
def surveyed(db, survey_file, model):
    import_survey(db, "default", [survey_file])
    return install(db, model)


on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@on_sqlite
def test_adapting_repairs_a_refit_and_can_be_undone(db, surveyed, fingerpost, tmp_path):
    live = saved(unlabelled(renamed(visits("a") + visits("b"), refit())), tmp_path / "live.csv")
    later = renamed(visits("c", 31), refit())
    fresh_m, before_m = error_m(db, visits("c", 31)), error_m(db, later)
    assert re.match(f"Drifted.*`fingerpost adapt {live}`", fingerpost("health", live).stdout)

    assert "Model 2 is active" in fingerpost("adapt", live, "--steps", STEPS).stdout
    assert error_m(db, later) < fresh_m + 0.3 * (before_m - fresh_m)
    assert "healthy" in fingerpost("status").stdout
    assert f"date from {to_day(visits('a')[0].time_ms)} to" in fingerpost("health", live).stdout
    assert "Model 2 stays active" in fingerpost("adapt", live).stdout

    assert "Kept what" in fingerpost("train", "--activate", "--steps", STEPS).stdout
    assert error_m(db, later) < fresh_m + 0.3 * (before_m - fresh_m)
    assert not lessons.load(db, "default", forget=True).learnt
    assert "not promoted" in fingerpost("adapt", "--rollback", status=1).stderr

    fingerpost("models", "activate", 2)
    fingerpost("adapt", "--schedule", "on")
    fingerpost("adapt", "--rollback")
    assert error_m(db, later) == before_m
    assert not checkups.standing(db, "default").scheduled
    assert not lessons.load(db, "default").learnt
    assert "passed every check" in fingerpost("adapt", "--history").stdout


@on_sqlite
def test_a_bad_candidate_is_never_served(
    db, surveyed, scrambled, fingerpost, tmp_path, monkeypatch
):
    monkeypatch.setattr(recipes, "train", lambda *_: scrambled)
    live = saved(unlabelled(renamed(visits(), refit())), tmp_path / "live.csv")
    assert "The candidate failed" in fingerpost("adapt", live).stdout
    assert [(m.id, m.active) for m in models.every(db, "default")] == [(surveyed, True)]
    assert checkups.decisions(db, "default")[0].decision.outcome == "rejected"


@on_sqlite
def test_a_mistaken_resurvey_is_undone_by_deleting_it(db, surveyed, fingerpost, tmp_path):
    resurvey = renamed(visits("s", 40, tuple(PLACES[::9]), each=10), refit())
    fingerpost("import", saved(resurvey, tmp_path / "again.csv"))
    assert "overrode" in lessons.load(db, "default").summary()
    assert lessons.load(db, "default").current_since_ms() == resurvey[0].time_ms
    survey.remove(db, "default", survey.Filter(device="s"))
    assert lessons.load(db, "default").summary() is None


@on_sqlite
def test_a_resurvey_dated_in_the_future_hides_no_traffic(db, surveyed, fingerpost, tmp_path):
    resurvey = renamed(visits("s", 40, tuple(PLACES[::9]), each=10), refit())
    ahead_ms = now_ms() + DAY_MS // 2 - resurvey[0].time_ms  # As from a file with no time zone.
    resurvey = [replace(scan, time_ms=scan.time_ms + ahead_ms) for scan in resurvey]
    fingerpost("import", saved(resurvey, tmp_path / "again.csv"))
    known = lessons.load(db, "default")
    assert known.merged.patch
    assert known.current_since_ms() == 0


@on_sqlite
def test_comparing_on_a_labelled_file(db, surveyed, model, scrambled, fingerpost, tmp_path):
    labelled = saved(visits(), tmp_path / "labelled.csv")
    bad, good = (install(db, one, activate=False) for one in (scrambled, model))
    refused = fingerpost("models", "compare", bad, labelled, "--activate", status=1)
    assert "error on labelled scans is" in refused.stdout
    assert f"Model {good} is active" in fingerpost("models", "compare", good, "--activate").stdout


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_server_notices_drift_and_adapts_on_schedule(db, surveyed, client, monkeypatch):
    processes = client.app.state.context.training
    adapt = processes.adapt
    monkeypatch.setattr(processes, "adapt", lambda site: adapt(site, steps=STEPS))
    assert client.get("/drift").json()["verdict"] == "unknown"
    send(client, visits("a", 20) + visits("a", 21) + renamed(visits("a", 30), refit()))

    watching.watch(db, processes)
    drift = client.get("/drift").json()
    assert (drift["verdict"], drift["scheduled"]) == ("drifted", False)
    assert not training.every(db, "default")
    assert client.get("/sites").json()["sites"][0]["health"] == "drifted"
    assert 'fingerpost_drift_alarm{site="default"} 1.0' in client.get("/metrics").text

    client.put("/drift/schedule", json={"enabled": True})
    watching.watch(db, processes)
    [decision] = eventually(lambda: client.get("/drift/decisions").json()["decisions"], 600)
    assert (decision["outcome"], decision["previous"]) == ("activated", surveyed)
    assert len(decision["checks"]) == 3
    assert f"{NEW:012x}" in "".join(c.replace(":", "") for c in _columns(db))
    # The scans from before the refit are still in the log, and must not undo it.
    assert client.post("/drift/check").json()["verdict"] == "healthy"

    client.post(f"/models/{surveyed}/activate")
    assert client.post("/drift/check").json()["verdict"] == "drifted"
    watching.watch(db, processes)
    assert not client.get("/drift").json()["scheduled"]
    client.post(f"/models/{decision['model']}/activate")
    assert client.post("/drift/rollback").json()["model"] == surveyed


def _columns(db):
    return offline.evaluate(db, "default", None).manifest.columns


@on_sqlite
def test_an_upload_is_compared_through_the_api(db, surveyed, scrambled, client):
    send(client, visits())
    bad = install(db, scrambled, activate=False)
    decision = client.post(f"/models/{bad}/compare", params={"activate": True}).json()
    assert decision["outcome"] == "rejected"
    assert [check["passed"] for check in decision["checks"]] == [False, True, False]
    assert client.get("/drift").json()["model"] == surveyed
    assert refusal(client.post("/models/99/compare"))[0] == 404
    assert refusal(client.post("/drift/rollback"))[0] == 409


@on_sqlite
def test_status_checks_new_traffic_by_itself(db, surveyed, client, fingerpost):
    assert "unknown" in fingerpost("status").stdout
    assert "0 recent scans" in fingerpost("adapt").stdout
    send(client, renamed(visits(), refit()))
    assert "Run `fingerpost adapt`" in fingerpost("status").stdout
    assert not checkups.claim(db, "default", rest_ms=0)


@pytest.mark.parametrize("command", ["adapt", "health"])
def test_an_empty_home_says_what_is_missing(fingerpost, command):
    assert "no active model" in fingerpost(command, status=1).stderr


def test_a_chatty_device_gets_no_more_of_the_sample_than_its_share(db, client):
    [scan] = visits()[:1]
    for device, count in ("chatty", 900), ("quiet", 30):
        times = np.linspace(now_ms() - 3 * DAY_MS, now_ms() - 1000, count).astype(int).tolist()
        few = scan.readings[:2]
        send(client, [replace(scan, readings=few, device=device, time_ms=ms) for ms in times])
    client.post("/locate", json={"readings": reading_fields(scan.readings)})
    with db.read() as tx:
        sample = sampling.recent(tx, sites.get(tx, "default").id, limit=200, enough=50)
    chatty = {scan.time_ms for scan in sample if scan.device == "chatty"}
    assert (len(sample), len(chatty)) == (200, 170)
    assert all(scan.device for scan in sample)
    assert max(chatty) - min(chatty) > 2.5 * DAY_MS


@on_sqlite
def test_health_says_how_far_age_has_widened_the_radius(db, model, client, fingerpost):
    dated = {"surveyed_ms": now_ms() - round(2.25 * 365.25 * DAY_MS)}
    install(db, model.with_facts(provenance=model.manifest.provenance.model_copy(update=dated)))
    assert "821 days old, which makes every radius 8.0% wider" in fingerpost("health").stdout
    assert client.get("/drift").json()["radius_widening"] == 0.08
