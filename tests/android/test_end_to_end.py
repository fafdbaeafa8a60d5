"""From an empty server to a moving dot, on a simulated phone without motion sensors."""

from collections import Counter

import numpy as np
from PIL import Image

from fingerpost.demo.building import on_ring
from fingerpost.demo.radio import DIRECTIONS, Radio
from tests.android.phone import OLD_TLS, SWEEP_MS, Phone

POINTS = [on_ring(distance_m) for distance_m in range(0, 120, 8)]
PER_DIRECTION, BATCH = 5, 100
STANDING_SCANS = len(POINTS) * len(DIRECTIONS) * PER_DIRECTION
DEVICE = "surveyor"


def hear(phone, radio, points):
    """One sweep at each point, facing each way in turn."""
    facings = np.array(list(DIRECTIONS.values()))
    phone.hear(radio.scans(at, facings[n % 4], day=0)[0] for n, at in enumerate(points))


def capture(phone, radio, standing_at, tapped):
    phone("wait", SWEEP_MS)
    hear(phone, radio, [standing_at] * 30)
    phone("tap", *tapped)
    return phone("capture")


def survey(phone, radio):
    phone("perform", "SET_QUOTA", str(PER_DIRECTION))
    for point in POINTS:
        capture(phone, radio, point, point)
    capture(phone, radio, POINTS[0], tapped=(20, 20))
    phone("perform", "ASK_UNDO")
    assert phone("answer", "Remove")["survey"] == "15 of 15 points done"

    # 12 m at 1 m/s, and two scans beyond the last waypoint, which go out as tracking scans.
    phone("wait", SWEEP_MS)
    hear(phone, radio, [on_ring(1.5 + 3 * n) for n in range(6)])
    phone("perform", "WALK_MODE")
    phone("tap", *on_ring(0))
    phone("wait", 4 * SWEEP_MS)
    phone("tap", *on_ring(12))
    phone("wait", 2 * SWEEP_MS)
    return phone("perform", "STOP_CAPTURE")


def surveyed(server):
    return server.get("/survey", limit=1000)["scans"]


def crash_three_times(phone, server, relay):
    taken = len(phone.queued_ids())
    for moment, victim, batches_spared, stored, queued in [
        ("upload", server, 0, 0, taken),
        ("answer", server, 0, BATCH, taken),
        ("answer", phone, 1, 2 * BATCH, taken - BATCH),
    ]:
        phone.kill()
        relay.strike(moment, victim.kill, batches_spared)
        server.connect()
        phone.start()
        assert relay.struck.wait(60)
        if victim is server:
            server.start()
        assert (len(surveyed(server)), len(phone.queued_ids())) == (stored, queued)


def test_survey_train_and_track(classpath, tmp_path, server, relay, plan_px):
    radio = Radio()
    with Phone(classpath, tmp_path / "phone", OLD_TLS) as phone:
        phone("perform", "OPEN_LINK", server.invite("surveyor")["Link"])
        with Image.open(phone("type", "Pair", DEVICE)["picture"]) as picture:
            assert picture.size == plan_px

        relay.unplug()
        assert survey(phone, radio)["queue"] == f"Queue: 2 tracking, {STANDING_SCANS + 4} survey"
        taken = sorted(phone.queued_ids())

        crash_three_times(phone, server, relay)
        server.connect()
        phone.start()
        screen = phone("drain")
        assert (screen["survey"], screen["warnings"]) == ("15 of 15 points done", [])

        logged = server.get("/history", device=DEVICE, limit=1000)["fixes"]
        assert sorted(fix["id"] for fix in logged) == taken
        scans = surveyed(server)
        assert len({scan["scan_id"] for scan in scans}) == len(scans) == STANDING_SCANS + 4
        # A walked scan is placed at its last reading, just before its sweep ends.
        places = [(round(scan["x"]), scan["y"], scan.get("direction")) for scan in scans]
        assert Counter(places) == {
            **{(*point, facing): PER_DIRECTION for point in POINTS for facing in DIRECTIONS},
            **{(*on_ring(3 * n), None): 1 for n in range(1, 5)},
        }

        phone("perform", "STAND_MODE")
        assert capture(phone, radio, POINTS[0], tapped=(20, 20))["survey"] == "16 of 16 points done"
        assert len(surveyed(server)) > len(scans)
        phone("perform", "ASK_UNDO")
        assert phone("answer", "Remove")["survey"] == "15 of 15 points done"
        assert surveyed(server) == scans

        server.train()
        route = [on_ring(distance_m) for distance_m in range(0, 120, 3)]
        hear(phone, radio, route)
        phone("perform", "START_TRACKING")
        errors_m = []
        for point in route:
            dot = phone("wait", SWEEP_MS).get("dot")
            errors_m.append(np.hypot(*(point - (dot["x"], dot["y"]))) if dot else np.inf)
        # The points are 8 m apart, and a dot that stood still would be some 20 m out.
        assert np.median(errors_m) < 6, errors_m
