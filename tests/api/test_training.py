import pytest
from fastapi.testclient import TestClient

from fingerpost.api.app import create_app
from fingerpost.service.modelling import training
from tests.support.api import new_key, post
from tests.support.corridor import RPS, readings, scan
from tests.support.waiting import eventually


def ended(client, job_id):
    def check():
        job = client.get(f"/training/{job_id}").json()
        return job["state"] != "running" and job

    return eventually(check)


def survey(client):
    post(client, *({"rp": rp, "readings": readings(rp, n)} for rp in range(RPS) for n in range(6)))


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_job_trains_while_the_server_serves(client):
    survey(client)
    job_id = client.post("/training", json={"steps": 150}).json()["id"]
    assert client.post("/training").status_code == 409
    assert post(client, scan(2))[0]["status"] == "unknown"
    job = ended(client, job_id)
    assert (job["state"], job["progress"]) == ("done", 1)
    [fix] = post(client, scan(2))
    assert (fix["rp"], fix["model"]) == ("2", job["model"])


def test_a_job_that_cannot_train_says_why(client):
    job = ended(client, client.post("/training").json()["id"])
    assert job["state"] == "failed"
    assert "two RPs or more" in job["reason"]


def test_a_job_whose_process_dies_has_failed(client):
    survey(client)
    job_id = client.post("/training").json()["id"]
    client.app.state.context.training._running[job_id].kill()
    assert "died" in ended(client, job_id)["reason"]


def test_a_job_cut_short_by_a_restart_has_failed(db):
    with TestClient(create_app(db.url), headers=new_key(db, "admin")) as client:
        survey(client)
        job_id = client.post("/training").json()["id"]
    assert training.get(db, "default", job_id).reason == "the server was stopped during training"


def test_a_silent_job_has_failed(db, monkeypatch):
    job_id = training.begin(db, "default", "default")
    assert training.get(db, "default", job_id).state == "running"
    monkeypatch.setattr(training, "SILENCE_MS", -1)
    assert training.get(db, "default", job_id).state == "failed"
