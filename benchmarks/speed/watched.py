"""POST /scans while zones, a live stream and drift monitoring all follow it."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from statistics import median

import httpx

from benchmarks.speed.bench import Bench
from benchmarks.speed.empty import empty_server
from benchmarks.speed.load import ROUNDS, batches, load, ratio

ZONES = 10


def watched(bench: Bench, seconds: int) -> Iterator[tuple[str, str]]:
    bench.add_site("office")
    office, streamed = batches(bench.queries("office"), 1), 0
    with bench.serving() as (server, client), empty_server() as empty:
        client.params = {"site": "office"}
        rps = client.get("/rps").json()["rps"]
        left, right = min(rp["x"] for rp in rps), max(rp["x"] for rp in rps)
        for number in range(ZONES):
            start, end = (left + (right - left) * n / ZONES for n in (number, number + 1))
            polygon = [(start, -100), (end, -100), (end, 100), (start, 100)]
            client.post("/zones", json={"name": number, "polygon": polygon}).raise_for_status()

        def follow() -> None:
            nonlocal streamed
            with suppress(httpx.TransportError), client.stream("GET", "/stream") as stream:
                for chunk in stream.iter_raw():
                    streamed += chunk.count(b'"newest"')

        threading.Thread(target=follow, daemon=True).start()
        # The empty route goes first, before followers have a backlog.
        theirs = [
            load(f"{empty}/scans", bench.key, office, seconds).per_second for _ in range(ROUNDS)
        ]
        url = f"{server.url}/scans?site=office"
        earlier = load(url, bench.key, office, seconds).per_second  # Traffic for the check to read.
        with ThreadPoolExecutor() as pool:  # A server makes one check an hour, so one is asked for.
            check = pool.submit(client.post, "/drift/check")
            ours = [load(url, bench.key, office, seconds).per_second for _ in range(ROUNDS)]
            share = streamed / ((earlier + sum(ours)) * seconds)
            check.result().raise_for_status()
    title = f"With {ZONES} zones, a live stream and a drift check ÷ the empty route"
    yield title, f"{ratio(median(ours), median(theirs))}; {share:.0%} streamed by the end"
