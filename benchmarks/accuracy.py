"""The default recipe's accuracy on real sites, as Markdown tables.

    python benchmarks/accuracy.py SITES [--tables errors trust ...]
    python benchmarks/accuracy.py OTHERS --tables against_knn

SITES has a folder for each of the eight sites, in the layout that docs/accuracy.md describes.
OTHERS may have any.
"""

import argparse
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

import accuracy_studies as studies
import numpy as np
from accuracy_sites import Site, geometric_mean
from accuracy_studies import Rows, Sites
from tables import show

from fingerpost.positioning.locator import Locator
from fingerpost.radio.survey import Survey
from fingerpost.training.recipes import train
from fingerpost.training.settings import Settings


def errors(sites: Sites) -> Rows:
    """Single scans"""
    ratios = []
    for site in sites.values():
        outcome, knn, paper = site.outcome(site.model()), *map(site.baseline, ("best_knn", "paper"))
        ratios.append([outcome.mean_m / knn, outcome.mean_m / paper])
        floors = len({place.floor for place in site.survey.places}) > 1
        yield {
            "Site": site.name,
            "Mean (m)": f"{outcome.mean_m:.2f}",
            "Median": f"{np.median(outcome.errors_m):.2f}",
            "90th percentile": f"{np.quantile(outcome.errors_m, 0.9):.2f}",
            "best_knn": f"{knn:.2f}",
            "paper": f"{paper:.2f}",
            "÷ best_knn": f"{ratios[-1][0]:.3f}",
            "÷ paper": f"{ratios[-1][1]:.3f}",
            "Right floor": f"{outcome.scores.right_floor.mean():.1%}" * floors,
            "best_knn's": f"{site.baseline('best_knn', 'floor'):.1%}" * floors,
        }
    knn, paper = (f"{geometric_mean(column):.3f}" for column in np.transpose(ratios))
    yield {"Site": "Geometric mean", "÷ best_knn": knn, "÷ paper": paper}
    knn, paper = (f"{worst:.3f}" for worst in np.max(ratios, axis=0))
    yield {"Site": "Worst site", "÷ best_knn": knn, "÷ paper": paper}


def against_knn(sites: Sites) -> Rows:
    """Beside the built-in kNN, which needs no baselines.json"""
    for site in sites.values():
        outcome, knn = site.outcome(site.model()), site.knn(site.survey)
        yield {
            "Site": site.name,
            "Mean (m)": f"{outcome.mean_m:.2f}",
            "kNN (m)": f"{knn.mean_m:.2f}",
            "÷ kNN": f"{outcome.mean_m / knn.mean_m:.2f}",
            "Right floor": f"{outcome.scores.right_floor.mean():.1%}",
            "kNN's": f"{knn.scores.right_floor.mean():.1%}",
            "Inside radius": f"{outcome.inside:.3f}",
            "Median radius (m)": f"{np.nanmedian(outcome.radii_m):.1f}",
            "Right RP": f"{outcome.scores.right_rp.mean():.2f}",
            "Mean confidence": f"{outcome.confidence:.2f}",
            "Refused": f"{1 - outcome.scores.located.mean():.2%}",
        }


def trust(sites: Sites) -> Rows:
    """Radius, confidence and refusals"""
    ratios = []
    for site in sites.values():
        model = site.model()
        outcome, held_out = site.outcome(model), model.manifest.held_out
        ratios.append(outcome.widest_to_narrowest)
        yield {
            "Site": site.name,
            "Inside radius": f"{outcome.inside:.3f}",
            "Median radius (m)": f"{np.nanmedian(outcome.radii_m):.1f}",
            "Widest ÷ narrowest": f"{ratios[-1]:.1f}",
            "Right RP": f"{outcome.scores.right_rp.mean():.2f}",
            "Mean confidence": f"{outcome.confidence:.2f}",
            "Refused": f"{1 - outcome.scores.located.mean():.2%}",
            "Held out (m)": f"{held_out.report.summary.mean_m:.2f} by {held_out.split}",
            "Its kNN": f"{held_out.knn.mean_m:.2f}",
        }
    yield {"Site": "Geometric mean", "Widest ÷ narrowest": f"{geometric_mean(ratios):.1f}"}


def tracking(sites: Sites) -> Rows:
    """Tracked ÷ single-scan mean error"""
    for site in _timed(sites):
        model, row = site.model(), {"Site": site.name}
        for name, seconds in ("Every scan", 0), ("One in 5 s", 5), ("One in 30 s", 30):
            truth = _thinned(site.truth, seconds)
            tracked, single = (site.outcome(model, truth, track) for track in (True, False))
            row[name] = f"{tracked.mean_m / single.mean_m:.3f}"
        yield row | {"Inside radius": f"{site.outcome(model, track=True).inside:.3f}"}


def cost(sites: Sites) -> Rows:
    """Training in a fresh process, and tracking"""
    chosen = [sites[name] for name in ("office", "campus", "mall")]
    # A child starts from its parent's peak memory, so this runs before the parent trains anything.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        costs = list(fresh.map(_training_cost, [site.survey for site in chosen]))
    for site, (seconds, peak_mb) in zip(chosen, costs, strict=True):
        model = site.model()
        yield {
            "Site": site.name,
            "Columns": str(model.manifest.width),
            "Training (s)": f"{seconds:.0f}",
            "Peak memory (MB)": f"{peak_mb:.0f}",
            "File (MB)": f"{len(model.to_bytes()) / 1e6:.1f}",
            "A lone scan (µs)": f"{_tracking_us(Locator(model), site.truth, 1):.0f}",
            "A scan among 64 (µs)": f"{_tracking_us(Locator(model), site.truth, 64):.0f}",
        }


def _timed(sites: Sites) -> list[Site]:
    return [site for site in sites.values() if site.truth.scans[0].time_ms is not None]


def _thinned(truth: Survey, seconds: int) -> Survey:
    rows, last_ms = [], {}
    for row, scan in enumerate(truth.scans):
        if scan.time_ms - last_ms.get(scan.device, -np.inf) >= seconds * 1000:
            rows.append(row)
            last_ms[scan.device] = scan.time_ms
    return truth.subset(np.array(rows))


def _training_cost(survey: Survey) -> tuple[float, float]:
    started = time.perf_counter()
    train(survey, Settings(), lambda *_: None)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return time.perf_counter() - started, peak / (1e6 if sys.platform == "darwin" else 1e3)


def _tracking_us(locator: Locator, truth: Survey, devices: int) -> float:
    """The median over batches of one scan from each device."""
    states, times = {}, []
    rows = np.random.default_rng(0).integers(len(truth.scans), size=(300, devices))
    for second, batch in enumerate(rows):
        scans = [
            replace(truth.scans[row], device=str(device), time_ms=second * 1000)
            for device, row in enumerate(batch)
        ]
        started = time.perf_counter()
        states |= locator.track(scans, states)[1]
        times.append(time.perf_counter() - started)
    return float(np.median(times)) / devices * 1e6


TABLES = {
    table.__name__: table
    for table in (
        *(cost, errors, trust, tracking, studies.one_session, studies.right_rp, studies.outside),
        *(studies.ablation, studies.scans_per_rp, studies.spacing, studies.days, against_knn),
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, help="the folder of sites")
    usual = [name for name in TABLES if name != against_knn.__name__]
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=usual)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--models", type=Path, help="a folder that keeps models between runs")
    arguments = parser.parse_args()
    folders = sorted(path.parent for path in arguments.sites.glob("*/survey.csv.gz"))
    if not folders:
        parser.error(f"no folder in {arguments.sites} has a survey.csv.gz")

    with tempfile.TemporaryDirectory() as scratch:
        models = arguments.models or Path(scratch)
        models.mkdir(parents=True, exist_ok=True)
        sites = {folder.name: Site(folder, models, arguments.seed) for folder in folders}
        for table in (table for name, table in TABLES.items() if name in arguments.tables):
            show(table.__doc__, table(sites))


if __name__ == "__main__":
    main()
