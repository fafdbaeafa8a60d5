"""POST /scans on a PostgreSQL that runs on this machine, and where the processor time goes."""

from collections.abc import Iterator

import psutil

from benchmarks.speed.bench import Bench
from benchmarks.speed.load import batches, load


def postgresql(bench: Bench, seconds: int) -> Iterator[tuple[str, str]]:
    bench.add_site("office")
    office = batches(bench.queries("office"), 1)
    for workers in 1, 2:
        with bench.serving(["--workers", str(workers)]) as (server, _):
            url = f"{server.url}/scans?site=office"
            load(url, bench.key, office, 4)  # Until every worker is up and every device is known.
            before_s = _database_seconds()
            rate = load(url, bench.key, office, seconds).per_second
            spent_us = (_database_seconds() - before_s) / (rate * seconds) * 1e6
        yield (
            f"PostgreSQL, `--workers {workers}`",
            f"{rate:,.0f} a second; {spent_us:.0f} µs of the database's processor a scan",
        )


def _database_seconds() -> float:
    processes = psutil.process_iter(["name", "cpu_times"])
    return sum(sum(p.info["cpu_times"][:2]) for p in processes if p.info["name"] == "postgres")
