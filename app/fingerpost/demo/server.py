"""A real `fingerpost serve` on a home of its own."""

import os
import re
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from fingerpost.errors import FingerpostError


@dataclass(frozen=True)
class RunningServer:
    url: str
    process: subprocess.Popen[str]
    log: list[str]


@contextmanager
def running_server(
    home: Path, arguments: Sequence[str] = (), environment: Mapping[str, str] | None = None
) -> Iterator[RunningServer]:
    """On a free loopback port unless `arguments` say otherwise. Early requests wait for it."""
    own = {"FINGERPOST_HOME": str(home), "FINGERPOST_DATABASE_URL": "", **(environment or {})}
    command = [sys.executable, "-P", "-m", "fingerpost", "serve", "--port", "0", *arguments]
    process = subprocess.Popen(command, env=os.environ | own, stderr=subprocess.PIPE, text=True)
    try:
        assert process.stderr
        log: list[str] = []
        for line in process.stderr:
            log.append(line)
            if announced := re.search(r"Serving at (\S+),", line):
                break
        else:
            raise FingerpostError(f"the server did not start: {''.join(log)}")
        threading.Thread(target=log.extend, args=(process.stderr,), daemon=True).start()
        yield RunningServer(announced[1], process, log)
    finally:
        process.terminate()
        process.wait()
