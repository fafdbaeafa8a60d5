"""Real walks, replayed a second at a time through the server. docs/motion.md has the results."""

import argparse
import tempfile
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.accuracy_sites import geometric_mean
from benchmarks.tables import show
from benchmarks.walks.changes import lacking, turned
from benchmarks.walks.site import Json, Score, Site, without_motion

Rows = Iterator[dict[str, object]]

# Each names its query file, and whether its survey keeps its motion.
CONDITIONS = {
    "Throttled": ("throttled", True),
    "Every scan": ("queries", True),
    "Throttled, surveyed with no motion": ("throttled", False),
}
# Each changes the model's settings, or the scans.
ABLATIONS = {
    "No magnetic map": ({"magnetic": 0}, dict),
    "No paths either": ({"magnetic": 0, "paths": 0}, dict),
    "North not known at first": ({"east_deg": None}, dict),
    "No barometer": ({}, lacking("pressure")),
    "No gyroscope or rotation vector": ({}, lacking("gyroscope", "rotation")),
    "No compass": ({}, lacking("magnetometer", "rotation")),
    "An accelerometer alone": ({}, lacking("gyroscope", "magnetometer", "rotation", "pressure")),
    "The phone on its side": ({}, turned(0, 0, 90)),
    "The phone upside down and askew": ({}, turned(-110, 25, 40)),
    "No motion": ({}, without_motion),
}


@cache
def scores(site: Site, condition: str) -> tuple[Score, Score]:
    """Live, and smoothed."""
    name, with_motion = CONDITIONS[condition]
    live, smoothed = site.replay(site.model(with_motion), site.scans(name))
    return site.score(live), site.score(smoothed)


def errors(sites: list[Site]) -> Rows:
    """Error in metres, scored every second"""
    for condition, (name, _) in CONDITIONS.items():
        ratios, gains = [], []
        for site in sites:
            (live, smoothed), before = scores(site, condition), site.baselines[name]
            ratios.append(live.mean_m / before["mean"])
            gains.append(smoothed.mean_m / live.mean_m)
            yield {
                "Condition": condition if site is sites[0] else "",
                "Site": site.name,
                "Mean": f"{live.mean_m:.2f}",
                "Median": f"{np.median(live.errors_m):.2f}",
                "90th percentile": f"{np.quantile(live.errors_m, 0.9):.2f}",
                "Baseline": f"{before['mean']:.2f}",
                "÷ baseline": f"{ratios[-1]:.3f}",
                "Smoothed": f"{smoothed.mean_m:.2f}",
                "Smoothed ÷ live": f"{gains[-1]:.3f}",
            }
        yield {
            "Site": "Geometric mean",
            "÷ baseline": f"{geometric_mean(ratios):.3f}",
            "Smoothed ÷ live": f"{geometric_mean(gains):.3f}",
        }


def trust(sites: list[Site]) -> Rows:
    """The radius and the floor"""
    for condition, (name, _) in CONDITIONS.items():
        for site in sites:
            live, smoothed = scores(site, condition)
            yield {
                "Condition": condition if site is sites[0] else "",
                "Site": site.name,
                "Inside radius": f"{live.inside:.3f}",
                "Median radius (m)": f"{np.median(live.radii_m):.1f}",
                "Inside, smoothed": f"{smoothed.inside:.3f}",
                "Right floor": f"{live.right_floor:.1%}",
                "Baseline's": f"{site.baselines[name]['floor']:.1%}",
            }


def learnt(sites: list[Site]) -> Rows:
    """What each survey taught"""
    for site in sites:
        manifest = site.model().manifest
        fusion = manifest.fusion
        yield {
            "Site": site.name,
            "Floors": len({place.floor for place in manifest.places}),
            "Training (s)": f"{site.training_s():.0f}",
            "Magnetic": fusion.magnetic,
            "Paths": fusion.paths,
            "Wi-Fi": fusion.wifi,
            "Radius (m)": f"{fusion.radius_m:.1f} + {fusion.radius_per_spread:g} × spread",
            "Held out, throttled (m)": f"{fusion.held_out.throttled_m:.2f}",
        }


def ablation(sites: list[Site]) -> Rows:
    """Throttled mean error in metres, and the share inside the radius"""

    def row(title: str, found: list[Score]) -> dict[str, object]:
        pairs = list(zip(sites, found, strict=True))
        ratio = geometric_mean(
            [s.mean_m / site.baselines["throttled"]["mean"] for site, s in pairs]
        )
        cells = {site.name: f"{score.mean_m:.2f} ({score.inside:.2f})" for site, score in pairs}
        floor = np.mean([score.right_floor for score in found])
        return {"With": title, **cells, "÷ baseline": f"{ratio:.3f}", "Right floor": f"{floor:.1%}"}

    yield row("Everything", [scores(site, "Throttled")[0] for site in sites])
    for title, (fusion, change) in ABLATIONS.items():
        replays = [
            site.replay(site.model().with_fusion(**fusion), [*map(change, site.scans("throttled"))])
            for site in sites
        ]
        yield row(title, [site.score(r[0]) for site, r in zip(sites, replays, strict=True)])


def wifi_alone(sites: list[Site]) -> Rows:
    """With no motion: tracked ÷ single-scan mean error, at the Wi-Fi scans"""
    for site in sites:
        row: dict[str, object] = {"Site": site.name}
        for title, seconds in ("Every scan", 0), ("One in 5 s", 5):
            rows = _thinned(site.scans("queries"), seconds)
            scans = [without_motion(site.scans("queries")[row]) for row in rows]
            strangers = [scan | {"device": str(number)} for number, scan in enumerate(scans)]
            single = site.replay(site.model(), strangers)[0]
            single = [fix | {"device": s["device"]} for fix, s in zip(single, scans, strict=True)]
            single_m, tracked_m, smoothed_m = (
                site.score(fixes, rows).mean_m
                for fixes in (single, *site.replay(site.model(), scans))
            )
            row[title] = f"{tracked_m / single_m:.3f}"
            row[f"{title}, smoothed"] = f"{smoothed_m / single_m:.3f}"
        yield row


def _thinned(scans: list[Json], seconds: int) -> list[int]:
    rows, last_s = [], {}
    for row, scan in enumerate(scans):
        time_s = datetime.fromisoformat(scan["time"]).timestamp()
        has_wifi = any(reading.get("kind", "wifi") == "wifi" for reading in scan["readings"])
        if has_wifi and time_s - last_s.get(scan["device"], 0) >= seconds:
            rows.append(row)
            last_s[scan["device"]] = time_s
    return rows


TABLES = {table.__name__: table for table in (learnt, errors, trust, ablation, wifi_alone)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("walks", type=Path, help="the folder of walked sites")
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--models", type=Path, help="a folder that keeps models between runs")
    arguments = parser.parse_args()
    folders = sorted(path.parent for path in arguments.walks.glob("*/survey.jsonl.gz"))
    if not folders:
        parser.error(f"no folder in {arguments.walks} has a survey.jsonl.gz")

    with tempfile.TemporaryDirectory() as scratch:
        kept = arguments.models or Path(scratch)
        kept.mkdir(parents=True, exist_ok=True)
        sites = [Site(folder, kept, arguments.seed) for folder in folders]
        for table in (table for name, table in TABLES.items() if name in arguments.tables):
            show(table.__doc__, table(sites))


if __name__ == "__main__":
    main()
