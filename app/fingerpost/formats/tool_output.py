"""What `iw`, `nmcli`, `netsh`, `adb` and Termux print about the networks in range."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from fingerpost.errors import FingerpostError
from fingerpost.formats.options import PERCENT
from fingerpost.radio.bssid import parse_bssid
from fingerpost.radio.readings import (
    MAX_AGE_MS,
    MAX_FREQUENCY_MHZ,
    MAX_READINGS,
    WEAKEST_DBM,
    Readings,
    has_opted_out,
    make_readings,
    stored_age_ms,
)

_MAC = r"[0-9A-Fa-f]{2}(?::[0-9A-Fa-f]{2}){5}"

_IW_START = re.compile(rf"^BSS ({_MAC})", re.MULTILINE)
_NMCLI_FIELD = re.compile(r"((?:\\.|[^:\n])*+)[:\n]")
_NMCLI_MAC = re.compile(_MAC.replace("(?::", r"(?:\\:"))
_NETSH_SSID = re.compile(r"^SSID \d+\s*:(.*)", re.MULTILINE)
_NETSH_BSSID = re.compile(rf"^[ \t]+BSSID \d+\s*: ({_MAC})", re.MULTILINE)
_NETSH_SIX_GHZ = re.compile(r":\s*6\s?[^\W\d]{3}\s*$", re.MULTILINE)
_ADB_ROW = re.compile(
    rf"^ *({_MAC}) +(\d{{1,6}}) +(-?\d{{1,4}})(?:\(\S*\))? +(\d{{1,4}}[.,]\d+|>\S+|___\?___)(.*)",
    re.MULTILINE,
)


@dataclass(frozen=True, slots=True)
class _Network:
    bssid: str
    dbm: float
    frequency_mhz: float = 0
    age_ms: float | None = None
    ssid: str = ""


def parse_output(tool: str, text: str) -> Readings:
    """The usable readings. Ages are unknown where the tool gives none."""
    return _readings(_PARSERS[tool](text.replace("\r", "")))


def parse_termux(text: str, since_boot_us: int) -> Readings:
    """On the phone itself, its clock turns Termux's timestamps into true ages."""
    return _readings(_termux(text, since_boot_us))


def tool_of(text: str) -> str | None:
    """The tool whose output this is; None if it lists no network."""
    if re.match(r"\s*(\[\s*)?\{", text):
        return "termux"
    signs = {"iw": _IW_START, "netsh": _NETSH_BSSID, "adb": _ADB_ROW, "nmcli": _NMCLI_MAC}
    return next((tool for tool, sign in signs.items() if sign.search(text)), None)


def _readings(networks: Iterator[_Network]) -> Readings:
    rows = [
        (
            bssid,
            network.dbm,
            int(network.frequency_mhz) if 0 < network.frequency_mhz <= MAX_FREQUENCY_MHZ else 0,
            stored_age_ms(network.age_ms),
        )
        for network in networks
        if (bssid := parse_bssid(network.bssid))
        and WEAKEST_DBM <= network.dbm < 0
        and not has_opted_out(network.ssid)
    ]
    return make_readings(rows[:MAX_READINGS])


def _iw(text: str) -> Iterator[_Network]:
    for bssid, block in _sections(_IW_START, text):
        # It prints the remainder of a negative level with a sign of its own: -38.-50 dBm.
        dbm = _find(r"^[ \t]*signal: (-\d+\.-?\d+) dBm", block)
        quality = _find(r"^[ \t]*signal: (\d+)/100", block)
        age_ms = _find(r"^[ \t]*last seen: (\d+) ms ago", block)
        if dbm or quality:
            yield _Network(
                bssid,
                float(dbm.replace(".-", ".")) if dbm else _from_percent(quality),
                float(_find(r"^[ \t]*freq: (\d+)", block) or 0),
                float(age_ms) if age_ms else None,
                _find(r"^[ \t]*SSID: (.*)", block),
            )


def _nmcli(text: str) -> Iterator[_Network]:
    for line in text.split("\n"):
        if not _NMCLI_MAC.search(line):
            continue
        fields = [re.sub(r"\\(.)", r"\1", field) for field in _NMCLI_FIELD.findall(line + "\n")]
        match fields:
            case [bssid, signal, frequency, ssid] if _is_small_number(signal):
                megahertz = float(_find(r"^(\d+)", frequency) or 0)
            case [_, bssid, ssid, _, channel, _, signal, _, _] if _is_small_number(signal):
                megahertz = _channel_mhz(channel)  # The fields that it lists unless told.
            case _:
                raise FingerpostError(
                    "expected the output of: nmcli -t -f BSSID,SIGNAL,FREQ,SSID device wifi list"
                )
        # NetworkManager spreads -100 to -40 dBm over 0 to 100, rounding up.
        yield _Network(bssid, -100 + int(signal) * 60 // 100, megahertz, ssid=ssid)


def _netsh(text: str) -> Iterator[_Network]:
    """Labels other than SSID and BSSID are in the system's language, so values go by shape."""
    for ssid, network in _sections(_NETSH_SSID, text):
        for bssid, block in _sections(_NETSH_BSSID, network):
            # Turkish puts the sign first.
            if signal := _find(r":\s*(\d{1,3}\s?%|%\d{1,3})\s*$", block).replace("%", ""):
                channel = _find(r":\s*(\d{1,3})\s*$", block)
                megahertz = _channel_mhz(channel, six_ghz=bool(_NETSH_SIX_GHZ.search(block)))
                yield _Network(bssid, _from_percent(signal), megahertz, ssid=ssid)


def _adb(text: str) -> Iterator[_Network]:
    for bssid, frequency, dbm, age_s, rest in _ADB_ROW.findall(text):
        age_ms = float(age_s.replace(",", ".")) * 1000 if age_s[0].isdigit() else MAX_AGE_MS
        ssid = re.sub(r"\s\[\S*\]$", "", rest.rstrip())
        yield _Network(bssid, float(dbm), float(frequency), age_ms, ssid)


def _termux(text: str, since_boot_us: int | None = None) -> Iterator[_Network]:
    try:
        found = json.loads(text)
        if isinstance(found, dict):
            raise FingerpostError(f"Termux says: {found['API_ERROR']}")
        now_us = since_boot_us or max((float(ap["timestamp"]) for ap in found), default=0)
        for ap in found:
            age_ms = (now_us - int(ap["timestamp"])) / 1000
            level, megahertz = float(ap["rssi"]), float(ap["frequency_mhz"])
            yield _Network(str(ap["bssid"]), level, megahertz, age_ms, str(ap["ssid"]))
    except FingerpostError:
        raise
    except (KeyError, OverflowError, RecursionError, TypeError, ValueError):
        raise FingerpostError("expected the output of termux-wifi-scaninfo") from None


_PARSERS: dict[str, Callable[[str], Iterator[_Network]]] = {
    "iw": _iw,
    "nmcli": _nmcli,
    "netsh": _netsh,
    "adb": _adb,
    "termux": _termux,
}


def _sections(start: re.Pattern[str], text: str) -> Iterator[tuple[str, str]]:
    """What each `start` captures, and the text up to the next."""
    parts = start.split(text)
    return zip(parts[1::2], parts[2::2], strict=True)


def _find(pattern: str, text: str) -> str:
    match = re.search(pattern, text, re.MULTILINE)
    return match[1] if match else ""


def _is_small_number(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,3}", text))


def _from_percent(percent: str) -> float:
    return float(percent) * PERCENT.slope + PERCENT.intercept_dbm


def _channel_mhz(channel: str, six_ghz: bool = False) -> int:
    number = int(channel) if _is_small_number(channel) else 0
    if number == 0:
        return 0
    if six_ghz:
        return 5935 if number == 2 else 5950 + 5 * number
    return 2484 if number == 14 else (2407 if number < 14 else 5000) + 5 * number
