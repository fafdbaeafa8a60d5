import json
import re
import threading

import pytest
from click.testing import CliRunner
from fastapi.testclient import TestClient

from fingerpost.api.app import create_app
from fingerpost.cli.main import main
from fingerpost.clock import now_ms
from fingerpost.demo.server import running_server
from fingerpost.service.integrations import crew
from fingerpost.service.integrations.mqtt import connection, publisher, settings
from fingerpost.service.integrations.mqtt.address import same_topics
from fingerpost.service.integrations.mqtt.board import Board
from fingerpost.service.integrations.mqtt.topics import Subject, Topics
from fingerpost.service.locating import privacy
from fingerpost.site.fix import Fix
from fingerpost.store import leases
from fingerpost.store.brokers import Settings
from tests.integrations.peers import PASSWORD, USERNAME
from tests.integrations.walking import IN, OUT, Phone, add_zone, events, sqlite_only
from tests.support import corridor
from tests.support.api import install, new_key, post, refusal
from tests.support.corridor import scan
from tests.support.waiting import eventually

ROOT = "fingerpost/default"
# What Home Assistant accepts as a discovery topic.
DISCOVERY = re.compile(r"homeassistant/sensor/[a-zA-Z0-9_-]+/config")


@pytest.fixture(autouse=True)
def _frequent_reviews(monkeypatch):
    monkeypatch.setattr(publisher, "REVIEW_S", 0.1)


def broker(client):
    return client.get("/mqtt").json()["broker"]


def connect(client, chosen):
    assert client.put("/mqtt", json=chosen).is_success
    eventually(lambda: broker(client)["connected"])


def test_no_event_is_lost_to_a_broker_restart_and_one_replica_publishes(
    client, db, model_id, mosquitto
):
    mosquitto.start(persistent=True)
    heard, phone = mosquitto.listen(), Phone(client)
    add_zone(client)
    with TestClient(create_app(db.url)):
        connect(client, mosquitto.settings)
        *_, fix = phone.walk(IN)
        heard.wait_for(f"{ROOT}/devices/pixel/room", "west")
        heard.wait_for(f"{ROOT}/zones/west/occupancy", "1")
        assert list(map(json.loads, heard.on(f"{ROOT}/devices/pixel/fix"))) == [fix]
        assert len(heard.on(f"{ROOT}/zones/west/event")) == 1
        assert mosquitto.log().count(" as fingerpost") == 1

        mosquitto.stop()
        phone.walk(OUT + IN + OUT)
        recorded = events(client, db)
        eventually(lambda: broker(client)["problem"] == "connection refused")
        mosquitto.start(persistent=True)
        heard.wait_for(f"{ROOT}/devices/pixel/room", "elsewhere")
        published = {e["id"]: e for e in map(json.loads, heard.on(f"{ROOT}/zones/west/event"))}
        assert list(published.values()) == recorded
        assert len(recorded) == 4


@sqlite_only
def test_home_assistant_finds_each_device_with_its_room_until_it_is_erased(db, model_id, mosquitto):
    mosquitto.start()
    heard, admin, awkward = mosquitto.listen(), new_key(db, "admin"), "Zoë's +/# {{phone}}"
    with TestClient(create_app(db.url), headers=admin) as client:
        connect(client, mosquitto.settings)
        post(client, scan(2), device=awkward)
        post(client, scan(1))
        heard.wait_for(f"{ROOT}/devices/pixel/room", "rp1")
        mosquitto.stop()
        heard.clear()
        mosquitto.start()  # It has forgotten everything.
        heard.wait_for(f"{ROOT}/devices/pixel/availability", "online")

        def rooms():
            retained = mosquitto.retained()
            sensors = [json.loads(v) for topic, v in retained.items() if DISCOVERY.fullmatch(topic)]
            assert {retained[sensor["availability_topic"]] for sensor in sensors} == {"online"}
            return {s["device"]["name"]: retained.get(s["state_topic"]) for s in sensors}

        eventually(lambda: rooms() == {awkward: "rp2", "pixel": "rp1"})
    heard.wait_for(f"{ROOT}/status", "offline")

    privacy.erase_device(db, "default", "pixel")
    with TestClient(create_app(db.url), headers=admin) as client:
        heard.wait_for(f"{ROOT}/devices/pixel/availability", "")
        assert rooms() == {awkward: "rp2"}
        client.delete("/mqtt")
        heard.wait_for(f"{ROOT}/status", "")
    assert mosquitto.retained() == {}


@sqlite_only
def test_a_broker_given_up_while_no_server_runs_is_cleared(
    db, model_id, mosquitto, fingerpost, caplog
):
    def leave_a_room(prefix):
        with TestClient(create_app(db.url), headers=new_key(db, "admin")) as client:
            post(client, scan(1))
            heard.wait_for(f"{prefix}/default/devices/pixel/room", "rp1")
        eventually(lambda: not settings.status(db, "default").connected)

    mosquitto.start()
    heard = mosquitto.listen()
    settings.save(db, "default", Settings(**mosquitto.settings))
    leave_a_room("fingerpost")
    settings.save(db, "default", Settings(**mosquitto.settings, prefix="moved"))
    assert mosquitto.retained() == {}
    leave_a_room("moved")
    fingerpost("mqtt", "remove")
    assert mosquitto.retained() == {}

    settings.save(db, "default", Settings(**mosquitto.settings | {"password": "wrong"}))
    fingerpost("mqtt", "remove")
    assert f"may still retain rooms under {ROOT}/: it refused" in caplog.text
    assert settings.status(db, "default") is None


def test_another_port_is_another_broker_unless_tls_comes_with_it():
    old = Settings("mqtt://hub")
    urls = "mqtt://hub:1883", "mqtts://hub", "mqtt://hub:1884", "mqtt://attic"
    assert [same_topics(old, Settings(url)) for url in urls] == [True, True, False, False]


@sqlite_only
def test_the_lease_is_kept_through_a_long_first_round(client, model_id, mosquitto, monkeypatch):
    def stall_at_the_last_device(topics, subject, state):
        if subject.name == "c":
            finishing.wait(60)
        return payloads(topics, subject, state)

    payloads, finishing = Topics.state, threading.Event()
    monkeypatch.setattr(Topics, "state", stall_at_the_last_device)
    monkeypatch.setattr(connection, "_WINDOW", 4)
    monkeypatch.setattr(publisher, "REVIEW_S", 0)
    mosquitto.start()
    for device in "abc":
        post(client, scan(1), device=device)
    client.put("/mqtt", json=mosquitto.settings)
    try:
        eventually(lambda: broker(client)["connected"], seconds=30)  # Only a renewal says so.
    finally:
        finishing.set()


@sqlite_only
def test_a_killed_server_goes_offline_and_another_takes_over(db, home, mosquitto, monkeypatch):
    mosquitto.start()
    heard = mosquitto.listen()
    settings.save(db, "default", Settings(**mosquitto.settings))
    with running_server(home) as server:
        heard.wait_for(f"{ROOT}/status", "online")
        server.process.kill()
    heard.wait_for(f"{ROOT}/status", "offline")
    for module in crew, leases:
        monkeypatch.setattr(module, "now_ms", lambda: now_ms() + leases.LEASE_MS)
    with TestClient(create_app(db.url)):
        heard.wait_for(f"{ROOT}/status", "online")


@sqlite_only
def test_tls_and_credentials_are_checked_and_never_shown(client, mosquitto, fingerpost, caplog):
    mosquitto.start()
    secure = mosquitto.settings | {"url": f"mqtts://127.0.0.1:{mosquitto.tls_port}"}
    for chosen, cause in [
        (mosquitto.settings | {"password": "wrong horse"}, "refused the connection: not auth"),
        (secure, "its certificate is not trusted"),
    ]:
        client.put("/mqtt", json=chosen)
        eventually(lambda: cause in broker(client)["problem"])  # noqa: B023
    options = ["--username", USERNAME, "--ca", str(mosquitto.certificate)]
    typed = CliRunner().invoke(main, ["mqtt", "set", secure["url"], *options], f"{PASSWORD}\n")
    assert typed.exit_code == 0
    eventually(lambda: fingerpost("mqtt", "status").stdout == f"{secure['url']}: connected\n")
    assert mosquitto.retained() == {f"{ROOT}/status": "online"}
    assert "horse" not in client.get("/mqtt").text + caplog.text + typed.output


@sqlite_only
def test_bad_settings_are_refused(client):
    for changes, field in [
        ({"url": "localhost"}, "url"),
        ({"url": "mqtt://me:horse@localhost"}, "url"),
        ({"url": "mqtt://localhost:99999"}, "url"),
        ({"prefix": "home/#"}, "prefix"),
        ({"password": "horse"}, "username"),
        ({"url": "mqtt://localhost", "ca_certificate": "x"}, "url"),
        ({"ca_certificate": "not PEM"}, "ca_certificate"),
    ]:
        answer = client.put("/mqtt", json={"url": "mqtts://localhost"} | changes)
        assert refusal(answer) == (422, field)
        assert "horse" not in answer.text
    assert broker(client) is None


def test_a_device_that_is_not_located_for_five_minutes_is_not_home():
    board, pixel, heard_ms = Board(site_id=1), Subject("devices", "pixel"), now_ms()
    board.note(Fix(None, "pixel", 0, "ok", rp="kitchen"), heard_ms)
    board.note(Fix(None, "pixel", 0, "unknown"), heard_ms + 200_000)
    assert board.states(heard_ms + 299_000) == {pixel: "kitchen"}
    assert board.states(heard_ms + 301_000) == {pixel: "not_home"}


@sqlite_only
def test_a_site_removed_while_no_server_runs_leaves_no_room_behind(db, mosquitto, fingerpost):
    mosquitto.start()
    heard = mosquitto.listen()
    install(db, corridor.model(), "annexe")
    settings.save(db, "annexe", Settings(**mosquitto.settings))
    with TestClient(create_app(db.url), headers=new_key(db, "admin")) as client:
        post(client, scan(1), params={"site": "annexe"})
        heard.wait_for("fingerpost/annexe/devices/pixel/room", "rp1")
    eventually(lambda: not settings.status(db, "annexe").connected)
    fingerpost("sites", "remove", "annexe")
    assert mosquitto.retained() == {}
