"""python -m benchmarks.speed SITES [WALKS]"""

import argparse
import shutil
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from tabulate import tabulate

from benchmarks.speed.bench import Bench
from benchmarks.speed.commands import commands
from benchmarks.speed.headline import headline
from benchmarks.speed.long_log import long_log
from benchmarks.speed.postgresql import postgresql
from benchmarks.speed.throughput import soak, throughput
from benchmarks.speed.watched import watched

PARTS = ["headline", "throughput", "watched", "soak", "log", "commands", "postgresql"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, help="the folder that holds office, campus and mall")
    parser.add_argument("walks", type=Path, nargs="?", help="the folder that holds halls and mall")
    parser.add_argument("--models", type=Path, default=Path("build/models"), help="kept models")
    parser.add_argument("--seconds", type=int, default=4, help="of each load")
    parser.add_argument("--logged", type=int, default=5_000_000, help="scans in the long log")
    parser.add_argument("--find3", metavar="URL", help="FIND3's classifier, on loopback")
    parser.add_argument("--postgresql", metavar="URL", help="an empty database on this machine")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    given = parser.parse_args()
    if not shutil.which("wrk"):
        raise SystemExit("wrk is missing; install it with: apt-get install wrk")
    given.models.mkdir(parents=True, exist_ok=True)

    with TemporaryDirectory() as scratch:

        def new_bench(database_url: str = "") -> Bench:
            return Bench(given.sites, given.models, Path(mkdtemp(dir=scratch)), database_url)

        @cache
        def three_sites() -> Bench:
            bench = new_bench()
            for site in "office", "campus", "mall":
                bench.add_site(site)
            return bench

        parts = {
            "headline": lambda: headline(new_bench(), given.seconds, given.walks),
            "throughput": lambda: throughput(three_sites(), given.seconds, given.find3),
            "watched": lambda: watched(new_bench(), given.seconds),
            "soak": lambda: soak(three_sites(), 15 * given.seconds),
            "log": lambda: long_log(new_bench, given.logged),
            "commands": lambda: commands(three_sites()),
            "postgresql": lambda: (
                postgresql(new_bench(given.postgresql), given.seconds) if given.postgresql else ()
            ),
        }
        rows = []
        for part in given.only:
            for row in parts[part]():
                print(*row, sep=": ", file=sys.stderr)
                rows.append(row)
    print(tabulate(rows, ["Measure", "Result"], "github"))


if __name__ == "__main__":
    main()
