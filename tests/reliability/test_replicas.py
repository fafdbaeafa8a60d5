import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from fingerpost.service.locating import feed
from tests.support import corridor, simulated
from tests.support.api import as_posted, bearer, install, post
from tests.support.corridor import scan
from tests.support.fleet import Fleet, client_of, logged

pytestmark = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


@pytest.fixture
def replicas(serving, admin):
    with serving() as one, serving() as other:
        yield client_of(one, admin), client_of(other, admin)


def test_a_device_that_alternates_gets_the_same_track(db, replicas):
    install(db, simulated.model())
    one = replicas[0]

    def positions(fixes):
        return [(fix["x"], fix["y"], fix["radius"]) for fix in fixes]

    scans = as_posted(simulated.walk(1, 2, scans=30, devices=1)[0])
    steady = [post(one, step, device="steady")[0] for step in scans]
    roaming = [post(replicas[n % 2], step, device="roaming")[0] for n, step in enumerate(scans)]
    untracked = [one.post("/locate", json=step).json() for step in scans]
    assert positions(roaming) == positions(steady) != positions(untracked)


def test_changes_on_one_reach_the_other_at_once_and_a_race_stores_one_copy(db, replicas, model_id):
    one, other = replicas
    made = one.post("/keys", json={"role": "gateway"}).json()
    gateway = bearer(made["key"])
    assert post(other, scan(0), headers=gateway)[0]["rp"] == "rp0"

    one.post(f"/models/{install(db, corridor.model(mirrored=True), activate=False)}/activate")
    assert post(other, scan(0), device="next", headers=gateway)[0]["rp"] == "rp3"
    one.delete(f"/keys/{made['id']}")
    assert (
        other.post("/scans", json={"device": "a", "scans": []}, headers=gateway).status_code == 401
    )

    with ThreadPoolExecutor(2) as pool:
        for name in map(str, range(30)):
            capture = scan(1, id="a", x=int(name), y=7)
            first, second = pool.map(lambda r, s=capture, d=name: post(r, s, device=d), replicas)
            assert first == second
    assert len(one.get("/survey").json()["scans"]) == 30


def test_workers_share_the_load_their_metrics_and_one_gapless_feed(db, serving, admin, model_id):
    followed, cursor = [], 0
    with serving("--workers", "2") as server:
        with Fleet(server.url, admin, phones=12):
            for _ in range(20_000):
                page = feed.read(db, "default", cursor)
                followed += page.arrivals
                cursor = page.cursor
                if len(followed) > 600:
                    break
        metrics = client_of(server, admin).get("/metrics").text
    followed += feed.read(db, "default", cursor).arrivals
    assert sorted((a.fix.device, a.fix.id) for a in followed) == sorted(logged(db))
    assert float(re.search(r'scans_total\{.*"ok"\} (\S+)', metrics)[1]) == len(followed) > 600
