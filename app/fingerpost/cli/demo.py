"""`fingerpost demo`."""

import time
from contextlib import closing
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from fingerpost.cli.common import metres, say
from fingerpost.cli.train import train_and_report
from fingerpost.clock import now_ms
from fingerpost.site.access import Role
from fingerpost.training.settings import Settings

if TYPE_CHECKING:
    from fingerpost.demo.phones import Phone
    from fingerpost.demo.radio import Radio

_SITE = "default"
_WALKS = {"simulated-1": (0, 1.2), "simulated-2": (45, -1.0), "simulated-3": (80, 0.7)}
_SCAN_INTERVAL_S = 2


@click.command()
@click.option(
    "--seconds", type=click.IntRange(1), default=20, show_default=True, help="Of walking."
)
@click.option("--steps", type=click.IntRange(1, 10**6), metavar="N", help="The training budget.")
def demo(seconds: int, steps: int | None) -> None:
    """Survey, train, serve and walk a simulated floor.

    It works in a temporary folder, and leaves your own data alone.
    """
    from fingerpost.demo.phones import Phone
    from fingerpost.demo.radio import Radio
    from fingerpost.demo.server import running_server
    from fingerpost.formats.reader import ScanFile
    from fingerpost.service import importing, keys
    from fingerpost.store.database import sqlite_url
    from fingerpost.store.migrate import open_database

    radio = Radio()
    with TemporaryDirectory() as home, closing(open_database(sqlite_url(Path(home)))) as db:
        say("Simulating a survey of a 52 × 32 m floor: 7 days, 4 directions.")
        scans = radio.survey(now_ms())
        file = ScanFile(scans, [], [], [("simulated survey", row) for row in range(len(scans))])
        survey = importing.import_survey(db, _SITE, [file])
        say(f"Training on {survey.added} simulated scans at {survey.new_rps} RPs.")
        train_and_report(db, _SITE, Settings(steps=steps), activate=True)
        phones = [
            Phone(name, keys.create(db, Role.PHONE, _SITE), *walk) for name, walk in _WALKS.items()
        ]
        operator_key = keys.create(db, Role.OPERATOR, _SITE)
        with running_server(Path(home)) as server:
            say(f"Try: curl -H 'Authorization: Bearer {operator_key}' {server.url}/locate")
            _walk(server.url, phones, radio, seconds)


def _walk(url: str, phones: list["Phone"], radio: "Radio", seconds: int) -> None:
    import httpx

    errors_m = []
    click.echo(f"\n{'Phone':<13}{'True x, y':>13}{'Estimate':>15}{'Error':>9}{'Radius':>9}  RP")
    with httpx.Client(base_url=url, timeout=30, trust_env=False) as server:
        server.get("/ready")
        for walked_s in range(0, seconds, _SCAN_INTERVAL_S):
            time.sleep(_SCAN_INTERVAL_S if walked_s else 0)
            for phone in phones:
                step = phone.report(server, radio, walked_s, now_ms())
                fix, truth = step.fix, f"{phone.name:<13}{step.true_x:7.1f},{step.true_y:5.1f}"
                if step.error_m is None:
                    click.echo(f"{truth}    unknown: {fix['reason']}")
                    continue
                errors_m.append(step.error_m)
                click.echo(
                    f"{truth}{fix['x']:9.1f},{fix['y']:5.1f}"
                    f"{step.error_m:7.1f} m{fix['radius']:7.1f} m  {fix['rp']}"
                )
    if errors_m:
        click.echo(f"\nMean error over {len(errors_m)} simulated scans: {metres(fmean(errors_m))}")
