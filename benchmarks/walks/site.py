"""A walked site: its models, its replays through `POST /scans`, and their scores."""

import csv
import gzip
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from fastapi.testclient import TestClient

from fingerpost.api.app import create_app
from fingerpost.formats.writers import write_jsonl
from fingerpost.positioning.model_file import ModelFile
from fingerpost.service.access import keys
from fingerpost.service.modelling import models
from fingerpost.site.access import Role
from fingerpost.site.names import DEFAULT_SITE
from fingerpost.store.database import sqlite_url
from fingerpost.store.migrate import open_database

Json = dict


@dataclass(frozen=True)
class Score:
    """Of what an operator saw: a second with no position keeps the device's last one."""

    errors_m: np.ndarray
    radii_m: np.ndarray
    right_floor: float

    @property
    def mean_m(self) -> float:
        return float(self.errors_m.mean())

    @property
    def inside(self) -> float:
        return float(np.mean(self.errors_m <= self.radii_m))


class Site:
    def __init__(self, folder: Path, kept: Path, seed: int) -> None:
        self.name, self._folder, self._kept, self._seed = folder.name, folder, kept, seed
        self.baselines = json.loads((folder / "baselines.json").read_text())
        self.scans = cache(self._scans)

    def model(self, with_motion: bool = True) -> ModelFile:
        return ModelFile.from_bytes(self._trained(with_motion).read_bytes())

    def training_s(self) -> float:
        return float(self._trained(True).with_suffix(".seconds").read_text())

    def replay(self, model: ModelFile, scans: list[Json]) -> tuple[list[Json], list[Json]]:
        """The live fix of each scan from a new server, and then the smoothed one."""
        with TemporaryDirectory() as home, closing(open_database(sqlite_url(Path(home)))) as db:
            models.activate(db, DEFAULT_SITE, models.upload(db, DEFAULT_SITE, model.to_bytes()))
            headers = {"Authorization": f"Bearer {keys.create(db, Role.ADMIN, None)}"}
            with TestClient(create_app(db.url), headers=headers) as client:
                live = [_posted(client, scan) for scan in scans]
                smoothed = {
                    (device, fix["id"]): fix
                    for device in {scan["device"] for scan in scans}
                    for fix in _smoothed(client, device)
                }
        return live, [smoothed[scan["device"], scan["id"]] for scan in scans]

    def score(self, fixes: Iterable[Json], rows: Iterable[int] | None = None) -> Score:
        """`rows` are the fixes' lines in the query file, if they are not all of them."""
        nowhere = dict(zip("xy", self.baselines["centre"], strict=True), floor=None, radius=0)
        truth = self._truth if rows is None else [self._truth[row] for row in rows]
        shown, scored = {}, []
        for fix, true in zip(fixes, truth, strict=True):
            if fix["x"] is not None:
                shown[fix["device"]] = fix
            if true["x"]:
                seen = shown.get(fix["device"], nowhere)
                error_m = np.hypot(seen["x"] - float(true["x"]), seen["y"] - float(true["y"]))
                scored.append((error_m, seen["radius"], seen["floor"] == true["floor"]))
        errors_m, radii_m, right_floor = np.array(scored, float).T
        return Score(errors_m, radii_m, float(right_floor.mean()))

    @cached_property
    def _truth(self) -> list[dict[str, str]]:
        with gzip.open(self._folder / "truth.csv.gz", "rt", newline="") as file:
            return list(csv.DictReader(file))

    def _scans(self, name: str) -> list[Json]:
        with gzip.open(self._folder / f"{name}.jsonl.gz", "rt") as file:
            return list(map(json.loads, file))

    def _trained(self, with_motion: bool) -> Path:
        """By the commands that a user runs, once."""
        path = self._kept / f"{self.name}-{'walked' if with_motion else 'bare'}-{self._seed}.model"
        if path.exists():
            return path
        print(f"training {path.stem}", file=sys.stderr)
        with TemporaryDirectory() as home:
            survey = Path(home, "survey.jsonl")
            with survey.open("w") as out:
                scans = self.scans("survey")
                write_jsonl(scans if with_motion else map(without_motion, scans), out)
            run = _commands(home)
            run("import", survey)
            path.with_suffix(".seconds").write_text(str(run("train", "--seed", self._seed)))
            run("models", "export", "--out", path)
        return path


def without_motion(scan: Json) -> Json:
    return {name: value for name, value in scan.items() if name != "motion"}


def _commands(home: str) -> Callable[..., float]:
    def run(*arguments: object) -> float:
        started = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "fingerpost", *map(str, arguments)],
            env=os.environ | {"FINGERPOST_HOME": home, "FINGERPOST_DATABASE_URL": ""},
            check=True,
            capture_output=True,
        )
        return time.perf_counter() - started

    return run


def _posted(client: TestClient, scan: Json) -> Json:
    answer = client.post("/scans", json={"device": scan["device"], "scans": [scan]})
    [fix] = answer.raise_for_status().json()["fixes"]
    return fix


def _smoothed(client: TestClient, device: str) -> list[Json]:
    query = {"device": device, "smooth": True, "limit": 10_000}
    return client.get("/history", params=query).raise_for_status().json()["fixes"]
