"""A tool's output, saved to a file or piped in."""

import sys
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from fingerpost.clock import now_ms
from fingerpost.errors import FingerpostError
from fingerpost.formats.limits import require_within
from fingerpost.formats.report import Report, problem
from fingerpost.formats.source import decode
from fingerpost.formats.tool_output import parse_output, tool_of
from fingerpost.radio.readings import STALE_AFTER_MS, UNKNOWN_AGE_MS, Readings, newest_age_ms

_MAX_BYTES = 8_000_000  # iw prints about 3 kB for each AP.
_CACHED_AFTER_MS = 30_000


@dataclass(frozen=True, slots=True, eq=False)
class SavedOutput:
    name: str
    readings: Readings
    saved_ms: int


def read_saved(path: Path, tool: str | None) -> SavedOutput:
    """One run of a tool, without the readings that were already old when it ran."""
    piped = path == Path("-")
    name = "standard input" if piped else path.name
    with nullcontext(sys.stdin.buffer) if piped else path.open("rb") as file:
        data = file.read(_MAX_BYTES + 1)
    saved_ms = now_ms() if piped else path.stat().st_mtime_ns // 1_000_000
    require_within(len(data), _MAX_BYTES, "bytes", name)
    text = decode(data, name, None, Report())
    tool = tool or tool_of(text)
    try:
        readings = parse_output(tool or "iw", text)
    except FingerpostError as error:
        raise problem(name, error) from None
    if not len(readings):
        tools = tool or "iw, nmcli -t, netsh, adb or Termux"
        raise problem(name, f"found no networks in it, as listed by {tools}")
    if len(set(readings["bssid"].tolist())) * 3 < len(readings) * 2:
        raise problem(name, "lists the same APs over again; save each scan to a file of its own")
    newest_ms = newest_age_ms(readings)
    if newest_ms > _CACHED_AFTER_MS:
        raise problem(name, f"holds only cached results, over {_CACHED_AFTER_MS // 1000} s old")
    age_ms = readings["age_ms"]
    kept = (age_ms <= newest_ms + STALE_AFTER_MS) | (age_ms == UNKNOWN_AGE_MS)
    return SavedOutput(name, readings[kept], saved_ms)
