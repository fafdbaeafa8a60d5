"""POST /scans on three sites, singly and in batches."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from statistics import fmean

import psutil

from benchmarks.speed.bench import Bench
from benchmarks.speed.find3 import find3_load
from benchmarks.speed.load import batches, in_turns, load, per_second, ratio
from fingerpost.store.database import SQLITE_FILE

BATCH = 50


def throughput(bench: Bench, seconds: int, find3: str | None) -> Iterator[tuple[str, str]]:
    office = batches(bench.queries("office"), 1)
    with bench.serving() as (server, _):
        ours = f"{server.url}/scans?site="

        def run(site: str, size: int = 1) -> Callable[[int], float]:
            return partial(per_second, ours + site, bench.key, batches(bench.queries(site), size))

        runs = {site: run(site) for site in ("office", "campus", "mall")}
        rate = in_turns(runs | {"batches": run("office", BATCH)}, seconds)
        rate["batches"] *= BATCH
        for site in "campus", "mall":
            readings = fmean(len(scan.readings) for scan in bench.queries(site))
            yield (
                f"`{site}` ({readings:.0f} readings a scan) ÷ `office`",
                ratio(rate[site], rate["office"]),
            )
        yield f"Scans in batches of {BATCH} ÷ singly", ratio(rate["batches"], rate["office"])
        if find3:
            theirs = find3_load(bench, find3, seconds).per_second
            yield "Single scans ÷ FIND3's classifier", ratio(rate["office"], theirs)

        alone = load(f"{ours}office", bench.key, office, seconds, connections=1)
        yield "Latency alone: p50, p99", f"{alone.p50_ms:.2f} ms, {alone.p99_ms:.2f} ms"
        pause_ms = 256 / (rate["office"] / 2) * 1000
        half = load(f"{ours}office", bench.key, office, seconds, 256, pause_ms)
        share = half.per_second / rate["office"]
        yield (
            f"Latency at {share:.0%} load: p50, p99",
            f"{half.p50_ms:.1f} ms, {half.p99_ms:.1f} ms",
        )


def soak(bench: Bench, seconds: int) -> Iterator[tuple[str, str]]:
    office = batches(bench.queries("office"), 1)
    scans, size = _logged(bench)
    started = time.perf_counter()
    with bench.serving() as (server, _):
        yield "Start-up, until ready with three models", f"{time.perf_counter() - started:.2f} s"
        megabytes = []
        for _ in range(4):
            load(f"{server.url}/scans?site=office", bench.key, office, seconds // 4)
            megabytes.append(f"{psutil.Process(server.process.pid).memory_info().rss / 1e6:.0f}")
    yield f"Memory after each quarter of a {seconds} s soak", f"{', '.join(megabytes)} MB"
    scans_after, size_after = _logged(bench)
    readings = fmean(len(scan.readings) for scan in bench.queries("office"))
    yield (
        f"Stored per scan of {readings:.0f} readings",
        f"{(size_after - size) / (scans_after - scans):.0f} bytes",
    )


def _logged(bench: Bench) -> tuple[int, int]:
    """The scans in the log, and the database's size."""
    path = bench.home / SQLITE_FILE
    with closing(sqlite3.connect(path)) as db:
        [(scans,)] = db.execute("SELECT count(*) FROM scans")
    return scans, path.stat().st_size
