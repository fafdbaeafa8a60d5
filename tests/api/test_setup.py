"""Importing over HTTP, correcting floors, and what pairing needs."""

import gzip

import pytest

from fingerpost.clock import now_ms
from fingerpost.demo.plan import plan_png
from fingerpost.service.access import pairing
from tests.support.api import refusal
from tests.support.corridor import MACS, survey_csv

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def send(client, *files, **query):
    """Each file is (name, content), or (field, name, content)."""
    parts = [(("file", *file)[-3], file[-2:]) for file in files]
    return client.post("/survey/import", files=parts, params=query)


def stored(client):
    return {rp["name"]: rp["scans"] for rp in client.get("/rps").json()["rps"]}


def test_a_dry_run_stores_nothing_and_a_repeat_adds_nothing(client):
    file = "survey.csv.gz", gzip.compress(survey_csv().encode())
    trial = send(client, file, dry_run=True).json()
    assert (trial["added"], trial["new_rps"], stored(client)) == (12, 4, {})
    assert trial["files"][0]["notes"]
    assert [send(client, file).json()["added"] for _ in range(2)] == [12, 0]


@on_sqlite
def test_an_error_names_its_row_and_stores_nothing(client):
    answer = send(client, ("a.csv", survey_csv()), ("b.csv", survey_csv() + "z,1,1,1,loud,,,\n"))
    assert answer.json()["error"]["message"].startswith(f"b.csv, row 14, column '{MACS[0]}'")
    assert stored(client) == {}


@on_sqlite
def test_options_and_side_tables_reach_the_reader(client):
    files = ("s.csv", "Ecke,AP1,AP2\nHall,50,60\n"), ("macs", "m.txt", "\n".join(MACS[:2]))
    answer = send(client, *files, positive_signals="magnitude", column="rp=Ecke")
    assert answer.status_code == 200, answer.text
    [scan] = client.get("/survey").json()["scans"]
    assert (scan["rp"], scan["readings"][1]) == (
        "Hall",
        {"bssid": MACS[1], "rssi": -60, "frequency": None, "age_ms": None},
    )
    assert refusal(send(client, *files, time_zone="Mars")) == (422, "time_zone")


@on_sqlite
def test_a_table_of_rps_takes_options_and_gives_warnings(client):
    files = {"file": ("rps.csv", "Raum,x,y,Stockwerk\nHall,1,2,EG\n")}
    answer = client.post("/rps/import", files=files, params={"column": "rp=Raum"}).json()
    assert answer["rps"] == 1
    assert "'Stockwerk' were ignored" in answer["warnings"][0]


@on_sqlite
def test_files_named_by_their_folder_are_read_as_that_folder(client):
    listing = f"{MACS[0]} -50\n{MACS[1]} -60\n"
    send(client, ("survey/hall/1.txt", listing), ("survey/lab/1.txt", listing))
    assert stored(client) == {"hall": 1, "lab": 1}


@on_sqlite
def test_what_is_not_a_form_of_plainly_named_files_is_refused(client):
    for name in "../up.csv", "/top.csv", "a/../../up.csv", "x" * 300:
        assert refusal(send(client, (name, survey_csv()))) == (422, "file")
    assert refusal(send(client, ("scans", "a.csv", survey_csv()))) == (422, "scans")
    assert refusal(client.post("/survey/import", content=survey_csv())) == (422, "file")
    assert refusal(send(client, ("a.csv", survey_csv()), site="absent")) == (404, "site")


def test_a_plan_is_moved_without_changing_its_image_and_only_an_empty_floor_is_deleted(client):
    path = f"/floors/{client.post('/floors', json={'name': '1'}).json()['id']}"
    placement = {"width_m": 104, "origin_x": -3, "origin_y": 2}
    assert client.patch(f"{path}/plan", json=placement).status_code == 404
    before = client.put(f"{path}/plan", params={"width_m": 52}, content=plan_png()).json()["plan"]
    client.patch(f"{path}/plan", json=placement)
    moved = {"metres_per_pixel": 2 * before["metres_per_pixel"], "origin_x": -3, "origin_y": 2}
    assert client.get("/floors").json()["floors"][0]["plan"] == before | moved

    [rp] = client.post("/rps", json={"rps": [{"x": 1, "y": 1, "floor": "1"}]}).json()["rps"]
    assert client.delete(path).status_code == 409
    client.delete(f"/rps/{rp['id']}")
    assert (client.delete(path).status_code, client.get("/floors").json()["floors"]) == (204, [])


@on_sqlite
def test_the_app_is_offered_to_keys_and_to_live_codes_only(client, home, monkeypatch):
    assert (client.get("/address").json()["apk"], client.get("/app.apk").status_code) == (
        False,
        404,
    )
    (home / "fingerpost.apk").write_bytes(b"an app")
    assert (client.get("/address").json()["apk"], client.get("/app.apk").text) == (True, "an app")
    assert client.post("/app.apk", json={"code": "wrong"}).status_code == 401
    code = client.post("/pairings", json={"url": "https://example.test"}).json()["code"]
    assert client.post("/app.apk", json={"code": code}).text == "an app"
    monkeypatch.setattr(pairing, "now_ms", lambda: now_ms() + pairing.LIFETIME_MS)
    assert client.post("/app.apk", json={"code": code}).status_code == 401


@on_sqlite
def test_a_qr_code_holds_no_text(client):
    answer = client.post("/qr", json={"text": "<script>"})
    assert (answer.headers["Content-Type"], "script" in answer.text) == ("image/svg+xml", False)
