"""A scratch home that holds real sites, each with its `default` model."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import httpx

from fingerpost.demo.server import RunningServer, running_server
from fingerpost.formats.reader import read_scans
from fingerpost.radio.scan import Scan


class Bench:
    def __init__(self, sites: Path, models: Path, home: Path, database_url: str = "") -> None:
        self.sites, self.models, self.home = sites, models, home
        self.environment = {"FINGERPOST_HOME": str(home), "FINGERPOST_DATABASE_URL": database_url}
        self.key = self.run("keys", "create", "--role", "admin").strip()
        self.queries = cache(self._queries)

    def add_site(self, site: str, survey: Path | None = None) -> None:
        """Training takes minutes, so a model is kept for the next run."""
        self.run("import", survey or self.sites / site / "survey.csv.gz", "--site", site)
        model = self.models / f"{site}.model"
        if model.exists():
            self.run("models", "upload", model, "--activate", "--site", site)
        else:
            self.run("train", "--site", site)
            self.run("models", "export", "--out", model, "--site", site)

    def run(self, *arguments: object) -> str:
        command = [sys.executable, "-m", "fingerpost", *map(str, arguments)]
        done = subprocess.run(
            command, env=os.environ | self.environment, capture_output=True, text=True
        )
        if done.returncode:
            raise SystemExit(done.stderr)
        return done.stdout

    def seconds(self, *arguments: object) -> float:
        started = time.perf_counter()
        self.run(*arguments)
        return time.perf_counter() - started

    @contextmanager
    def serving(
        self, arguments: Sequence[str] = ()
    ) -> Iterator[tuple[RunningServer, httpx.Client]]:
        headers = {"Authorization": f"Bearer {self.key}"}
        with (
            running_server(self.home, arguments, self.environment) as server,
            httpx.Client(
                base_url=server.url, headers=headers, timeout=60, trust_env=False
            ) as client,
        ):
            client.get("/ready").raise_for_status()
            yield server, client

    def _queries(self, site: str) -> list[Scan]:
        return read_scans(self.sites / site / "queries.csv.gz").scans
