"""Bounded load on loopback, from wrk."""

import json
import secrets
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import urlsplit

from fingerpost.formats.writers import reading_fields
from fingerpost.radio.scan import Scan
from fingerpost.service.access.address import is_loopback

DEVICES = 5000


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
    connections: int = 64,
    pause_ms: float = 0,
) -> Load:
    require_loopback(url)
    with NamedTemporaryFile("w") as file:
        file.writelines(json.dumps(body, separators=(",", ":")) + "\n" for body in bodies)
        file.flush()
        script = Path(__file__).with_name("load.lua")
        command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=20s", "-s", script]
        command += ["-H", f"Authorization: Bearer {key}", url, "--", file.name]
        command += [f"{secrets.token_hex(4)}-", str(DEVICES), str(pause_ms)]
        *figures, failures = subprocess.check_output(command, text=True).splitlines()[-1].split()
    if int(failures):
        raise SystemExit(f"{failures} requests to {url} failed, so the figures would be false")
    return Load(*map(float, figures))


def require_loopback(url: str) -> None:
    if not is_loopback(urlsplit(url).hostname or ""):
        raise SystemExit("load goes to loopback only")


def ratio(rate: float, other: float) -> str:
    return f"{rate / other:.2f} ({rate:,.0f} ÷ {other:,.0f} a second)"
