"""Walkers followed by servers, on a simulated building."""

import numpy as np
import pytest
from fastapi.testclient import TestClient

from fingerpost.api.app import create_app
from fingerpost.demo.building import BEARING_DEG
from fingerpost.formats.writers import whole_scan
from fingerpost.site.anchor import Anchor
from fingerpost.store import sites
from tests.support import simulated, walking
from tests.support.api import history, install, post


def follow(clients, sent):
    """The clients take turns, a scan at a time."""
    return [
        post(clients[number % len(clients)], whole_scan(scan), device=scan.device)[0]
        for number, scan in enumerate(sent)
    ]


def errors_m(fixes, truth):
    return np.abs([complex(fix["x"], fix["y"]) for fix in fixes] - truth)


def test_replicas_take_turns_with_a_walker_and_smoothing_leaves_the_log(client, db):
    install(db, walking.model())
    sent, truth = walking.scans(walking.ring())
    with TestClient(create_app(db.url), headers=client.headers) as replica:
        fixes = follow([client, replica], sent)
    assert errors_m(fixes, truth).mean() < 2
    assert fixes[20]["heading"] == pytest.approx(90, abs=25)
    assert fixes[20]["sources"] == ["wifi", "motion", "magnetic", "barometer"]
    smoothed = history(client, "phone", smooth=True)
    assert errors_m(smoothed, truth).mean() < errors_m(fixes, truth).mean()
    assert history(client, "phone") == fixes


def test_north_that_one_device_taught_outlives_the_server(client, db):
    install(db, simulated.model())
    first = follow([client], walking.scans(walking.ring(), every_s=15)[0])
    with TestClient(create_app(db.url), headers=client.headers) as restarted:
        later = follow([restarted], walking.scans(walking.ring(), device="next")[0][:8])
    assert first[7]["heading"] is None
    assert later[7]["heading"] == pytest.approx(90, abs=30)


def test_a_georeference_gives_north_from_the_first_step(client, db):
    install(db, simulated.model())
    with db.write() as tx:
        sites.set_anchor(tx, sites.get(tx, "default").id, Anchor(0, 0, 41, -8, -BEARING_DEG, 1))
    sent, truth = walking.scans(walking.ring())
    assert errors_m(follow([client], sent[:25]), truth[:25]).mean() < 5
