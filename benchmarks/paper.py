"""The paper's comparison on a real site: no augmentation, RSSI augmentation and MURn, and its
sweep of N. Prints Markdown tables.

    python benchmarks/paper.py SITES/office
"""

import argparse
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean

from tabulate import tabulate

from fingerpost.formats.reader import read_labels, read_scans
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.metrics import Scores
from fingerpost.positioning.report import Summary
from fingerpost.radio.survey import survey_of
from fingerpost.site.layout import Layout
from fingerpost.training.recipes import train
from fingerpost.training.settings import Recipe, Settings

METHODS: dict[str, tuple[Recipe, int]] = {
    "None": ("paper", 0),
    "RSSI, N = 500": ("paper", 500),
    "MURn, N = 60": ("murn", 60),
}
SWEEP = (60, 100, 150, 200, 500, 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a folder with survey, queries and truth")
    parser.add_argument("--steps", type=int, default=1500, help="the budget of each training")
    parser.add_argument("--seeds", type=int, default=2, help="runs of each method")
    arguments = parser.parse_args()

    survey = survey_of(read_scans(arguments.site / "survey.csv.gz").scans)
    queries = read_scans(arguments.site / "queries.csv.gz").scans
    labels = read_labels(arguments.site / "truth.csv.gz")
    truth = survey_of([replace(q, label=label) for q, label in zip(queries, labels, strict=True)])

    @cache
    def run(recipe: Recipe, copies: int, seed: int) -> tuple[float, Summary]:
        """The training accuracy at the chosen epoch, and the figures on the queries."""
        settings = Settings(recipe, seed, copies=copies, steps=arguments.steps)
        model = train(survey, settings, lambda *_: None)
        made = model.manifest.provenance
        scores = Scores(Locator(model).locate(queries), Layout(model.manifest.places), truth)
        print(settings, f"{scores.summary().mean_m:.2f} m", file=sys.stderr)
        return made.epochs[made.chosen_epoch - 1].accuracy, scores.summary()

    comparison = []
    for method, (recipe, copies) in METHODS.items():
        runs = [run(recipe, copies, seed)[1] for seed in range(arguments.seeds)]
        means = [summary.mean_m for summary in runs]

        def average(field: str, runs: list[Summary] = runs) -> float:
            return fmean(getattr(summary, field) for summary in runs)

        comparison.append(
            {"Augmentation": method}
            | {
                f"{n.title()} margin": f"{average(f'{n}_margin'):.1%}"
                for n in ("zero", "one", "two")
            }
            | {"Mean (m)": f"{fmean(means):.2f} ({min(means):.2f} to {max(means):.2f})"}
            | {"Variance (m²)": f"{average('variance_m2'):.2f}"}
            | {"Deviation (m)": f"{average('standard_deviation_m'):.2f}"}
        )
    print(tabulate(comparison, "keys", "github", disable_numparse=True), end="\n\n", flush=True)

    sweep = []
    for copies in SWEEP:
        row = {"N": str(copies)}
        for method, recipe in (("RSSI", "paper"), ("MURn", "murn")):
            accuracy, summary = run(recipe, copies, 0)
            row[f"{method}: training"] = f"{accuracy:.1%}"
            row[f"{method}: two margins"] = f"{summary.two_margin:.1%}"
            row[f"{method}: mean (m)"] = f"{summary.mean_m:.2f}"
        sweep.append(row)
    print(tabulate(sweep, "keys", "github", disable_numparse=True))


if __name__ == "__main__":
    main()
