"""Load from phones that replay real walks, motion and all, one scan to a request."""

import gzip
import json
import secrets
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import dropwhile
from pathlib import Path
from typing import Any

from benchmarks.speed.load import compact, wrk

# Far more than the connections, so that a phone's scan is answered before it sends the next.
_PHONES = 500
_STAGGER_S = 30  # They set off over a throttled phone's interval, so Wi-Fi scans come evenly.
_BACKDATED_S = 6 * 3600  # Their clocks may outrun the real one, and must not reach the future.
_LEAST_FUSED = 0.9  # A walk's first fixes may rest on Wi-Fi alone, and some walks last only 30 s.


class Walkers:
    """Each run carries on where the last one stopped."""

    def __init__(self, url: str, key: str, file: Path) -> None:
        self._url, self._key, self._lines = url, key, list(_lines(file))
        self._arguments = [f"{secrets.token_hex(4)}-", _PHONES, _STAGGER_S]
        self._arguments.append(int(time.time()) - _BACKDATED_S)
        self._turn = 0

    def set_off(self) -> None:
        """Until every phone is under way, so that what is measured is not first fixes."""
        while self._turn < _PHONES * _STAGGER_S:
            self._run(seconds=2)

    def per_second(self, seconds: int) -> float:
        rate, fused = self._run(seconds)
        if not fused >= _LEAST_FUSED:
            raise SystemExit(
                f"only {fused:.0%} of the answers from {self._url} were `ok` and rested on motion, "
                "so the figures would be false"
            )
        return rate

    def _run(self, seconds: int) -> tuple[float, float]:
        arguments = [*self._arguments, self._turn]
        rate, fused, turn = wrk("walks.lua", self._url, self._key, self._lines, arguments, seconds)
        self._turn = int(turn)
        return rate, fused


def _lines(file: Path) -> Iterator[str]:
    """As walks.lua reads them. A walk starts at its first Wi-Fi, before which there is no fix."""
    walks = defaultdict(list)
    with gzip.open(file, "rt") as text:
        for scan in map(json.loads, text):
            sensed = {name: scan[name] for name in ("readings", "motion") if name in scan}
            walks[scan["device"]].append(sensed)
    for scans in walks.values():
        for number, scan in enumerate(dropwhile(_lacks_wifi, scans)):
            yield f"{number} {compact(scan)[1:]}"


def _lacks_wifi(scan: dict[str, Any]) -> bool:
    return all(reading.get("kind", "wifi") != "wifi" for reading in scan.get("readings", ()))
