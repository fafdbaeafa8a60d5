"""`fingerpost train`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, get_args

import click

from fingerpost.cli.common import SEED, database, metres, on_site, percent, say, site_option
from fingerpost.training.settings import Progress, Recipe, Settings

if TYPE_CHECKING:
    from fingerpost.store.database import Database

steps_option = click.option(
    "--steps", type=click.IntRange(1, 10**6), metavar="N", help="The budget of batches."
)


@click.command()
@site_option
@click.option("--recipe", type=click.Choice(get_args(Recipe)), default="default", show_default=True)
@click.option(
    "--columns", type=click.IntRange(16, 16_384), metavar="N", help="Fix the fingerprint's width."
)
@click.option("--seed", type=SEED, default=0, metavar="N", help="The same seed, the same model.")
@click.option("--activate", is_flag=True, help="Serve it at once. A site's first model always is.")
@click.option("--copies", type=click.IntRange(0, 10**6), metavar="N", help="The paper's N.")
@steps_option
@click.option("--forget", is_flag=True, help="Use the survey as taken, without what was learnt.")
def train(site: str, activate: bool, forget: bool, **settings: Any) -> None:
    """Train a model on the survey, and store it."""
    train_and_report(database(), site, Settings(**settings), activate, forget)


def train_and_report(
    db: "Database", site: str, settings: Settings, activate: bool, forget: bool = False
) -> None:
    from fingerpost.service.modelling import models, reports, training

    job_id = training.begin(db, site, settings.recipe)
    with progress_bar() as progress:
        model_id = training.run(db, site, job_id, settings, activate, progress, forget)
    [model] = [model for model in models.every(db, site) if model.id == model_id]
    state = "active" if model.active else "stored"
    click.echo(f"Model {model.id} is {state}: {model.rps} RPs, {model.aps} APs in its fingerprint.")
    figures = {
        "mean error": metres(model.held_out_error_m),
        "kNN's": metres(model.knn_error_m),
        "right RP": percent(model.held_out_right_rp),
    }
    if measured := [f"{name} {figure}" for name, figure in figures.items() if figure]:
        click.echo(f"On held-out survey scans: {', '.join(measured)}.")
    if walks := reports.report(db, site, model_id).walks:
        click.echo(
            f"On held-out survey walks, with motion: {metres(walks.throttled_m)} at one scan in "
            f"30 s, and {metres(walks.every_scan_m)} with every scan."
        )
    if model.note:
        click.echo(model.note)
    if changes := training.get(db, site, job_id).reason:
        click.echo(changes)
    if not model.active:
        say(f"To serve it: fingerpost models activate {model.id}{on_site(site)}")


@contextmanager
def progress_bar() -> Iterator[Progress]:
    from tqdm import tqdm

    bar: Any = None

    def progress(stage: str, share: float) -> None:
        nonlocal bar
        if bar is None:  # Made at the first step, so that loading does not skew the time left.
            layout = "{desc} {percentage:3.0f}%|{bar}| {elapsed} gone, {remaining} left"
            pause_s = 0.2 if sys.stderr.isatty() else 10
            bar = tqdm(desc=stage, total=1, bar_format=layout, mininterval=pause_s, smoothing=0)
        bar.set_description_str(stage, refresh=False)
        bar.update(min(share, 1) - bar.n)

    try:
        yield progress
    finally:
        if bar is not None:
            bar.close()
