"""Running training and other heavy work in processes of their own, so that a server stays small."""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from fingerpost import errors
from fingerpost.errors import ConflictError, FingerpostError, UnavailableError
from fingerpost.service.modelling import training
from fingerpost.store.database import Database
from fingerpost.training.settings import Settings

MAX_RUNNING = 4
_MAX_ANSWERING = 2  # Counted apart, so that checks never keep a job from starting.
_ANSWER_WAIT_S = 600

_Process = subprocess.Popen[bytes]


class TrainingProcesses:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._running: dict[int, _Process] = {}  # By job.
        self._answering: set[_Process] = set()
        self._room = threading.Semaphore(_MAX_ANSWERING)

    def start(self, site: str, settings: Settings, activate: bool, forget: bool = False) -> int:
        arguments = {"settings": asdict(settings), "activate": activate, "forget": forget}
        return self._start("train", site, settings.recipe, arguments)

    def adapt(self, site: str, **options: Any) -> int:
        """The options are those of `adapting.adapt`."""
        return self._start("adapt", site, training.ADAPTING, options)

    def check(self, site: str) -> None:
        """Returns once the site's health is stored."""
        self._ask("check", site, {})

    def compare(self, site: str, model_id: int, activate: bool) -> int:
        """The id of the decision."""
        return int(self._ask("compare", site, {"model_id": model_id, "activate": activate}))

    def stop(self) -> None:
        for job_id in list(self._running):
            with suppress(FingerpostError):
                training.fail(self._db, job_id, "the server was stopped during training")
        for process in [*self._running.values(), *self._answering]:
            process.kill()
            process.wait()

    def _start(self, task: str, site: str, recipe: str, arguments: dict[str, Any]) -> int:
        if len(self._running) >= MAX_RUNNING:
            raise ConflictError(f"this server is already running {MAX_RUNNING} training jobs")
        job_id = training.begin(self._db, site, recipe, alone=True)
        process = self._running[job_id] = _spawn()
        order = self._order(task, site, arguments | {"job_id": job_id})
        threading.Thread(target=self._attend, args=(job_id, process, order), daemon=True).start()
        return job_id

    def _attend(self, job_id: int, process: _Process, order: bytes) -> None:
        process.communicate(order)
        del self._running[job_id]
        if process.returncode:
            training.fail(self._db, job_id, _death(process))

    def _ask(self, task: str, site: str, arguments: dict[str, Any]) -> Any:
        if not self._room.acquire(blocking=False):
            raise ConflictError("this server is busy with other checks; try again shortly")
        try:
            self._answering.add(process := _spawn())
            output, _ = process.communicate(self._order(task, site, arguments), _ANSWER_WAIT_S)
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate()
            raise UnavailableError(f"the check took over {_ANSWER_WAIT_S} seconds") from None
        finally:
            self._answering -= {done for done in list(self._answering) if done.poll() is not None}
            self._room.release()
        if process.returncode:
            raise UnavailableError(_death(process))
        answer, kind, message = json.loads(output.splitlines()[-1])
        if kind:
            raise getattr(errors, kind, FingerpostError)(message)
        return answer

    def _order(self, task: str, site: str, arguments: dict[str, Any]) -> bytes:
        # For standard input, since the address may hold a password and arguments are public.
        return json.dumps([self._db.url, task, site, arguments]).encode()


def _spawn() -> _Process:
    command = [sys.executable, "-P", "-m", __name__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def _death(process: _Process) -> str:
    return f"the job's process died (status {process.returncode}); was memory short?"


def _perform(db: Database, task: str, site: str, arguments: dict[str, Any]) -> int | None:
    from fingerpost.service.modelling import adapting

    if task == "compare":
        return adapting.compare(db, site, **arguments).id
    if task == "check":
        adapting.check(db, site)
    elif task == "adapt":
        adapting.adapt(db, site, **arguments)
    else:
        training.run(db, site, settings=Settings(**arguments.pop("settings")), **arguments)
    return None


def _main() -> None:
    url, *order = json.load(sys.stdin)
    if sys.platform != "win32":
        os.nice(10)  # Serving comes first.
    try:
        print(json.dumps([_perform(Database(url), *order), None, None]))
    except FingerpostError as error:
        print(json.dumps([None, type(error).__name__, str(error)]))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    _main()
