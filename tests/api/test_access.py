import json
import re

import pytest

from fingerpost.demo.plan import plan_png
from fingerpost.service import sites
from fingerpost.service.access import keys, pairing
from fingerpost.service.modelling import training
from tests.support.api import bearer, history, new_key, post, refusal
from tests.support.corridor import scan

EVERYONE = "phone surveyor gateway operator admin"
SURVEYORS = "surveyor gateway admin"
WATCHERS = "gateway operator admin"
STAFF = "operator admin"
WHO_MAY = {
    "POST /scans": "phone surveyor gateway admin",
    "POST /locate": EVERYONE,
    "GET /locate": WATCHERS,
    "GET /history": WATCHERS,
    "DELETE /devices": "admin",
    "GET /metrics": STAFF,
    "GET /me": EVERYONE,
    "GET /sites": STAFF,
    "POST /sites": "",
    "DELETE /sites": "",
    "GET /floors": EVERYONE,
    "POST /floors": "admin",
    "GET /floors/{}/plan": EVERYONE,
    "PUT /floors/{}/plan": "admin",
    "GET /rps": "surveyor gateway operator admin",
    "POST /rps": SURVEYORS,
    "PATCH /rps/{}": "admin",
    "DELETE /rps/{}": "admin",
    "GET /survey": STAFF,
    "POST /survey/relabel": "admin",
    "POST /survey/delete": "admin",
    "POST /survey/undo": SURVEYORS,
    "GET /models": STAFF,
    "POST /models": "admin",
    "GET /models/{}/file": "admin",
    "POST /models/{}/activate": "admin",
    "DELETE /models/{}": "admin",
    "GET /training": STAFF,
    "POST /training": "admin",
    "GET /training/{}": STAFF,
    "GET /keys": "admin",
    "POST /keys": "admin",
    "DELETE /keys/{}": "admin",
    "POST /pairings": "admin",
    "GET /zones": WATCHERS,
    "POST /zones": "admin",
    "PUT /zones/{}": "admin",
    "DELETE /zones/{}": "admin",
    "GET /zones/{}/occupants": WATCHERS,
    "GET /zones/{}/usage": WATCHERS,
    "GET /events": WATCHERS,
    "GET /anchor": EVERYONE,
    "PUT /anchor": "admin",
    "DELETE /anchor": "admin",
    "GET /webhooks": "admin",
    "POST /webhooks": "admin",
    "DELETE /webhooks/{}": "admin",
    "GET /webhooks/{}/deliveries": "admin",
    "POST /webhooks/{}/test": "admin",
    "POST /webhooks/{}/retry": "admin",
    "GET /mqtt": "admin",
    "PUT /mqtt": "admin",
    "DELETE /mqtt": "admin",
    "GET /stream": WATCHERS,
    "GET /survey/sessions": STAFF,
    "GET /survey/captures": STAFF,
    "GET /survey/aps": STAFF,
    "GET /survey/signal": STAFF,
    "GET /survey/suspects": STAFF,
    "GET /survey/next": "surveyor gateway operator admin",
    "GET /models/{}/report": STAFF,
    "POST /survey/import": "admin",
    "POST /rps/import": "admin",
    "PATCH /floors/{}/plan": "admin",
    "DELETE /floors/{}": "admin",
    "GET /address": "admin",
    "POST /qr": "admin",
    "GET /app.apk": EVERYONE,
    "GET /drift": STAFF,
    "POST /drift/check": STAFF,
    "GET /drift/decisions": STAFF,
    "POST /drift/adapt": "admin",
    "PUT /drift/schedule": "admin",
    "POST /drift/rollback": "admin",
    "POST /models/{}/compare": "admin",
}
PUBLIC = {"GET /health", "GET /ready", "POST /pair", "POST /app.apk"}
OWN_SITE_ONLY = {"GET /me", "GET /metrics", "GET /sites"}  # These ignore ?site=.


def status(client, route, headers):
    method, path = route.format(999).split()
    body = {"name": "x"} if path == "/sites" else {"unusable": True}
    headers = headers | {"Last-Event-ID": "unusable"}  # Or the stream would never end.
    return client.request(method, f"{path}?site=default", json=body, headers=headers).status_code


def test_the_table_holds_every_route(client):
    paths = client.get("/openapi.json").json()["paths"]
    routes = {f"{m.upper()} {re.sub('{.*?}', '{}', p)}" for p in paths for m in paths[p]}
    assert routes == WHO_MAY.keys() | PUBLIC


def test_each_route_admits_just_its_roles(client, db):
    holders = {role: new_key(db, role, "default") for role in EVERYONE.split()}
    for route, roles in WHO_MAY.items():
        answers = {role: status(client, route, key) for role, key in holders.items()}
        assert " ".join(role for role, code in answers.items() if code != 403) == roles, route
        assert all(code != 401 and code < 500 for code in answers.values()), route


def test_no_route_admits_a_bad_key_or_another_sites(client, db):
    sites.ensure(db, "annexe")
    stranger = new_key(db, "admin", "annexe")
    for route in WHO_MAY:
        assert status(client, route, {"Authorization": ""}) == 401, route
        assert status(client, route, bearer("0" * 40)) == 401, route
        assert status(client, route, stranger) == (200 if route in OWN_SITE_ONLY else 403), route
    assert [s["name"] for s in client.get("/sites", headers=stranger).json()["sites"]] == ["annexe"]


def test_ids_of_another_site_are_not_found(client, db, model_id):
    sites.ensure(db, "annexe")
    stranger = new_key(db, "admin", "annexe")
    client.put("/floors/1/plan?width_m=9", content=plan_png()).raise_for_status()
    client.post("/zones", json={"name": "hall", "rps": ["rp0"]}).raise_for_status()
    client.post("/webhooks", json={"url": "http://127.0.0.1/unsent"}).raise_for_status()
    training.begin(db, "default", "default")
    bodies = {
        "PATCH /rps/{}": {"name": "x"},
        "PUT /zones/{}": {"name": "x", "rps": ["x"]},
        "PATCH /floors/{}/plan": {"width_m": 1, "origin_x": 0, "origin_y": 0},
    }
    for route in (route for route in WHO_MAY if "{}" in route):
        method, path = route.format(1).split()
        body = json.dumps(bodies[route]) if route in bodies else plan_png() * (method == "PUT")
        url = f"{path}?site=annexe&width_m=1"
        assert client.request(method, url, content=body, headers=stranger).status_code == 404, route


def test_a_key_is_checked_before_the_body(client):
    assert client.post("/rps", content=b"{", headers=bearer("wrong")).status_code == 401


def test_keys_are_stored_hashed_and_revoked_at_once(client, db):
    made = client.post("/keys", json={"role": "gateway"}).json()
    with db.read() as tx:
        assert made["key"] not in str(tx.exec_driver_sql("SELECT * FROM keys").all())
    post(client, scan(0), headers=bearer(made["key"]))
    keys.revoke(db, made["id"], None)
    for route in ("POST /scans", "GET /locate"):
        body = {"device": "pixel", "scans": [scan(0)]}
        assert (
            client.request(*route.split(), json=body, headers=bearer(made["key"])).status_code
            == 401
        )
    assert len(history(client)) == 1
    assert client.post("/scans", content=b"{", headers=bearer(made["key"])).status_code == 401


def as_device(client, key, device):
    return client.post("/scans", json={"device": device, "scans": [scan(0)]}, headers=key)


def test_a_phone_key_binds_to_its_first_device(client, db):
    phone = new_key(db, "phone")
    assert as_device(client, phone, "pixel").status_code == 200
    assert refusal(as_device(client, phone, "galaxy")) == (403, "device")
    assert client.get("/me", headers=phone).json()["device"] == "pixel"


@pytest.mark.parametrize("owner", ["phone", "gateway"])
def test_a_phone_key_cannot_take_over_a_device(client, db, owner):
    as_device(client, new_key(db, owner), "pixel")
    assert refusal(as_device(client, new_key(db, "phone"), "pixel")) == (403, "device")
    assert as_device(client, new_key(db, "phone", device="pixel"), "pixel").status_code == 200


def test_a_name_stays_taken_after_revocation_and_by_imported_scans(client, db):
    as_device(client, new_key(db, "phone"), "pixel")
    keys.revoke(db, keys.every(db, "default")[0].id, None)
    post(client, scan(0, rp="hall"), device="galaxy")
    with db.write() as tx:
        tx.exec_driver_sql("DELETE FROM devices")
    for name in "pixel", "galaxy":
        assert refusal(as_device(client, new_key(db, "surveyor"), name)) == (403, "device")


def offer(client, **fields):
    return client.post("/pairings", json={"url": "https://192.0.2.7:8000", **fields})


def test_a_pairing_code_gives_one_key(client):
    offered = offer(client, role="surveyor").json()
    assert offered["link"].startswith("fingerpost://pair?url=https%3A%2F%2F192.0.2.7%3A8000&code=")
    typed = {"code": offered["code"].lower().replace("-", " ")}
    paired = client.post("/pair", json=typed, headers={"Authorization": ""}).json()
    assert client.get("/me", headers=bearer(paired["key"])).json()["role"] == "surveyor"
    assert refusal(client.post("/pair", json=typed)) == (401, "code")
    assert refusal(offer(client, role="admin")) == (422, "role")


def test_pairing_again_frees_the_phones_own_name(client, db):
    old = new_key(db, "phone")
    as_device(client, old, "pixel")
    new = client.post("/pair", json={"code": offer(client).json()["code"]}, headers=old).json()
    assert as_device(client, bearer(new["key"]), "pixel").status_code == 200
    assert as_device(client, old, "pixel").status_code == 401


def test_metrics_show_a_site_only_to_its_own(client, db):
    sites.ensure(db, "annexe")
    post(client, scan(0), params={"site": "annexe"})
    assert 'fingerpost_scans_total{site="annexe",status="unknown"}' in client.get("/metrics").text
    assert "annexe" not in client.get("/metrics", headers=new_key(db, "operator")).text


def test_a_pairing_code_expires(client, monkeypatch):
    monkeypatch.setattr(pairing, "LIFETIME_MS", -1)
    assert client.post("/pair", json={"code": offer(client).json()["code"]}).status_code == 401
