"""A simulated walker surveys a floor, and a throttled phone is then followed every second."""

import time

import numpy as np
import pytest

from fingerpost.demo.building import on_ring
from fingerpost.demo.motion import Sensors, Surroundings
from fingerpost.demo.movement import Carry
from fingerpost.demo.radio import Radio
from fingerpost.demo.route import Route
from tests.android.phone import SWEEP_MS, Phone

CORNERS = [on_ring(distance_m) for distance_m in (0, 40, 60, 100, 120)]
SURVEY_LAPS = [CORNERS, CORNERS[::-1]] * 2
SPEED_M_S = 1.25  # Reaches each corner on a whole second.
SURROUNDINGS = Surroundings(bearing_deg=70)  # Which the server has to learn.
SWEEP_S, THROTTLED_S = SWEEP_MS // 1000, 31
LIVE_S = 4


def lap(corners):
    return Route.at(*corners[0]).walk(*corners[1:], speed_m_s=SPEED_M_S)


def set_off(phone, radio, sensors, sweep_every_s):
    """Gives the phone all that it will hear and sense on the sensors' route."""
    route = sensors.route
    middles_s = np.arange(SWEEP_S / 2, route.seconds + SWEEP_S, sweep_every_s)
    headings = np.radians(route.headings_deg()[route.leg(middles_s)])
    phone.hear(
        radio.scans(point[:2], np.array([np.sin(heading), np.cos(heading)]), day=0)[0]
        for point, heading in zip(route.position(middles_s), headings, strict=True)
    )
    phone.sense(sensors.seconds())


def pair(phone, server, role):
    server.connect()
    phone("perform", "OPEN_LINK", server.invite(role)["Link"])
    phone("type", "Pair", role)


def upload(phone, server):
    server.connect()
    assert phone("perform", "RETRY_NOW")["queue"] == "Queue: empty"


def survey(phone, radio):
    phone("perform", "WALK_MODE")
    for seed, corners in enumerate(SURVEY_LAPS):
        route = lap(corners)
        set_off(phone, radio, Sensors(route, SURROUNDINGS, rate_hz=50, seed=seed), SWEEP_S)
        phone("tap", *corners[0])
        for corner, leg_s in zip(corners[1:], np.diff(route.times_s), strict=True):
            phone("wait", round(leg_s * 1000))
            phone("tap", *corner)
        phone("perform", "STOP_CAPTURE")
        phone("wait", 60_000)


@pytest.mark.usefixtures("plan_px")
def test_a_walked_survey_lets_motion_carry_a_throttled_phone(classpath, tmp_path, server, relay):
    # The phones' clocks run ahead of the server's, so they walk offline and then send true ages.
    radio, route = Radio(), lap(CORNERS)
    with Phone(classpath, tmp_path / "surveyor") as phone:
        pair(phone, server, "surveyor")
        relay.unplug()
        survey(phone, radio)
        upload(phone, server)
    labels = [(scan["x"], scan["y"]) for scan in server.get("/survey", limit=1000)["scans"]]
    seconds = np.arange(1, route.seconds + 1)
    walked = np.vstack([lap(corners).position(seconds)[:, :2] for corners in SURVEY_LAPS])
    np.testing.assert_allclose(labels, walked, atol=0.051)
    server.train()

    with Phone(classpath, tmp_path / "phone") as phone:
        pair(phone, server, "phone")
        relay.unplug()
        phone("throttle")
        set_off(phone, radio, Sensors(route, SURROUNDINGS, Carry.TILTED, seed=9), THROTTLED_S)
        phone("perform", "START_TRACKING")
        phone("wait", 1000 * (route.seconds - LIVE_S))
        upload(phone, server)
        for _ in range(LIVE_S):
            time.sleep(1)
            screen = phone("wait", 1000)
    assert screen["warnings"] == []

    fixes = server.get("/history", device="phone", limit=1000)["fixes"]
    assert [int(fix["id"].rpartition("-")[2]) for fix in fixes] == seconds.tolist()
    # The first sweep goes out in the second after it ends.
    waiting, followed = fixes[:SWEEP_S], fixes[SWEEP_S:]
    assert {fix["status"] for fix in waiting} == {"unknown"}
    assert {fix["status"] for fix in followed} == {"ok"}
    assert all("motion" in fix["sources"] for fix in followed[1:])
    truth = route.position(seconds[SWEEP_S:])[:, :2]
    errors_m = np.hypot(*(truth - [(fix["x"], fix["y"]) for fix in followed]).T)
    # On Wi-Fi alone even exact fixes, each shown until the next, would be 19 m out on average.
    assert errors_m.mean() < 4, errors_m.round(1)

    dot = screen["dot"]
    assert (dot["x"], dot["y"]) == (fixes[-1]["x"], fixes[-1]["y"])
    assert abs(dot["heading"] - route.headings_deg()[-1]) < 30
    assert "motion" in dot["detail"]
