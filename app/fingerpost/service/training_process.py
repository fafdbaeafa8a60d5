"""Running training jobs in processes of their own, so that a server never loads TensorFlow."""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import asdict

from fingerpost.errors import ConflictError, FingerpostError
from fingerpost.service import training
from fingerpost.store.database import Database
from fingerpost.training.settings import Settings

MAX_RUNNING = 4


class TrainingProcesses:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._running: dict[int, subprocess.Popen[bytes]] = {}

    def start(self, site: str, settings: Settings, activate: bool) -> int:
        if len(self._running) >= MAX_RUNNING:
            raise ConflictError(f"this server is already running {MAX_RUNNING} training jobs")
        job_id = training.begin(self._db, site, settings, alone=True)
        # On standard input, since the address may hold a password and arguments are public.
        order = json.dumps([self._db.url, site, job_id, asdict(settings), activate]).encode()
        process = subprocess.Popen([sys.executable, "-P", "-m", __name__], stdin=subprocess.PIPE)
        self._running[job_id] = process
        threading.Thread(target=self._attend, args=(job_id, process, order), daemon=True).start()
        return job_id

    def stop(self) -> None:
        for job_id, process in list(self._running.items()):
            with suppress(FingerpostError):
                training.fail(self._db, job_id, "the server was stopped during training")
            process.kill()
            process.wait()

    def _attend(self, job_id: int, process: subprocess.Popen[bytes], order: bytes) -> None:
        process.communicate(order)
        del self._running[job_id]
        if process.returncode:
            reason = f"the training process died (status {process.returncode}); was memory short?"
            training.fail(self._db, job_id, reason)


def _main() -> None:
    url, site, job_id, settings, activate = json.load(sys.stdin)
    if sys.platform != "win32":
        os.nice(10)  # Serving comes first.
    with suppress(FingerpostError, KeyboardInterrupt):  # The job's row has the reason.
        training.run(Database(url), site, job_id, Settings(**settings), activate)


if __name__ == "__main__":
    _main()
