from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from fingerpost.clock import now_ms
from fingerpost.service import sites
from fingerpost.service.locating import privacy, zone_follower, zones
from fingerpost.store import backup, webhooks
from fingerpost.store.database import Database
from fingerpost.store.events import Selection
from tests.integrations.walking import IN, OUT, WEST, Phone, add_zone, events, kinds, sqlite_only
from tests.support.api import new_key, post, refusal
from tests.support.corridor import scan
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("model_id")


def occupants(client, zone):
    return [found["device"] for found in client.get(f"/zones/{zone}/occupants").json()["occupants"]]


def test_visits_give_events_occupants_and_usage(client, db):
    zone, by_rps = add_zone(client), add_zone(client, {"name": "east", "rps": ["rp3"]})
    pixel, galaxy = Phone(client), Phone(client, "galaxy")
    galaxy.start_ms = pixel.start_ms
    pixel.walk(OUT + IN)
    assert kinds(events(client, db, zone="west")) == ["enter"]
    assert (occupants(client, zone), occupants(client, by_rps)) == (["pixel"], [])
    pixel.walk(OUT)
    galaxy.walk(IN + IN + OUT + IN)

    entry, leaving = events(client, db, zone="west", device="pixel")
    assert (entry["time"], leaving["time"], leaving["dwell_s"]) == (
        pixel.time(3),
        pixel.time(6),
        60,
    )
    listed = client.get("/zones").json()["zones"]
    assert [(z["name"], z["floor"], z["rps"], z["occupancy"]) for z in listed] == [
        ("east", "1", ["rp3"], 1),
        ("west", "1", None, 1),
    ]
    period = {"since": pixel.time(1), "until": pixel.time(5), "step_s": 40}
    usage = client.get(f"/zones/{zone}/usage", params=period).json()
    assert [(step["mean"], step["peak"]) for step in usage["occupancy"]] == [(1, 1), (2, 2)]
    assert [(d["device"], d["dwell_s"]) for d in usage["devices"]] == [
        ("galaxy", 80),
        ("pixel", 40),
    ]
    assert client.get(f"/zones/{zone}/usage").json()["visits"] == 3

    page = client.get("/events", params={"limit": 3}).json()
    rest = client.get("/events", params={"cursor": page["next"]}).json()
    assert page["events"] + rest["events"] == events(client, db)[::-1]


def test_silence_and_unknown_places_end_a_visit_but_a_slow_clock_does_not(client, db):
    zone, phone = add_zone(client), Phone(client)
    phone.walk(IN)
    assert kinds(events(client, db, later_s=250)) == ["enter"]
    post(client, {"readings": [{"bssid": "00:11:22:33:44:55", "rssi": -50}]})
    _, leaving = events(client, db, later_s=301)
    assert (leaving["reason"], leaving["time"]) == ("away", phone.time(2))
    assert occupants(client, zone) == []


@sqlite_only
def test_phones_get_a_minute_to_call_after_any_outage(db, monkeypatch):
    step, start_ms, timing_out = zone_follower.chore(db).step, now_ms(), []
    monkeypatch.setattr(zone_follower, "follow", lambda *_, time_out: timing_out.append(time_out))
    for time_s in 0, 30, 60, 90, 900, 930, 960:
        monkeypatch.setattr(zone_follower, "now_ms", lambda s=time_s: start_ms + 1000 * s)
        step()
    assert timing_out == [False, False, True, True, False, False, True]


@sqlite_only
def test_late_scans_move_nobody(client, db):
    add_zone(client)
    post(client, scan(3))
    events(client, db)
    Phone(client).walk(IN)
    assert events(client, db) == []


def test_each_event_is_recorded_once_by_followers_that_race_and_fail(client, db, monkeypatch):
    add_zone(client)
    monkeypatch.setattr(zone_follower, "_ROWS_AT_ONCE", 7)
    queue, calls = webhooks.queue_events, iter(range(10**6))

    def fail_at_times(*arguments):
        if next(calls) % 3 == 0:
            raise ZeroDivisionError
        queue(*arguments)

    def replica(_):
        with closing(Database(db.url)) as own:
            while True:
                try:
                    if not zone_follower.follow(own, now_ms()):
                        return
                except ZeroDivisionError:
                    pass

    monkeypatch.setattr(webhooks, "queue_events", fail_at_times)
    for name in "abc":
        Phone(client, name).walk((IN + OUT) * 5)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(replica, range(4)))
    monkeypatch.undo()
    for name in "abc":
        assert kinds(events(client, db, device=name)) == ["enter", "exit"] * 5


def test_redrawing_deleting_erasing_and_retention(client, db):
    zone, other = add_zone(client), add_zone(client, name="other")
    pixel, galaxy = Phone(client), Phone(client, "galaxy")
    pixel.walk(IN), galaxy.walk(IN + OUT + IN)
    assert len(events(client, db)) == 8
    client.delete(f"/zones/{other}")
    client.delete("/devices", params={"device": "pixel"})
    galaxy.walk(IN)
    assert kinds(events(client, db)) == ["enter", "exit", "enter"]
    cutoff_ms = now_ms() + 1
    eventually(lambda: now_ms() > cutoff_ms)
    client.post("/scans", json={"device": "galaxy", "scans": [{"readings": []}]})  # It lives on.
    privacy.expire(db, cutoff_ms)
    assert (kinds(events(client, db)), occupants(client, zone)) == (["enter"], ["galaxy"])

    assert client.put(f"/zones/{zone}", json=WEST | {"name": "hall", "away_s": 30}).is_success
    assert [(e["zone"], e["reason"]) for e in events(client, db, later_s=31)][1:] == [
        ("hall", "away")
    ]
    client.delete(f"/zones/{zone}")
    assert zones.history(db, "default", None, None, Selection(), 10) == []


def test_a_restore_neither_repeats_nor_loses_events(client, db, tmp_path, home):
    add_zone(client)
    home.mkdir(exist_ok=True)
    phone = Phone(client)
    phone.walk(IN)
    kept = events(client, db)
    backup.back_up(db, tmp_path / "backup", None)
    phone.walk(OUT + IN)
    *_, undone = events(client, db)
    backup.restore(db, tmp_path / "backup", replace=True)
    assert events(client, db) == kept
    phone.walk(OUT)
    assert kinds(events(client, db, cursor=undone["id"])) == ["exit"]


@sqlite_only
def test_newest_fixes_are_filtered_by_zone(client, monkeypatch):
    monkeypatch.setattr(zones, "_DEVICES_AT_ONCE", 2)
    add_zone(client)
    for device, rp in zip("abcdef", [0, 3, 3, 3, 1, 0], strict=True):
        post(client, scan(rp), device=device)
    page = client.get("/locate?zone=west&limit=2").json()
    rest = client.get(f"/locate?zone=west&cursor={page['next']}").json()
    assert [[fix["device"] for fix in p["fixes"]] for p in (page, rest)] == [["a", "e"], ["f"]]
    assert refusal(client.get("/locate?zone=east")) == (404, "zone")


@sqlite_only
def test_bad_zones_are_refused_and_other_sites_see_none(client, db):
    zone = add_zone(client)
    for changes, expected in [
        ({"name": "west"}, (409, "name")),
        ({"floor": "9"}, (422, "floor")),
        ({"rps": ["rp0"]}, (422, "polygon")),
        ({"polygon": None, "rps": ["nowhere"]}, (422, "rps")),
        ({"polygon": [[0, 0], [1, 1]]}, (422, "polygon")),
        ({"away_s": 0}, (422, "away_s")),
        ({"hold_s": "NaN"}, (422, "hold_s")),
    ]:
        assert refusal(client.post("/zones", json=WEST | {"name": "new"} | changes)) == expected
    assert refusal(client.get(f"/zones/{zone}/usage?step_s=1")) == (422, "step_s")
    assert refusal(client.get(f"/zones/{zone}/usage?since=9999-01-01")) == (422, "since")
    assert refusal(client.get(f"/zones/{zone}/usage?until=0001-01-01")) == (422, "since")

    sites.ensure(db, "annexe")
    stranger = new_key(db, "admin", "annexe")
    for method, path in ("GET", "/occupants"), ("GET", "/usage"), ("PUT", ""), ("DELETE", ""):
        address = f"/zones/{zone}{path}?site=annexe"
        assert client.request(method, address, json=WEST, headers=stranger).status_code == 404


@sqlite_only
def test_the_commands(client, db, fingerpost):
    fingerpost("zones", "add", "west", "--rp", "rp3", "--away", 900)
    fingerpost("zones", "add", "west", "--replace", "--polygon", "-3,-3 2.5, -3; 2.5,3 -3,3")
    assert (
        "decimal points" in fingerpost("zones", "add", "x", "--polygon", "1,5,2", status=2).stderr
    )
    Phone(client).walk(IN + OUT)
    events(client, db)
    assert "33.0 m² 5 s 900 s" in " ".join(fingerpost("zones", "list").stdout.split())
    last = fingerpost("zones", "events").stdout.splitlines()[-1]
    assert last.split()[1:] == ["pixel", "exit", "west", "moved", "60", "s"]
    fingerpost("zones", "remove", "west")
    assert client.get("/zones").json() == {"zones": []}
