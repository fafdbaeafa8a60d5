"""Bounded load on loopback, from wrk."""

import json
import secrets
import subprocess
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import NamedTemporaryFile
from urllib.parse import urlsplit

from fingerpost.formats.writers import reading_fields
from fingerpost.radio.scan import Scan
from fingerpost.service.access.address import is_loopback

DEVICES = 5000
CONNECTIONS = 64
ROUNDS = 3


@dataclass(frozen=True)
class Load:
    per_second: float
    p50_ms: float
    p99_ms: float


def batches(scans: list[Scan], size: int) -> list[object]:
    """Bodies for POST /scans, a batch's scans being 2 s apart."""
    return [
        {
            "device": "phone-<device>",
            "scans": [
                {"id": "<id>", "readings": reading_fields(scan.readings)}
                | ({"age_ms": 2000 * (size - 1 - number)} if size > 1 else {})
                for number, scan in enumerate(scans[start : start + size])
            ],
        }
        for start in range(0, len(scans) - size + 1, size)
    ]


def load(
    url: str,
    key: str,
    bodies: Iterable[object],
    seconds: int,
    connections: int = CONNECTIONS,
    pause_ms: float = 0,
) -> Load:
    arguments = [f"{secrets.token_hex(4)}-", DEVICES, pause_ms]
    return Load(*wrk("load.lua", url, key, map(compact, bodies), arguments, seconds, connections))


def per_second(url: str, key: str, bodies: Iterable[object], seconds: int) -> float:
    return load(url, key, bodies, seconds).per_second


def in_turns(runs: Mapping[str, Callable[[int], float]], seconds: int) -> dict[str, float]:
    """Each run's median rate. They take turns, so that a slow moment falls on all alike."""
    rounds = [{name: run(seconds) for name, run in runs.items()} for _ in range(ROUNDS)]
    return {name: median(turn[name] for turn in rounds) for name in runs}


def wrk(
    script: str,
    url: str,
    key: str,
    lines: Iterable[str],
    arguments: Sequence[object],
    seconds: int,
    connections: int = CONNECTIONS,
) -> list[float]:
    """The script is given a file of the lines, and prints its figures and then its failures."""
    require_loopback(url)
    with NamedTemporaryFile("w") as file:
        file.writelines(line + "\n" for line in lines)
        file.flush()
        command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=20s"]
        command += ["-s", Path(__file__).with_name(script), "-H", f"Authorization: Bearer {key}"]
        command += [url, "--", file.name, *map(str, arguments)]
        *figures, failures = subprocess.check_output(command, text=True).splitlines()[-1].split()
    if int(failures):
        raise SystemExit(f"{failures} requests to {url} failed, so the figures would be false")
    return list(map(float, figures))


def compact(body: object) -> str:
    return json.dumps(body, separators=(",", ":"))


def require_loopback(url: str) -> None:
    if not is_loopback(urlsplit(url).hostname or ""):
        raise SystemExit("load goes to loopback only")


def ratio(rate: float, other: float) -> str:
    return f"{rate / other:.2f} ({rate:,.0f} ÷ {other:,.0f} a second)"
