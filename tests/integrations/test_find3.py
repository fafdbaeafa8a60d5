"""Requests shaped as FIND3's Android, command-line and ESP clients send them."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from starlette.websockets import WebSocketDisconnect
from websockets.sync.client import connect

from fingerpost.api.foreign.find3 import routes
from fingerpost.clock import now_ms
from fingerpost.demo.server import running_server
from fingerpost.service import sites
from fingerpost.service.access import keys
from fingerpost.service.modelling import training
from fingerpost.site.access import Role
from fingerpost.training.settings import Settings
from tests.integrations.walking import sqlite_only
from tests.support import corridor
from tests.support.api import history, install
from tests.support.waiting import eventually

INSERTED = {"success": True, "message": "inserted data"}


def base(db, role="gateway", site="default"):
    return f"/find3/{keys.create(db, Role(role), site)}"


def wifi(room, wobble=0):
    return {reading["bssid"]: reading["rssi"] for reading in corridor.readings(room, wobble)}


def android(room, label="", **changes):
    sensors = {"bluetooth": {"d4:ca:6e:00:00:01": -80}, "wifi": wifi(room)}
    return {"f": "default", "d": "pixel", "l": label, "t": now_ms(), "s": sensors} | changes


def command_line(room, **changes):
    return {
        "t": now_ms(),
        "f": "default",
        "d": "laptop",
        "s": {"wifi": wifi(room)},
        "gps": {},
    } | changes


def esp_status_line(url, prefix, room, time_s):
    """Its own bytes, trailing blank lines included, after a proxy has added the prefix."""
    heard = {mac.upper(): level for mac, level in wifi(room).items()}
    body = json.dumps({"d": "esp-1A2B3C", "f": "home", "t": time_s, "s": {"wifi": heard}})
    head = f"POST {prefix}/data HTTP/1.1\r\nHost: find3\r\nContent-Type: application/json\r\n"
    with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as connection:
        connection.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n{body}\r\n\r\n".encode())
        return connection.makefile(newline="\r").readline().rstrip("\r")


@sqlite_only
def test_a_family_learns_its_rooms_and_calibrates(client, db, monkeypatch):
    monkeypatch.setattr(routes, "Settings", partial(Settings, steps=50))
    url = base(db, "admin")
    for step in range(24):
        label, room = [(" Kitchen ", 0), ("study", 3)][step % 2]
        sensors, time_ms = {"wifi": wifi(room, step // 4)}, now_ms() - 600_000 + 10_000 * step
        scan = android(room, label, s=sensors, t=time_ms)
        assert client.post(f"{url}/data", json=scan).json() == INSERTED
    calibrated = client.get(f"{url}/api/v1/calibrate/default").json()
    assert calibrated == {"success": True, "message": "calibrated data"}
    classified = client.post(f"{url}/classify", json=android(0)).json()
    assert classified["analysis"]["guesses"][0]["location"] == "kitchen"


@sqlite_only
def test_a_failed_calibration_says_why(client, db):
    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(client.get, f"{base(db, 'admin')}/api/v1/calibrate/default")
        [job] = eventually(lambda: training.every(db, "default"))
        training.fail(db, job.id, "out of memory")
    assert answer.result().json() == {"success": False, "message": "out of memory"}


@sqlite_only
def test_each_client_tracks_on_a_real_server_that_logs_no_key(db, home):
    install(db, corridor.model(rooms=True), "home")
    gateway, wrong = base(db, site="home"), "/find3/" + "5" * 40
    with running_server(home) as server, httpx.Client(timeout=60, trust_env=False) as web:
        url, scan = server.url + gateway, android(0, f="home", t=now_ms() - 5000)
        assert web.post(f"{url}/data", json=scan).json() == INSERTED

        address = url.replace("http", "ws") + "/ws?family=home&device=pixel"
        with connect(address, proxy=None) as pushes:
            pushes.send("Hello")
            assert json.loads(pushes.recv(60))["sensors"]["t"] == scan["t"]
            web.post(f"{url}/data", json=command_line(3, f="Home"))
            web.post(f"{url}/data", json=(scan := android(0, f="home")))
            push = json.loads(pushes.recv(60))
        assert (push["location"], push["time"]) == ("room0", scan["t"])
        assert push["sensors"]["s"] == {"wifi": wifi(0), "bluetooth": {}}

        time_s = now_ms() // 1000 - 7
        assert esp_status_line(server.url, gateway, 3, time_s) == "HTTP/1.1 200 OK"
        found = web.get(f"{url}/api/v1/location/home/esp-1A2B3C").json()
        assert found["analysis"]["guesses"][0]["location"] == "room3"
        assert found["sensors"]["t"] == 1000 * time_s

        assert esp_status_line(server.url, wrong, 3, time_s) == "HTTP/1.1 401 Unauthorized"
        assert web.post(f"{server.url}/v1/geolocate?key={gateway[7:]}").status_code == 404
    assert not any(prefix[7:] in "".join(server.log) for prefix in (gateway, wrong))


def test_the_location_queries(client, db):
    install(db, corridor.model(rooms=True))
    url, retried = base(db), command_line(2, t=now_ms() - 90_000)
    for scan in (
        retried,
        retried,
        android(1),
        android(1, d="Lost", s={"wifi": {"0:1:2:3:4:5": -50}}),
    ):
        assert client.post(f"{url}/data", json=scan).json() == INSERTED
    assert len(history(client, "laptop")) == 1

    def get(route):
        return client.get(f"{url}/api/v1/{route}").json()

    assert get("devices/Default")["devices"] == ["laptop", "lost", "pixel"]
    basic = get("location_basic/default/laptop")["data"]
    assert (basic.keys(), basic["loc"]) == ({"loc", "gps", "prob", "seen"}, "room2")
    assert basic["seen"] >= 90
    lost = get("location/default/lost")["analysis"]
    assert (lost["is_unknown"], lost["guesses"]) == (True, [{"location": "?", "probability": 1}])
    everyone = get("locations/default")["locations"]
    assert [one["prediction"]["location"] for one in everyone] == ["room2", "?", "room1"]
    assert everyone[0]["sensors"]["s"]["wifi"] == wifi(2)
    recent = get("by_location/default?history=1")["locations"]
    assert {room["location"]: room["total"] for room in recent} == {"?": 1, "room1": 1}
    assert get("location/default/nobody")["success"] is False
    classified = client.post(f"{url}/classify", json=android(3, d="tablet")).json()
    assert classified["analysis"]["guesses"][0]["location"] == "room3"
    assert client.get(f"{url}/ping").text == "pong"
    assert retried["t"] < int(client.get(f"{url}/now").text) <= now_ms()


@sqlite_only
def test_the_older_bodies_learn_and_track(client, db):
    url, routers = base(db), [{"mac": mac, "rssi": level} for mac, level in wifi(0).items()]
    body = {"group": "default", "username": "Old", "wifi-fingerprint": routers, "timestamp": 0}
    assert client.post(f"{url}/learn", json=body | {"location": "Hall"}).json() == INSERTED
    assert client.post(f"{url}/track", json=body | {"location": "attic"}).json() == INSERTED
    assert [(rp["name"], rp["scans"]) for rp in client.get("/rps").json()["rps"]] == [("hall", 1)]
    assert len(history(client, "old")) == 2


@sqlite_only
def test_refusals_take_find3s_shape(client, db):
    url, phone, operator = base(db), base(db, "phone"), base(db, "operator")
    for route, body, status, cause in [
        (f"{url}/data", android(0, s={"wifi": {}}), 200, "no sensor data"),
        (f"{url}/data", android(0, d=" "), 200, "device"),
        (f"{url}/data", android(0, t=-1), 200, "t: "),
        (f"{url}/data", android(0, "hall", s={"wifi": {"x": "y"}}), 200, "usable reading"),
        (f"{url}/data", [], 200, "body"),
        (f"{url}/passive", android(0), 200, "report themselves"),
        (f"{url}/data", android(0, f="neighbours"), 403, "the family is the site"),
        (f"{phone}/data", android(0, "hall"), 403, "may not add to the survey"),
        (f"{operator}/data", android(0), 403, "may not post scans"),
        (f"{url}/api/v1/calibrate/default", None, 403, "may not administer"),
        (f"{url}/api/v1/by_location/default?history=x", None, 200, "history"),
        (f"{url}/view/location/default/pixel", None, 404, "console"),
        (f"{url}//data", android(0), 404, "not with a slash"),
        ("/find3/wrong/data", android(0), 401, "unknown"),
    ]:
        answer = client.request("GET" if body is None else "POST", route, json=body)
        assert (answer.status_code, answer.json()["success"]) == (status, False), route
        assert cause in answer.json()["message"]

    sites.ensure(db, "annexe")
    for outsider in phone, base(db, site="annexe"):
        for route in (
            "devices/{}",
            "locations/{}",
            "by_location/{}",
            "location/{}/a",
            "location_basic/{}/a",
        ):
            assert client.get(f"{outsider}/api/v1/{route.format('default')}").status_code == 403
        with pytest.raises(WebSocketDisconnect):
            client.websocket_connect(f"{outsider}/ws?family=default&device=all").__enter__()


@sqlite_only
def test_only_a_live_key_of_the_whole_server_begins_a_family(client, db):
    url = base(db, "admin", None)
    assert client.post(f"{url}/data", json=android(0, "hall", f="Flat")).json() == INSERTED
    keys.revoke(db, keys.every(db, None)[-1].id, None)
    assert client.post(f"{url}/data", json=android(0, f="villa")).status_code == 401
    assert [site.name for site in sites.every(db)] == ["default", "flat"]


@sqlite_only
def test_a_socket_for_all_devices_ends_with_its_key(client, db, model_id):
    url = base(db)
    with client.websocket_connect(f"{url}/ws?family=default&device=all") as pushes:
        for scan in android(0), command_line(3):
            client.post(f"{url}/data", json=scan)
        locations = {}
        while len(locations) < 2:
            push = pushes.receive_json()
            locations[push["sensors"]["d"]] = push["guesses"][0]["location"]
        assert locations == {"pixel": "rp0", "laptop": "rp3"}
        keys.revoke(db, keys.every(db, "default")[-1].id, None)
        while (message := pushes.receive())["type"] != "websocket.close":
            pass
        assert message["reason"] == "invalid_key"


def test_find3s_dump_is_imported(fingerpost):
    rooms = ["hall", "living room"] * 2
    lines = [command_line(n, t=1439596533831 + n, l=room) for n, room in enumerate(rooms)]
    lines[0]["s"]["bluetooth"] = {"d4:ca:6e:00:00:01": -80}
    dump = Path("default.learn.1439596533834.jsons")
    dump.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines))
    fingerpost("import", dump)
    scans = list(map(json.loads, fingerpost("export", "--format", "jsonl").stdout.splitlines()))
    assert [scan["rp"] for scan in scans] == rooms
    assert (scans[0]["time"], scans[0]["device"]) == ("2015-08-14T23:55:33.831Z", "laptop")
    assert scans[0]["readings"] == corridor.readings(0)


def test_the_servers_admin_finds_a_site_named_with_capitals(client, db):
    install(db, corridor.model(), "Home")
    url = base(db, "admin", None)
    assert client.post(f"{url}/data", json=android(2, f="home")).json() == INSERTED
    assert client.get(f"{url}/api/v1/location_basic/home/pixel").json()["data"]["loc"] == "rp2"
    assert [site.name.lower() for site in sites.every(db)].count("home") == 1
