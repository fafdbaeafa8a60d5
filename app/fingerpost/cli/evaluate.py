"""`fingerpost evaluate`."""

import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fingerpost.cli.common import (
    EXISTING,
    EXISTING_FILE,
    database,
    metres,
    model_option,
    percent,
    print_table,
    read,
    say,
    site_option,
    warn,
)
from fingerpost.cli.read_options import read_options
from fingerpost.errors import FingerpostError
from fingerpost.formats.options import ReadOptions
from fingerpost.formats.report import Report

if TYPE_CHECKING:
    from fingerpost.positioning.report import Summary
    from fingerpost.radio.scan import Scan
    from fingerpost.service.modelling.offline import Evaluation


@click.command()
@click.argument("path", metavar="[FILE]", type=EXISTING, required=False)
@click.option("--truth", type=EXISTING_FILE, help="Where FILE's scans were taken, row by row.")
@click.option("--knn", is_flag=True, help="Locate FILE's scans by a kNN on the survey too.")
@click.option(
    "--track", is_flag=True, help="Follow FILE's devices through time, as the server does."
)
@click.option("--json", "as_json", is_flag=True, help="Print everything as JSON.")
@click.option(
    "--plots", type=click.Path(file_okay=False, path_type=Path), help="A folder for pictures."
)
@site_option
@model_option
@read_options
def evaluate(
    path: Path | None,
    truth: Path | None,
    knn: bool,
    track: bool,
    as_json: bool,
    plots: Path | None,
    site: str,
    model_id: int | None,
    options: ReadOptions,
) -> None:
    """Measure a model on a labelled file, or on held-out survey scans."""
    from fingerpost.service.modelling import offline

    if (truth or track) and not path:
        raise click.UsageError(f"--{'truth' if truth else 'track'} goes with a FILE of scans")
    scans = _labelled(path, truth, options) if path else None
    result = offline.evaluate(database(), site, scans, model_id, knn, track)
    warn(*result.warnings)
    if as_json:
        provenance = result.manifest.provenance.model_dump()
        about = {
            "model": result.model_id,
            "held_out": result.held_out and result.held_out.model_dump(exclude={"report"}),
            "knn": result.knn and asdict(result.knn),
        }
        click.echo(json.dumps(about | asdict(result.report) | provenance, indent=2))
    else:
        _print(result)
    if plots:
        from fingerpost.formats.plots import draw_all

        plots.mkdir(parents=True, exist_ok=True)
        for picture in draw_all(result.report, result.manifest.provenance, plots):
            say(f"Wrote {picture}")


def _labelled(path: Path, truth: Path | None, options: ReadOptions) -> list["Scan"]:
    if truth:
        from fingerpost.formats.reader import read_labels

        report = Report()
        labels = read_labels(truth, options, report)
        file = read(path, options, report)
        if len(labels) != len(file.scans):
            raise FingerpostError(
                f"{truth.name} has {len(labels)} rows for {len(file.scans)} scans"
            )
        return [replace(scan, label=label) for scan, label in zip(file.scans, labels, strict=True)]
    file = read(path, options)
    for index, scan in enumerate(file.scans):
        if scan.label is None:
            raise FingerpostError(
                f"{file.where(index)}: no rp, or x and y; add them or give --truth"
            )
    return file.scans


def _print(result: "Evaluation") -> None:
    report, held_out = result.report, result.held_out
    source = f"survey scans held out by {held_out.split}" if held_out else "scans"
    recipe = result.manifest.provenance.recipe
    click.echo(f"Model {result.model_id} ({recipe}) on {report.summary.scans} {source}.")
    if report.spacing_m is not None:
        click.echo(f"One margin is {metres(report.spacing_m)}, the median distance between RPs.")
    if held_out and held_out.note:
        click.echo(held_out.note)

    columns = {"Model": _measures(report.summary)}
    if result.knn:
        columns["kNN"] = _measures(result.knn)
    click.echo()
    print_table(
        ["Measure", *columns],
        (
            [measure, *(column[measure] for column in columns.values())]
            for measure, value in columns["Model"].items()
            if value
        ),
    )
    if report.by_day:
        shown = ["Right RP", "Within one margin", "Within two margins", "Mean error"]
        click.echo()
        print_table(
            ["Day", "Scans", *shown],
            ([day, s.scans, *map(_measures(s).get, shown)] for day, s in report.by_day.items()),
        )


def _measures(summary: "Summary") -> dict[str, str | None]:
    variance = metres(summary.variance_m2)
    return {
        "Right RP": percent(summary.zero_margin),
        "Within one margin": percent(summary.one_margin),
        "Within two margins": percent(summary.two_margin),
        "Mean error": metres(summary.mean_m),
        "Median error": metres(summary.median_m),
        "90th percentile": metres(summary.p90_m),
        "Variance": variance and f"{variance}²",
        "Standard deviation": metres(summary.standard_deviation_m),
        "Right floor": percent(summary.floor_hit_rate),
        "Inside the radius": percent(summary.inside_radius),
        "Refused": percent(summary.refused),
    }
