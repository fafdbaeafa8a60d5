import json
import re
from itertools import groupby

import httpx
import numpy as np
import pytest

from fingerpost.demo.building import PLACES, walls_between
from fingerpost.demo.phones import Phone
from fingerpost.demo.radio import FREQUENCIES_MHZ, Radio
from fingerpost.demo.route import Route
from fingerpost.demo.walks import survey_walks, sweep
from fingerpost.radio.readings import make_readings
from fingerpost.radio.survey import survey_of
from fingerpost.site.layout import Layout

NOW_MS = 1_800_000_000_000


def test_the_simulated_survey_has_the_papers_shape():
    survey = survey_of(Radio().survey(NOW_MS, per_direction=1))
    assert (len(survey.places), Layout(PLACES).spacing_m()) == (74, 2)
    assert len({(scan.label.session, scan.label.direction) for scan in survey.scans}) == 7 * 4


def test_corridors_are_open_and_rooms_are_walled():
    others = np.array([(46.0, 6.0), (8.0, 10.0), (15.0, 10.0)])
    assert walls_between(np.array([8.0, 6.0]), others).tolist() == [0, 1, 2]


def test_survey_walks_are_labelled_each_second_and_hear_wifi_every_two_or_three():
    scans = survey_walks(Radio(), NOW_MS, walks=3)
    walks = [list(walk) for _, walk in groupby(scans, lambda scan: scan.label.session)]
    assert (len(walks), scans[-1].time_ms < NOW_MS) == (3, True)
    for walk in walks:
        assert set(np.diff([scan.time_ms for scan in walk])) == {1000}
        assert set(np.diff([scan.time_ms for scan in walk if len(scan.readings)])) == {2000, 3000}
        assert all(len(scan.motion.accelerometer) == 25 for scan in walk)
        points = np.array([(scan.label.x, scan.label.y) for scan in walk])
        assert 0.95 <= np.median(np.hypot(*np.diff(points, axis=0).T)) <= 1.2


def test_a_reading_is_heard_where_the_phone_was_at_its_age():
    class Probe:
        """An AP on each channel, whose level is minus the x where it was heard."""

        def scans(self, point, facing, day):
            return [make_readings((mhz, -point[0], mhz, 0) for mhz in FREQUENCIES_MHZ)]

    readings = sweep(Probe(), Route.at(0, 0).walk((40, 0), speed_m_s=2), 10, day=1)
    assert len(set(readings["age_ms"])) == 3
    assert -readings["rssi"] == pytest.approx(2 * (10 - readings["age_ms"] / 1000))


@pytest.mark.parametrize(("speed_m_s", "end"), [(1, (46, 18)), (-1, (6, 18))])
def test_a_throttled_phone_sends_motion_each_second_and_wifi_seldom(speed_m_s, end):
    posted = []

    def server(request):
        posted.extend(json.loads(request.content)["scans"])
        return httpx.Response(200, json={"fixes": [{}]})

    phone, radio = Phone("phone", "key", 20, speed_m_s, wifi_every_s=30), Radio()
    with httpx.Client(base_url="http://mock", transport=httpx.MockTransport(server)) as client:
        for walked_s in range(32):
            step = phone.report(client, radio, walked_s, NOW_MS + 1000 * walked_s)
    assert (step.true_x, step.true_y) == pytest.approx(end)
    assert [second for second, scan in enumerate(posted) if scan["readings"]] == [0, 30]
    assert all(len(scan["motion"]["gyroscope"]) == 25 for scan in posted)


def test_the_demo_locates_its_phones_and_leaves_the_users_data_alone(fingerpost, home, monkeypatch):
    monkeypatch.setenv("FINGERPOST_DATABASE_URL", f"sqlite:///{home}/real.db")
    output = fingerpost("demo", "--seconds", 3, "--steps", 200).output
    assert re.search(r"http://127.0.0.1:\d+/#/live\?code=\w+", output)
    assert not re.search(r"[0-9a-f]{40}", output)  # A key.
    assert "simulated-throttled scans Wi-Fi only once in 30 s" in output
    assert float(re.search(r"over 15 simulated scans: (\S+) m", output)[1]) < 8
    assert not home.exists()
