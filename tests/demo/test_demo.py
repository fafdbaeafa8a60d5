import re

import numpy as np

from fingerpost.demo.building import PLACES, walls_between
from fingerpost.demo.radio import Radio
from fingerpost.radio.survey import survey_of
from fingerpost.site.layout import Layout


def test_the_simulated_survey_has_the_papers_shape():
    survey = survey_of(Radio().survey(1_800_000_000_000, per_direction=1))
    assert (len(survey.places), Layout(PLACES).spacing_m()) == (74, 2)
    assert len({(scan.label.session, scan.label.direction) for scan in survey.scans}) == 7 * 4


def test_corridors_are_open_and_rooms_are_walled():
    others = np.array([(46.0, 6.0), (8.0, 10.0), (15.0, 10.0)])
    assert walls_between(np.array([8.0, 6.0]), others).tolist() == [0, 1, 2]


def test_the_demo_locates_its_phones_and_leaves_the_users_data_alone(fingerpost, home, monkeypatch):
    monkeypatch.setenv("FINGERPOST_DATABASE_URL", f"sqlite:///{home}/real.db")
    output = fingerpost("demo", "--seconds", 3, "--steps", 200).output
    assert re.search(r"http://127.0.0.1:\d+/#/live\?code=\w+", output)
    assert not re.search(r"[0-9a-f]{40}", output)  # A key.
    assert float(re.search(r"over 10 simulated scans: (\S+) m", output)[1]) < 8
    assert not home.exists()
