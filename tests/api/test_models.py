import threading
from concurrent.futures import ThreadPoolExecutor

from tests.support import corridor
from tests.support.api import install, post, refusal
from tests.support.corridor import readings, scan


def test_an_upload_waits_for_activation_and_can_be_rolled_back(client, model_id):
    data = corridor.model(mirrored=True).to_bytes()
    uploaded = client.post("/models", content=data)
    assert uploaded.status_code == 201
    new_id = uploaded.json()["id"]
    assert client.get(f"/models/{new_id}/file").content == data
    for active, rp in ((None, "rp0"), (new_id, "rp3"), (model_id, "rp0")):
        if active:
            assert client.post(f"/models/{active}/activate").status_code == 200
        assert client.post("/locate", json={"readings": readings(0)}).json()["rp"] == rp
    assert client.delete(f"/models/{model_id}").status_code == 409
    assert client.delete(f"/models/{new_id}").status_code == 204


def test_a_refused_upload_says_why_and_stores_nothing(client):
    answer = client.post("/models", content=b"\x80\x04a pickle")
    assert refusal(answer) == (422, None)
    assert "models pack" in answer.json()["error"]["message"]
    assert client.get("/models").json() == {"models": []}


def test_an_uploaded_model_takes_the_sites_names_for_its_places(client, db):
    known = [{"name": "door", "floor": "1", "x": 0, "y": 0}, {"name": "rp1", "x": 9, "y": 9}]
    client.post("/rps", json={"rps": known})
    install(db, corridor.model())
    assert post(client, scan(0))[0]["rp"] == "door"
    assert client.get("/models").json()["models"][0]["needs_retraining"]


def test_swapping_under_load_drops_and_mixes_nothing(client, db, model_id):
    rp_by_model = {model_id: "rp0", install(db, corridor.model(mirrored=True)): "rp3"}
    answered, done = threading.Semaphore(0), threading.Event()

    def phone(name):
        fixes = []
        while not done.is_set() and len(fixes) < 2000:
            fixes += post(client, scan(0), device=f"{name}-{len(fixes)}")
            answered.release()
        return fixes

    with ThreadPoolExecutor(6) as pool:
        phones = [pool.submit(phone, name) for name in "abcdef"]
        for active in [*rp_by_model] * 4:
            client.post(f"/models/{active}/activate").raise_for_status()
            for _ in range(20):
                answered.acquire(timeout=5)
        done.set()
        fixes = [fix for phone in phones for fix in phone.result()]
    assert {(fix["model"], fix["rp"]) for fix in fixes} == set(rp_by_model.items())
    assert len(client.get("/locate?limit=10000").json()["fixes"]) == len(fixes)
