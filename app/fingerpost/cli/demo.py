"""`fingerpost demo`."""

import signal
import sys
import time
from contextlib import closing, suppress
from itertools import count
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
    from fingerpost.demo.phones import Phone, Step
    from fingerpost.demo.radio import Radio
    from fingerpost.store.database import Database

_SITE = "default"
_THROTTLED = "simulated-throttled"
_THROTTLED_S = 30  # A stock Android phone may scan Wi-Fi four times in two minutes.
# Where each phone starts along the corridor in metres, its speed, and seconds between Wi-Fi scans.
_WALKS = {
    "simulated-1": (0, 1.2, 2),
    "simulated-2": (45, -1.0, 2),
    "simulated-3": (80, 0.9, 2),
    "simulated-4": (105, -0.8, 2),
    _THROTTLED: (62, 1.1, _THROTTLED_S),
}
_NAME_WIDTH = max(map(len, _WALKS)) + 1
_UNATTENDED_S = 20


@click.command()
@click.option(
    "--seconds",
    type=click.IntRange(1),
    help=f"Of walking: by default until Ctrl-C on a terminal, and otherwise {_UNATTENDED_S}.",
)
@click.option("--steps", type=click.IntRange(1, 10**6), metavar="N", help="The training budget.")
def demo(seconds: int | None, steps: int | None) -> None:
    """Survey, train, serve and walk a simulated floor.

    It works in a temporary folder, and leaves your own data alone.
    """
    from fingerpost.demo.phones import Phone
    from fingerpost.demo.radio import Radio
    from fingerpost.demo.server import running_server
    from fingerpost.service.access import keys, pairing
    from fingerpost.store.database import sqlite_url
    from fingerpost.store.migrate import open_database

    # Being told to stop must, like Ctrl-C, take the server and the folder with it.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    click.get_current_context().call_on_close(lambda: signal.signal(signal.SIGTERM, before))
    radio = Radio()
    with TemporaryDirectory() as home, closing(open_database(sqlite_url(Path(home)))) as db:
        _survey(db, radio)
        train_and_report(db, _SITE, Settings(steps=steps), activate=True)
        phones = [
            Phone(name, keys.create(db, Role.PHONE, _SITE), *walk) for name, walk in _WALKS.items()
        ]
        with running_server(Path(home)) as server:
            click.echo(f"\nWatch them live: {pairing.console_link(db, _SITE, server.url)}")
            say(f"That link signs one browser tab in. An admin key is in {Path(home, 'admin.key')}")
            if seconds is None and sys.stdout.isatty():
                say("Ctrl-C ends the demo.")
            else:
                seconds = seconds or _UNATTENDED_S
            _walk(server.url, phones, radio, seconds)


def _survey(db: "Database", radio: "Radio") -> None:
    from fingerpost.demo.building import FLOOR, PLACES, WIDTH_M, ZONES
    from fingerpost.demo.plan import plan_png
    from fingerpost.demo.walks import survey_walks
    from fingerpost.formats.reader import ScanFile
    from fingerpost.service.locating import zones
    from fingerpost.service.surveying import floors, importing

    say("Simulating a survey of a 52 × 32 m floor: 7 days, 4 directions, and 4 walks.")
    scans = radio.survey(now_ms()) + survey_walks(radio, now_ms(), walks=4)
    file = ScanFile(scans, [], [], [("simulated survey", row) for row in range(len(scans))])
    survey = importing.import_survey(db, _SITE, [file])
    floors.set_plan(db, _SITE, FLOOR, plan_png(), WIDTH_M, (0, 0))
    for name, corners in ZONES.items():
        zones.save(db, _SITE, zones.Drawing(name, FLOOR, corners))
    say(f"Training on {survey.added} simulated scans, at {len(PLACES)} RPs and along the walks.")


def _walk(url: str, phones: list["Phone"], radio: "Radio", seconds: int | None) -> None:
    import httpx

    errors_m: list[float] = []
    click.echo(
        "\nEach phone reports simulated motion once a second.\n"
        f"{_THROTTLED} scans Wi-Fi only once in {_THROTTLED_S} s, as a stock Android phone does."
    )
    headings = f"{'True x, y':>13}{'Estimate':>15}{'Error':>9}{'Radius':>9}  RP"
    click.echo(f"\n{'Phone':<{_NAME_WIDTH}}{headings}")
    with (
        httpx.Client(base_url=url, timeout=30, trust_env=False) as server,
        suppress(KeyboardInterrupt),
    ):
        server.get("/ready")
        start_ms = now_ms()
        for walked_s in range(seconds) if seconds else count():
            # Each scan holds one second of motion, so their times must be a second apart.
            time_ms = start_ms + 1000 * walked_s
            time.sleep(max(0, time_ms - now_ms()) / 1000)
            steps = [phone.report(server, radio, walked_s, time_ms) for phone in phones]
            errors_m += [step.error_m for step in steps if step.error_m is not None]
            # Rewrite the rows, so that the link stays in view.
            if walked_s and sys.stdout.isatty():
                click.echo(f"\x1b[{len(phones)}F\x1b[J", nl=False)
            click.echo("\n".join(map(_row, phones, steps)))
    if errors_m:
        click.echo(f"\nMean error over {len(errors_m)} simulated scans: {metres(fmean(errors_m))}")


def _row(phone: "Phone", step: "Step") -> str:
    fix, truth = step.fix, f"{phone.name:<{_NAME_WIDTH}}{step.true_x:7.1f},{step.true_y:5.1f}"
    if step.error_m is None:
        return f"{truth}{'unknown':>15}"
    estimate = f"{fix['x']:9.1f},{fix['y']:5.1f}"
    return f"{truth}{estimate}{step.error_m:7.1f} m{fix['radius']:7.1f} m  {fix['rp']}"
