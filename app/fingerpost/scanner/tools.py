"""Asking the system's own Wi-Fi tool for a sweep."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass

from fingerpost.errors import FingerpostError
from fingerpost.formats.tool_output import parse_output, parse_termux
from fingerpost.radio.readings import Readings
from fingerpost.scanner.windows import request_scan

_TIMEOUT_S = 45
_BUSY = ("(-16)", "(-11)")  # EBUSY and EAGAIN from iw: another program is scanning.
_HINTS = {
    "(-1)": "iw needs root to scan; run with sudo, or use --tool nmcli",
    "(-100)": "switch Wi-Fi on",
    "no devices": "plug in the phone and allow USB debugging",
    "more than one device": "choose one with --interface SERIAL",
    "unauthorized": "accept the prompt on the phone",
    "Unknown command": "this needs Android 11 or later; on older phones use the app",
    "does not have access": "this needs Android 11 or later; on older phones use the app",
}


class BusyError(FingerpostError):
    """The radio could not scan just now, but may soon."""


@dataclass(frozen=True, slots=True)
class Tool:
    """`request` starts a sweep, and `listing` gives whatever the system holds, new or not."""

    listing: Callable[[], Readings]
    request: Callable[[], object] = lambda: None
    gives_ages: bool = True
    hint: str = "is Wi-Fi on?"


def find_tool(name: str | None, interface: str | None) -> Tool:
    return _TOOLS[name or _best_tool()](interface)


def _best_tool() -> str:
    if sys.platform == "darwin":
        raise FingerpostError(
            "macOS hides the MAC addresses of access points from command-line programs; "
            "attach an Android phone and use --tool adb"
        )
    # iw gives dBm and ages where nmcli gives neither, but it scans only for root.
    linux = ["iw", "nmcli"] if os.name == "posix" and os.geteuid() == 0 else ["nmcli", "iw"]
    for program in ["netsh"] if os.name == "nt" else ["termux-wifi-scaninfo", *linux]:
        if _which(program):
            return program.partition("-")[0]
    raise FingerpostError(
        "found no Wi-Fi tool: install iw or nmcli, or use a phone with --tool adb"
    )


def _iw(interface: str | None) -> Tool:
    if interface is None:
        found = re.search(r"Interface (\S+)\n(?:\t\t.*\n)*?\t\ttype managed", _run("iw", "dev"))
        if found is None:
            raise FingerpostError("iw found no Wi-Fi interface; name one with --interface")
        interface = found[1]
    return Tool(lambda: parse_output("iw", _run("iw", "dev", interface, "scan")))


def _nmcli(interface: str | None) -> Tool:
    command = ["nmcli", "-t", "-f", "BSSID,SIGNAL,FREQ,SSID", "device", "wifi", "list"]
    command += ["--rescan", "yes", *(["ifname", interface] if interface else [])]
    return Tool(
        lambda: parse_output("nmcli", _run(*command)),
        gives_ages=False,
        hint="is Wi-Fi on? Over SSH, NetworkManager may let only root scan",
    )


def _netsh(interface: str | None) -> Tool:
    command = ["netsh", "wlan", "show", "networks", "mode=bssid"]
    command += [f"interface={interface}"] if interface else []
    return Tool(
        lambda: parse_output("netsh", _run(*command)),
        request_scan,
        gives_ages=False,
        hint="are Wi-Fi and location access on?",
    )


def _adb(serial: str | None) -> Tool:
    command = ["adb", *(["-s", serial] if serial else []), "shell", "cmd", "wifi"]
    return Tool(
        lambda: parse_output("adb", _run(*command, "list-scan-results")),
        lambda: _run(*command, "start-scan"),
        hint="are Wi-Fi and location on, and scan throttling off, on the phone?",
    )


def _termux(_: str | None) -> Tool:
    def listing() -> Readings:
        text = _run("termux-wifi-scaninfo")
        return parse_termux(text, round(seconds_since_boot() * 1e6))

    return Tool(listing, hint="Termux cannot start a scan; keep Android's Wi-Fi list on screen")


_TOOLS = {"iw": _iw, "nmcli": _nmcli, "netsh": _netsh, "adb": _adb, "termux": _termux}


def seconds_since_boot() -> float:
    """On Linux and Android it counts sleep too, and setting the time does not move it."""
    boot_clock = getattr(time, "CLOCK_BOOTTIME", None)
    return time.monotonic() if boot_clock is None else time.clock_gettime(boot_clock)


def _which(program: str) -> str | None:
    # Debian keeps iw outside an ordinary user's path.
    return shutil.which(program) or shutil.which(program, path="/usr/sbin:/sbin")


def _run(program: str, *arguments: str) -> str:
    path = _which(program)
    if path is None:
        raise FingerpostError(f"{program} is not installed")
    try:
        # Only ASCII matters in the output, so an SSID in any encoding does no harm.
        done = subprocess.run(
            [path, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIMEOUT_S,
        )
    except subprocess.TimeoutExpired:
        raise BusyError(f"{program} did not answer in {_TIMEOUT_S} s") from None
    except OSError as error:
        raise FingerpostError(f"{program} could not be run: {error.strerror}") from None
    if done.returncode == 0:
        return done.stdout
    said = " ".join((done.stderr or done.stdout).split())[:400]
    hints = [hint for sign, hint in _HINTS.items() if sign in said]
    failure = BusyError if said.endswith(_BUSY) else FingerpostError
    raise failure("; ".join([f"{program} failed: {said}", *hints[:1]]))
