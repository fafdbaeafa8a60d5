"""A real PostgreSQL in a temporary folder, reached through a socket file there."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.programs import program


class Postgres:
    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._pg_ctl = program("pg_ctl", "postgresql", *debian)
        self._folder = tempfile.mkdtemp(prefix="pg")
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        self._numbers = itertools.count()
        self._control("initdb", "-o", "--auth=trust --username=test --no-sync -E UTF8 --locale=C")
        self.start()

    def start(self):
        # Tests crash the server but never the machine, so its writes need not reach the disk.
        options = f"-c fsync=off -c listen_addresses= -k {self._folder}"
        self._control("start", "-o", options, "-l", f"{self._folder}/log")

    def stop(self, mode="fast"):
        self._control("stop", "-m", mode)

    def remove(self):
        self.stop("immediate")
        shutil.rmtree(self._folder)

    def new_database_url(self):
        """An empty schema, which is far quicker to make than a database."""
        url, name = f"postgresql://test@/postgres?host={self._folder}", f"test{next(self._numbers)}"
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{url}&options=-csearch_path%3D{name}"

    def _control(self, *arguments):
        command = [self._pg_ctl, "-s", "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True)
