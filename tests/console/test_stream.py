"""GET /stream on real servers, and the broadcast behind it on both databases."""

import asyncio
import json
from contextlib import ExitStack, contextmanager
from dataclasses import replace

import pytest

from fingerpost.demo.server import running_server
from fingerpost.errors import TooManyRequestsError
from fingerpost.service.access import keys
from fingerpost.service.locating import broadcast, feed
from fingerpost.service.locating.broadcast import Broadcast
from fingerpost.site.access import Role
from tests.support.api import post, refusal
from tests.support.corridor import scan


@contextmanager
def stream(client, headers=None, **query):
    """The events, as (name, id, data)."""

    def events(lines):
        fields = {}
        for line in lines:
            name, _, value = line.partition(": ")
            fields[name] = value
            if not line and "event" in fields:
                yield fields["event"], fields.get("id"), json.loads(fields["data"])
                fields = {}

    with client.stream("GET", "/stream", headers=headers, params=query) as answer:
        assert answer.headers["Content-Type"].startswith("text/event-stream")
        yield events(answer.iter_lines())


def ids(event):
    return event[0], [(fix["id"], fix["newest"]) for fix in event[2]["fixes"]]


def test_a_snapshot_then_every_fix_and_a_resumption_misses_nothing(site):
    with site.client() as client:
        post(client, scan(0, id="a", age_ms=9000), scan(0, id="b"))
        with stream(client) as events:
            assert ids(next(events)) == ("snapshot", [("b", True)])
            assert next(events)[0] == "ready"
            post(client, scan(0, id="c"), scan(0, id="late", age_ms=60_000))
            last = next(events)
            assert ids(last) == ("fixes", [("c", True), ("late", False)])
        post(client, scan(0, id="d"))
        post(client, scan(0, id="other"), device="other")
        with stream(client, {"Last-Event-ID": last[1]}, device="pixel") as events:
            assert next(events)[0] == "ready"
            assert ids(next(events)) == ("fixes", [("d", True)])
        with stream(client, device="other") as events:
            assert ids(next(events)) == ("snapshot", [("other", True)])
            assert next(events)[0] == "ready"
        with stream(client, {"Last-Event-ID": str(10**12)}) as events:
            assert next(events)[0] == "snapshot"
        assert refusal(client.get("/stream", headers={"Last-Event-ID": "x"}))[0] == 422


def test_a_revoked_key_sees_nothing_more(site):
    key = site.key("operator")
    with site.client(key) as reader, site.client() as admin, stream(reader) as events:
        assert next(events)[0] == "ready"
        admin.delete(f"/keys/{keys.authenticate(site.db, key).id}")
        post(admin, scan(0))
        assert [(name, data["error"]["code"]) for name, _, data in events] == [
            ("end", "invalid_key")
        ]


def test_another_replicas_fixes_arrive_and_stopping_ends_the_stream_cleanly(site):
    with (
        running_server(site.home) as replica,
        replace(site, url=replica.url).client() as reader,
        site.client() as writer,
        stream(reader) as events,
    ):
        assert next(events)[0] == "ready"
        post(writer, scan(0, id="a"))
        assert ids(next(events)) == ("fixes", [("a", True)])
        replica.process.terminate()
        assert list(events) == []
        replica.process.wait()
    assert not [line for line in replica.log if "ERROR" in line]


def test_a_reader_that_stalls_holds_up_nobody_and_loses_nothing(client, db):
    key, shared = keys.authenticate(db, keys.create(db, Role.OPERATOR, None)), Broadcast(db)
    sent = [str(number) for number in range(feed.PAGE + 5)]

    async def read(batches, count):
        found = []
        while len(found) < count:
            found += [fix.id for fix, _ in (await anext(batches)).fixes]
        return found

    async def follow():
        with shared.seat(key), shared.seat(key):
            quick, stalled = (
                shared.follow(key, "default", None),
                shared.follow(key, "default", None),
            )
            assert [(await anext(each)).kind for each in (quick, stalled)] == ["ready", "ready"]
            for part in sent[:1000], sent[1000:2000], sent[2000:]:
                post(client, *(scan(0, id=name) for name in part))
                assert await read(quick, len(part)) == part
            assert await read(stalled, len(sent)) == sent

    asyncio.run(follow())


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_streams_are_limited_for_each_key_and_their_seats_come_back(db):
    greedy, other = (keys.authenticate(db, keys.create(db, Role.OPERATOR, None)) for _ in "ab")
    shared = Broadcast(db)
    for _ in range(2):
        with ExitStack() as seats:
            for _ in range(broadcast.MAX_STREAMS_PER_KEY):
                seats.enter_context(shared.seat(greedy))
            with pytest.raises(TooManyRequestsError):
                seats.enter_context(shared.seat(greedy))
            seats.enter_context(shared.seat(other))
