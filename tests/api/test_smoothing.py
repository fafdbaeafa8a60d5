"""Smoothed history, and the widening of a newest fix. Neither changes the log."""

import numpy as np
import pytest

from fingerpost.clock import now_ms, to_iso
from fingerpost.service import earth
from fingerpost.service.locating import positions
from fingerpost.site.fix import Fix
from tests.support.api import history
from tests.support.logged import log_fixes

START_MS = now_ms() - 3_600_000


def located(device, time_ms, x):
    fix = Fix(None, device, time_ms, "ok", rp="west" if x < 0 else "east", x=x, y=0.0, floor="1")
    fix.radius, fix.confidence, fix.sources = 6.0, 0.6, ("wifi",)
    return fix


@pytest.fixture
def _jittering(client, db):
    """Two devices stand at x = 1, while their fixes scatter to both sides of 0."""
    rps = [{"name": name, "floor": "1", "x": x, "y": 0} for name, x in [("west", -2), ("east", 2)]]
    client.post("/rps", json={"rps": rps})
    xs = np.random.default_rng(0).normal(1, 3, 200).round(3).tolist()
    fixes = [located(("pixel", "moto")[n % 2], START_MS + 1000 * n, x) for n, x in enumerate(xs)]
    log_fixes(db, [*fixes, located(None, START_MS, 9.0)])


def xs(fixes):
    return np.array([fix["x"] for fix in fixes])


@pytest.mark.usefixtures("_jittering")
def test_smoothing_moves_fixes_and_their_rps_but_not_the_log(client):
    logged, smoothed = history(client), history(client, smooth=True)
    assert np.abs(xs(smoothed) - 1).mean() < 0.9 * np.abs(xs(logged) - 1).mean()
    pairs = list(zip(logged, smoothed, strict=True))
    assert any(old["rp"] != new["rp"] for old, new in pairs)
    for old, new in pairs:
        assert (new["time"], new["rp"]) == (old["time"], "west" if new["x"] < 0 else "east")
        assert new["confidence"] == (0.6 if new["rp"] == old["rp"] else None)
    assert history(client) == logged


@pytest.mark.usefixtures("_jittering")
def test_pages_periods_and_exports_agree_with_one_long_read(client, db, monkeypatch):
    whole, paged, cursor = history(client, smooth=True), [], {}
    while cursor is not None:
        query = {"device": "pixel", "smooth": True, "limit": 17}
        page = client.get("/history", params=query | cursor).json()
        paged, cursor = paged + page["fixes"], page["next"] and {"cursor": page["next"]}
    assert xs(paged) == pytest.approx(xs(whole), abs=0.03)
    early = history(client, smooth=True, until=to_iso(START_MS + 20_000))
    assert xs(early) == pytest.approx(xs(whole[:10]), abs=0.03)

    monkeypatch.setattr(positions, "_SMOOTHED_AT_ONCE", 30)
    exported = list(positions.smoothed(db, "default", None, positions.Period()))
    assert [fix.device for fix in exported] == ["moto"] * 100 + ["pixel"] * 100 + [None]
    assert [fix.x for fix in exported[100:]] == pytest.approx([*xs(whole), 9], abs=0.03)


@pytest.mark.usefixtures("_jittering")
def test_latitude_and_longitude_are_those_of_the_smoothed_point(client, db):
    points = [(0, 0, 41.453, -8.289), (100, 0, 41.45345, -8.28796)]
    body = [dict(zip(("x", "y", "latitude", "longitude"), p, strict=True)) for p in points]
    assert client.put("/anchor", json={"points": body}).is_success
    fix = history(client, smooth=True)[0]
    on_earth = earth.required_anchor(db, "default").to_earth(fix["x"], fix["y"])
    assert (fix["latitude"], fix["longitude"]) == on_earth


def test_only_the_newest_fix_widens_with_age(client, db):
    log_fixes(db, [located("pixel", now_ms() - 8000, 1.0)])
    for fix in client.get("/locate?device=pixel").json(), client.get("/locate").json()["fixes"][0]:
        assert fix["radius"] == pytest.approx(np.hypot(6, fix["age_ms"] / 1000), abs=0.001)
    assert history(client)[0]["radius"] == 6


@pytest.mark.usefixtures("_jittering")
def test_a_fix_that_does_not_move_keeps_its_rp(client):
    last = history(client)[-1]
    client.post("/rps", json={"rps": [{"name": "new", "floor": "1", "x": last["x"], "y": 0}]})
    assert history(client, smooth=True)[-1] == last
