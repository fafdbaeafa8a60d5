"""`fingerpost scan`: this computer's Wi-Fi as a phone."""

from __future__ import annotations

import json
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fingerpost.cli.common import say
from fingerpost.errors import FingerpostError

if TYPE_CHECKING:
    from fingerpost.scanner.capture import Capture
    from fingerpost.scanner.outbox import Outbox
    from fingerpost.scanner.pairing import Pairing
    from fingerpost.scanner.sweeps import Sweeps
    from fingerpost.scanner.uploader import Uploader
    from fingerpost.site.place import Label

SURVEY_SCANS = 20  # As many as the app takes at an RP, over four directions.
_LABEL_OPTIONS = ("rp", "floor", "x", "y", "direction", "session")


@click.command()
@click.argument(
    "saved", nargs=-1, type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
)
@click.option("--pair", metavar="LINK", help="Pair, by the link that `fingerpost pair` prints.")
@click.option("--server", metavar="URL", help="The server's address, with --key or --code.")
@click.option("--key", envvar="FINGERPOST_SCAN_KEY", show_envvar=True, help="A key.")
@click.option("--code", help="A one-time pairing code.")
@click.option("--pin", metavar="SHA256", help="The fingerprint of the server's own certificate.")
@click.option("--plain-http", is_flag=True, help="Allow an unencrypted server on another host.")
@click.option("--site", help="By default, the key's own.")
@click.option("--device", help="This scanner's name; by default, made from the computer's.")
@click.option(
    "--tool",
    type=click.Choice(["iw", "nmcli", "netsh", "adb", "termux"]),
    help="What to scan with; by default, the best that is installed.",
)
@click.option("--interface", help="The Wi-Fi interface, or the phone's serial number for adb.")
@click.option("--rp", help="Survey at this RP or room.")
@click.option("--x", type=float, help="Survey at this position, in metres.")
@click.option("--y", type=float)
@click.option("--floor")
@click.option("--direction", help="The way you face, such as north.")
@click.option("--session", help="By default, the device and the day.")
@click.option(
    "--count",
    type=click.IntRange(min=1),
    help=f"Stop after this many scans.  [default: {SURVEY_SCANS} in a survey, else never]",
)
@click.option("--interval", type=click.FloatRange(0, 86_400), default=0, help="Seconds per scan.")
@click.option("--undo", is_flag=True, help="Take back the last survey capture; do not scan.")
@click.option("--send", is_flag=True, help="Send what is waiting in the queue; do not scan.")
@click.option("--json", "as_json", is_flag=True, help="Print each fix as a line of JSON.")
def scan(
    saved: tuple[Path, ...],
    tool: str | None,
    interface: str | None,
    count: int | None,
    interval: float,
    undo: bool,
    send: bool,
    as_json: bool,
    **given: Any,
) -> None:
    """Track this computer by its Wi-Fi, or with --rp or --x and --y, survey with it.

    SAVED are files of a tool's output to send in place of live scans; - is standard input.
    The server and key are remembered, and scans wait on disk while it cannot be reached.
    """
    from fingerpost.home import home_folder
    from fingerpost.scanner.capture import Capture, survey_label
    from fingerpost.scanner.outbox import Outbox
    from fingerpost.scanner.saved import read_saved
    from fingerpost.scanner.server import Server
    from fingerpost.scanner.sweeps import Sweeps
    from fingerpost.scanner.tools import find_tool
    from fingerpost.scanner.uploader import Uploader

    label = survey_label(**{name: given.pop(name) for name in _LABEL_OPTIONS})
    if (undo or send) and (label or saved):
        raise click.UsageError("--undo and --send take no scans, so no position and no files")
    outputs = [read_saved(path, tool) for path in saved]
    outbox = Outbox(home_folder())
    pairing = _pair(outbox, given, label)
    only_pairing = (given["pair"] or given["code"]) and not (label or count)
    capture = Capture(outbox, pairing.device, label, say)

    with closing(Server(pairing.address, pairing.key, pairing.site)) as server:
        show = (lambda fix: json.dumps(fix, ensure_ascii=False)) if as_json else _described
        uploader = Uploader(outbox, server, lambda fix: click.echo(show(fix)), say)
        if undo:
            say(f"Scans taken back: {outbox.undo_last_capture()}")
        elif outputs:
            say(f"Scans read: {capture.saved(outputs)}")
        elif not send and not only_pairing:
            sweeps = Sweeps(find_tool(tool, interface))
            count = count or (SURVEY_SCANS if label else None)
            _scan_live(capture, sweeps, uploader, count, interval)
        _finish(uploader, outbox, must_send=send)


def _pair(outbox: Outbox, given: dict[str, Any], label: Label | None) -> Pairing:
    from fingerpost.scanner.connect import Given, connect

    saved = outbox.pairing()
    pairing = connect(Given(**given), saved)
    if saved and len(outbox) and not pairing.is_same_site(saved):
        click.confirm(
            f"The waiting scans ({len(outbox)}) were taken for {saved}. Send them to {pairing}?",
            abort=True,
            err=True,
        )
    if pairing != saved:
        outbox.save_pairing(pairing)
        say(f"This is {pairing.device!r}, sending to {pairing}.")
    if label and not pairing.may_survey:
        raise FingerpostError(
            f"a survey needs a surveyor's key, and this one is for a {pairing.role}"
        )
    return pairing


def _scan_live(
    capture: Capture, sweeps: Sweeps, uploader: Uploader, count: int | None, interval_s: float
) -> None:
    try:
        with uploader.in_background() as queued:
            for number, readings in enumerate(capture.live(sweeps, count, interval_s), 1):
                queued()
                if capture.label:
                    bell = "\a" if number == count else ""
                    say(f"Scan {number} of {count}: {len(readings)} APs{bell}")
    except KeyboardInterrupt:
        say(f"Stopped. Scans in the queue: {len(capture.outbox)}")
        raise click.exceptions.Exit(130) from None


def _finish(uploader: Uploader, outbox: Outbox, must_send: bool) -> None:
    from fingerpost.scanner.server import UnreachableError

    try:
        uploader.send_all()
    except FingerpostError as error:
        message = f"{error}. Kept in the queue for the next run, or for --send: {len(outbox)}"
        # Working offline is ordinary.
        if must_send or not isinstance(error, UnreachableError):
            raise FingerpostError(message) from None
        say(message)
    if uploader.rejected:
        raise FingerpostError(
            f"scans rejected: {uploader.rejected}; any of a survey are in {outbox.rejected_path}"
        )


def _described(fix: dict[str, Any]) -> str:
    if fix["status"] != "ok":
        return f"{fix['time']}  no fix: {fix['reason']}"
    floor = "" if fix["floor"] is None else f"  floor {fix['floor']}"
    point = "" if fix["x"] is None else f"  ({fix['x']:.1f}, {fix['y']:.1f})"
    radius = "" if fix["radius"] is None else f" within {fix['radius']:.1f} m"
    return f"{fix['time']}  RP {fix['rp']}{floor}{point}{radius}"
