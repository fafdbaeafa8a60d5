import pytest

from tests.support.api import history, post, refusal
from tests.support.corridor import scan

pytestmark = pytest.mark.usefixtures("model_id")


def pages(client, path, **query):
    page = client.get(path, params=query).json()
    rest = pages(client, path, **query | {"cursor": page["next"]}) if page["next"] else []
    return [page["fixes"], *rest]


def test_a_device_never_seen_is_not_found(client):
    assert refusal(client.get("/locate?device=nobody")) == (404, "device")
    assert refusal(client.get("/history?device=nobody")) == (404, "device")


def test_every_devices_newest_fix_is_paged_and_filtered(client):
    names = ["a/b", "c' OR 1=1 --", "é"]
    for name in names:
        post(client, scan(0, age_ms=900_000), scan(3), device=name)
    post(client, {"readings": []}, device="lost")
    found = pages(client, "/locate", floor="1", limit=2)
    assert [[fix["device"] for fix in page] for page in found] == [names[:2], names[2:]]
    assert {fix["rp"] for page in found for fix in page} == {"rp3"}
    assert len(client.get("/locate").json()["fixes"]) == 4


def test_history_is_paged_through_equal_times_and_cut_by_range(client):
    hours = [12, 10, 11, 11, 11]
    post(client, *(scan(0, id=i, time=f"2026-05-01T{h}:00:00Z") for i, h in enumerate(hours)))
    found = pages(client, "/history", device="pixel", limit=2)
    assert [[fix["id"] for fix in page] for page in found] == [["1", "2"], ["3", "4"], ["0"]]
    ranged = history(client, since="2026-05-01T11:00:00Z", until="2026-05-01T12:00:00Z")
    assert [fix["id"] for fix in ranged] == ["2", "3", "4"]


def test_a_mistyped_floor_is_not_an_empty_floor(client, model_id):
    assert client.get("/locate?floor=1").json()["fixes"] == []
    answer = client.get("/locate?floor=one")
    assert (answer.status_code, answer.json()["error"]["message"][-10:]) == (404, "it has '1'")


def test_an_accent_is_the_same_however_it_is_typed(client):
    post(client, scan(0), device="Zoe\u0308")
    assert client.get("/locate", params={"device": "Zo\u00eb"}).json()["device"] == "Zo\u00eb"
