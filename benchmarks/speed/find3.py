"""FIND3's Python classifier, which the person benchmarking has started on loopback."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from benchmarks.speed.bench import Bench
from benchmarks.speed.load import Load, load, require_loopback
from fingerpost.formats.reader import read_scans
from fingerpost.formats.writers import write_csv
from fingerpost.radio.scan import Scan

MOST_SCANS = 1000  # FIND3 trains on no more.


def find3_load(bench: Bench, url: str, seconds: int) -> Load:
    require_loopback(url)
    survey = random.Random(0).sample(
        read_scans(bench.sites / "office/survey.csv.gz").scans, MOST_SCANS
    )
    rows = [
        {"location": f"at {scan.label.x} {scan.label.y}"}
        | {f"wifi-{ap}": dbm for ap, dbm in _levels(scan).items()}
        for scan in survey
    ]
    with TemporaryDirectory() as folder:
        with Path(folder, "survey.csv").open("w", newline="") as out:
            write_csv(list({field: None for row in rows for field in row}), rows, out)
        lesson = {"family": "office", "csv_file": "survey.csv", "data_folder": folder}
        bodies = [
            {"data_folder": folder, "sensor_data": {"f": "office", "s": {"wifi": _levels(scan)}}}
            for scan in bench.queries("office")
        ]
        for route, body in ("learn", lesson), ("classify", bodies[0]):
            answer = httpx.post(f"{url}/{route}", json=body, timeout=300, trust_env=False).json()
            if not answer["success"]:  # It reports failures with HTTP 200.
                raise SystemExit(f"FIND3: {answer['message']}")
        return load(f"{url}/classify", "none", bodies, seconds, connections=4)


def _levels(scan: Scan) -> dict[str, float]:
    return {f"{bssid:012x}": rssi for bssid, rssi, _, _ in scan.readings.tolist()}
