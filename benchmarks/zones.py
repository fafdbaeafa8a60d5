"""Replay a site's walks through the server's own ingestion and zones, and count flapping events.

    python benchmarks/zones.py SITES [--site mall] [--model FILE]

Each floor is tiled with square zones, so that walks cross and follow boundaries everywhere. The
true positions are read only afterwards, to score. Phones left standing are simulated.
"""

import argparse
import csv
import gzip
import math
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise, product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.signal import lfilter
from tabulate import tabulate

from fingerpost.clock import now_ms
from fingerpost.formats.options import ReadOptions
from fingerpost.formats.reader import read_scans
from fingerpost.service.access import keys
from fingerpost.service.locating import zone_follower, zones
from fingerpost.service.locating.ingest import Delivery, Ingest
from fingerpost.service.surveying import floors
from fingerpost.site.access import Role
from fingerpost.site.fix import Fix
from fingerpost.site.polygon import Polygon
from fingerpost.site.presence import Presence
from fingerpost.site.zone import Area, Zone, Zones
from fingerpost.store.events import Selection
from fingerpost.store.migrate import open_database

SIDES_M = (10, 20, 40)
FLAP_MS = 30_000
TRUE_VISIT_MS = 20_000

Track = list[tuple[int, bool]]  # Times, each with whether the device is then in the zone.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sites", type=Path)
    parser.add_argument("--site", default="mall")
    parser.add_argument("--model", type=Path, help="A model file, to save training one.")
    options = parser.parse_args()
    folder = options.sites / options.site
    with TemporaryDirectory() as home:
        os.environ.update(FINGERPOST_HOME=home, FINGERPOST_DATABASE_URL="")
        if options.model:
            command("models", "upload", options.model, "--activate")
        else:
            command("import", folder / "survey.csv.gz")
            command("train")
        report(folder, *replay(folder))
    standing_phones()


def command(*arguments: object) -> None:
    words = [sys.executable, "-m", "fingerpost", *map(str, arguments)]
    subprocess.run(words, check=True, stdout=sys.stderr)


def replay(folder: Path) -> tuple[list[Fix], list[Zone], dict[tuple[str, str], Track]]:
    """The fixes, the zones, and the recorded events by zone and device."""
    db = open_database()
    places = positions(folder / "survey.csv.gz")
    for side_m, floor in product(SIDES_M, floors.every(db, "default")):
        here = [(x, y) for name, x, y in places if name == floor.name]
        for i, j in sorted({(x // side_m, y // side_m) for x, y in here}):
            square = [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)]
            corners = [(side_m * a, side_m * b) for a, b in square]
            name = f"{side_m} {floor.name} {i} {j}"
            zones.save(db, "default", zones.Drawing(name, floor.name, corners))

    key, ingest = keys.authenticate(db, keys.create(db, Role.GATEWAY, "default")), Ingest(db)
    fixes: list[Fix] = []
    for scan in read_scans(folder / "queries.csv.gz", ReadOptions()).scans:
        [answer] = ingest.process([Delivery(key, "default", scan.device, [scan], now_ms())])
        assert isinstance(answer, list)
        fixes += answer
    while zone_follower.follow(db, now_ms()):
        pass
    recorded = defaultdict(list)
    for event in zones.history(db, "default", None, None, Selection(), 10**9):
        recorded[event.zone, event.device].append((event.time_ms, event.kind == "enter"))
    return fixes, zones.every(db, "default"), recorded


def positions(path: Path) -> list[tuple[str, float, float]]:
    with gzip.open(path, "rt") as file:
        return [(row["floor"], float(row["x"]), float(row["y"])) for row in csv.DictReader(file)]


def report(
    folder: Path, fixes: list[Fix], drawn: list[Zone], recorded: dict[tuple[str, str], Track]
) -> None:
    walks = defaultdict(list)
    for fix, (floor, x, y) in zip(fixes, positions(folder / "truth.csv.gz"), strict=True):
        walks[fix.device].append((fix, Fix(None, None, fix.time_ms, "ok", x=x, y=y, floor=floor)))

    totals: dict[tuple[int, str], np.ndarray] = defaultdict(lambda: np.zeros(5, int))
    for zone, (device, walk) in product(drawn, walks.items()):
        truth = [(true.time_ms, zone.shape.contains(true)) for _, true in walk]
        raw = [(fix.time_ms, zone.shape.contains(fix)) for fix, _ in walk if fix.status == "ok"]
        side_m = int(zone.name.split()[0])
        totals[side_m, "no"] += score(changes(raw), truth)
        totals[side_m, "yes"] += score(recorded.get((zone.name, device), []), truth)

    print(f"{folder.name}: {len(fixes)} scans of {len(walks)} devices, {len(drawn)} zones\n")
    headings = ["Zones (m)", "Debounced", "Events", "Reversals", "Flaps", "Long visits", "Found"]
    print(tabulate([[*key, *row] for key, row in sorted(totals.items())], headings, "github"))


def changes(track: Track) -> Track:
    firsts = [next(run) for _, run in groupby(track, key=lambda sample: sample[1])]
    return firsts if firsts and firsts[0][1] else firsts[1:]


def score(events: Track, truth: Track) -> list[int]:
    """A reversal is an exit and a new entry within 30 s. It is a flap unless the device really
    left and came back, give or take 30 s. A long visit is a true one of 20 s or more.
    """
    returns = list(spans(changes(truth), inside=False))
    reversals = [(a, b) for a, b in spans(events, inside=False) if b - a <= FLAP_MS]
    flaps = [
        (a, b)
        for a, b in reversals
        if not any(left - FLAP_MS <= a and b <= back + FLAP_MS for left, back in returns)
    ]
    end = [(truth[-1][0], False)]
    visits = [(a, b) for a, b in spans(changes(truth) + end, True) if b - a >= TRUE_VISIT_MS]
    found = sum(any(a < d and c < b for c, d in spans(events + end, True)) for a, b in visits)
    return [len(events), len(reversals), len(flaps), len(visits), found]


def spans(events: Track, inside: bool) -> Iterator[tuple[int, int]]:
    return ((a, b) for (a, was), (b, now) in pairwise(events) if was == inside and now != inside)


def standing_phones(hours: int = 24, radius_m: float = 3) -> None:
    """Gaussian errors whose 90% radius is honest, either independent or drifting over 10 s."""
    index = Zones([Zone(1, "hall", Area("1", Polygon([(0, -9), (18, -9), (18, 9), (0, 9)])))])
    rng, rows = np.random.default_rng(0), []
    for every_s, memory_s in (2, 0), (2, 10), (10, 0), (10, 10), (30, 0):
        kept = math.exp(-every_s / memory_s) if memory_s else 0
        noise = rng.normal(0, radius_m / 2.146, hours * 3600 // every_s)
        xs = lfilter([math.sqrt(1 - kept**2)], [1, -kept], noise)
        presence, events = Presence(), 0
        for step, x in enumerate(xs.tolist(), 1):
            fix = Fix(None, None, 1000 * every_s * step, "ok", x=x, y=0, floor="1", radius=radius_m)
            events += len(presence.observe(index, fix, fix.time_ms))
        rows.append([every_s, memory_s, np.count_nonzero(np.diff(xs >= 0)), events])
    print(f"\nA simulated phone left on a boundary for {hours} hours\n")
    print(tabulate(rows, ["Scans every (s)", "Errors last (s)", "Crossings", "Events"], "github"))


if __name__ == "__main__":
    main()
