"""Reading positions from a short log and from a long one."""

import random
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from statistics import median

import httpx

from benchmarks.speed.bench import Bench
from fingerpost.clock import now_ms
from fingerpost.store.database import SQLITE_FILE

SHORT = 10_000
DEVICES = 100  # So that even the short log has a full page for each.
PAGE = 100
REQUESTS = 300


def long_log(new_bench: Callable[[], Bench], scans: int) -> Iterator[tuple[str, str]]:
    short, long = _filled(new_bench(), SHORT), _filled(new_bench(), scans)
    with short.serving() as (_, few), long.serving() as (_, many):
        for title, path in ("`GET /locate`", "/locate"), (f"A history page of {PAGE}", "/history"):
            pairs = [(_time_ms(many, path), _time_ms(few, path)) for _ in range(REQUESTS)]
            slow, quick = map(median, zip(*pairs, strict=True))
            ratio = f"{slow / quick:.2f} ({slow:.2f} ÷ {quick:.2f} ms)"
            yield f"{title}: {scans:,} logged scans ÷ {SHORT:,}", ratio


def _time_ms(client: httpx.Client, path: str) -> float:
    query = {"device": f"phone-{random.randint(1, DEVICES)}", "limit": PAGE}
    started = time.perf_counter()
    client.get(path, params=query).raise_for_status()
    return (time.perf_counter() - started) * 1000


def _filled(bench: Bench, scans: int) -> Bench:
    """Written straight into the table, with a real scan's readings and the devices interleaved."""
    values = {"n": scans, "devices": DEVICES, "now": now_ms()}
    values["readings"] = bench.queries("office")[0].readings.tobytes()
    count = "WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < :{})"
    with closing(sqlite3.connect(bench.home / SQLITE_FILE)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        db.execute(
            f"""{count.format("n")}
            INSERT INTO scans (site_id, device_id, scan_id, time_ms, received_ms, status, rp, x, y,
                floor, radius, confidence, model_id, readings)
            SELECT 1, i % :devices + 1, printf('%09d', i), :now - :n + i, :now, 'ok', '17', 12.4,
                6.1, '1', 2.9, 0.7, 1, :readings FROM c""",
            values,
        )
        db.execute(
            f"""{count.format("devices")} INSERT INTO devices (id, site_id, name, newest_ms)
            SELECT i, 1, 'phone-' || i, (SELECT max(time_ms) FROM scans WHERE device_id = i)
            FROM c""",
            values,
        )
        db.commit()
    return bench
