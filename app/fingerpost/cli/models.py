"""`fingerpost models`."""

from pathlib import Path

import click

from fingerpost.cli.common import (
    EXISTING_FILE,
    ID,
    database,
    metres,
    model_option,
    on_site,
    percent,
    print_table,
    read,
    refuse_overwriting,
    replacing,
    say,
    site_option,
    warn,
)
from fingerpost.clock import to_iso
from fingerpost.errors import FingerpostError
from fingerpost.formats.options import ReadOptions
from fingerpost.formats.report import Report

_OUT = click.option("--out", type=click.Path(dir_okay=False, path_type=Path), required=True)


@click.group()
def models() -> None:
    """List, export, upload, activate and pack models."""


@models.command("list")
@site_option
def list_models(site: str) -> None:
    """List the site's models, with their figures on held-out survey scans."""
    from fingerpost.service.modelling import models

    print_table(
        ["Id", "Created", "Recipe", "RPs", "APs", "Error", "kNN's", "Right RP", "State"],
        (
            [
                *(m.id, to_iso(m.created_ms // 1000 * 1000), m.recipe, m.rps, m.aps),
                *(metres(m.held_out_error_m), metres(m.knn_error_m), percent(m.held_out_right_rp)),
                ", ".join(["active"] * m.active + ["needs retraining"] * m.needs_retraining),
            ]
            for m in models.every(database(), site)
        ),
    )


@models.command()
@_OUT
@site_option
@model_option
def export(out: Path, site: str, model_id: int | None) -> None:
    """Write the active model as one file."""
    from fingerpost.service.modelling import models

    with replacing(out) as draft:
        draft.write_bytes(models.file(database(), site, model_id))


@models.command()
@click.argument("path", metavar="FILE", type=EXISTING_FILE)
@click.option("--activate", is_flag=True, help="Serve it at once.")
@site_option
def upload(path: Path, activate: bool, site: str) -> None:
    """Validate and store a model file, and print its id."""
    from fingerpost.positioning.model_file import MAX_MODEL_BYTES
    from fingerpost.service.modelling import models

    with path.open("rb") as file:
        data = file.read(MAX_MODEL_BYTES + 1)
    db = database(new_site=site)
    model_id = models.upload(db, site, data)
    click.echo(model_id)
    if activate:
        models.activate(db, site, model_id)
    else:
        say(f"It is not active. To serve it: fingerpost models activate {model_id}{on_site(site)}")


@models.command()
@click.argument("model_id", metavar="ID", type=ID)
@site_option
def activate(model_id: int, site: str) -> None:
    """Serve this model. Also the way to roll back."""
    from fingerpost.service.modelling import models

    models.activate(database(), site, model_id)
    click.echo(f"Model {model_id} is active.")


@models.command()
@click.argument("network", type=EXISTING_FILE)
@click.option("--columns", type=EXISTING_FILE, required=True, help="Each input's MAC, in order.")
@click.option("--rps", type=EXISTING_FILE, required=True, help="Each output's RP, in order.")
@click.option("--black-dbm", default=-105.0, show_default=True, help="The level whose pixel is 0.")
@click.option("--span-db", default=60.0, show_default=True, help="How far above it a pixel is 1.")
@click.option(
    "--calibrate",
    type=EXISTING_FILE,
    help="Labelled scans that the network has not seen. Without them it gives no radius.",
)
@_OUT
def pack(
    network: Path,
    columns: Path,
    rps: Path,
    black_dbm: float,
    span_db: float,
    calibrate: Path | None,
    out: Path,
) -> None:
    """Make a model file from your own Keras or ONNX network."""
    from fingerpost.formats.reader import read_bssids, read_places
    from fingerpost.radio.survey import survey_of
    from fingerpost.training import measurement, packing

    refuse_overwriting(out, network, columns, rps, calibrate)
    report = Report()
    places = read_places(rps, report=report)
    warn(*report.warnings)
    model = packing.pack(network, read_bssids(columns), places, black_dbm, span_db)
    if calibrate:
        labelled = survey_of(read(calibrate, ReadOptions()).scans, places).heard()
        if not labelled.scans:
            raise FingerpostError(
                f"{calibrate.name} has no scans with readings and an rp, or x and y"
            )
        model = measurement.calibrated(model, labelled, "file")
    with replacing(out) as draft:
        draft.write_bytes(model.to_bytes())
