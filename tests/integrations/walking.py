"""A zone over the corridor's first two RPs, and phones that walk in and out of it."""

from itertools import count

import pytest

from fingerpost.clock import now_ms, to_iso
from fingerpost.service.locating import zone_follower
from tests.support.api import post
from tests.support.corridor import scan

WEST = {"name": "west", "polygon": [[-3, -3], [2.5, -3], [2.5, 3], [-3, 3]]}
IN, OUT = [0] * 3, [3] * 3
STEP_MS = 20_000

sqlite_only = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def add_zone(client, zone=WEST, **changes):
    answer = client.post("/zones", json=zone | changes)
    assert answer.status_code == 201, answer.text
    return answer.json()["id"]


class Phone:
    """It scans at each of the given RPs in turn, on a clock that began an hour ago."""

    def __init__(self, client, name="pixel"):
        self.client, self.name = client, name
        self.start_ms = (now_ms() - 3_600_000) // 1000 * 1000
        self._steps = count()

    def walk(self, rps):
        scans = [scan(rp, time=self.time(next(self._steps))) for rp in rps]
        return post(self.client, *scans, device=self.name)

    def time(self, step):
        return to_iso(self.start_ms + step * STEP_MS)


def events(client, db, later_s=0, **query):
    """Oldest first, once all that has been posted has been followed."""
    while zone_follower.follow(db, now_ms()):
        pass
    zone_follower.follow(db, now_ms() + 1000 * later_s)
    return client.get("/events", params={"order": "oldest", **query}).json()["events"]


def kinds(found):
    return [event["type"] for event in found]
