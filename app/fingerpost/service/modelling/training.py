"""Training a site's model as a job that anyone can watch."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from fingerpost.clock import now_ms
from fingerpost.errors import ConflictError, FingerpostError, NotFoundError, UnavailableError
from fingerpost.store import jobs, sites
from fingerpost.store.database import Database, Transaction
from fingerpost.store.jobs import Job
from fingerpost.training.settings import Progress, Settings

ADAPTING = "adapt"  # In place of a job's recipe.
_HEARTBEAT_S = 1.0
SILENCE_MS = 60_000  # A job that has said nothing for this long died with its machine or server.


def begin(db: Database, site: str, recipe: str, alone: bool = False) -> int:
    """Record a new job. With `alone`, refuse while another is running on the site."""
    with db.write() as tx:
        site_id = sites.lock(tx, site).id
        running = [job.id for job in _jobs(tx, site_id) if job.state == "running"]
        if alone and running:
            raise ConflictError(f"training job {running[0]} is still running on this site")
        return jobs.add(tx, site_id, recipe, now_ms())


def run(
    db: Database,
    site_name: str,
    job_id: int,
    settings: Settings,
    activate: bool,
    progress: Progress | None = None,
    forget: bool = False,
) -> int:
    """Train in this process, which must not be a server, and return the new model's id.

    It keeps what adapting has learnt and merges any re-survey, unless told to `forget`.
    """
    from fingerpost.service.modelling import lessons

    with watched(db, job_id, progress) as report:
        known = lessons.load(db, site_name, forget)
        model = known.train(settings, report)
        with db.write() as tx:
            site = sites.lock(tx, site_name)
            model_id = known.store(tx, site.id, model)
            if activate or site.active_model_id is None:
                sites.set_active_model(tx, site.id, model_id)
            finish(tx, job_id, model_id, known.summary())
    return model_id


def finish(tx: Transaction, job_id: int, model_id: int | None, reason: str | None) -> None:
    jobs.report(tx, job_id, now_ms(), state="done", progress=1, model_id=model_id, reason=reason)


def fail(db: Database, job_id: int, reason: str) -> None:
    with db.write() as tx:
        jobs.report(tx, job_id, now_ms(), state="failed", reason=reason)


def every(db: Database, site: str) -> list[Job]:
    with db.read() as tx:
        return _jobs(tx, sites.get(tx, site).id)


def get(db: Database, site: str, job_id: int) -> Job:
    for job in every(db, site):
        if job.id == job_id:
            return job
    raise NotFoundError(f"this site has no training job {job_id}")


def _jobs(tx: Transaction, site_id: int) -> list[Job]:
    return [
        replace(job, state="failed", reason="training stopped without a word; was it killed?")
        if job.state == "running" and now_ms() - job.updated_ms > SILENCE_MS
        else job
        for job in jobs.newest_first(tx, site_id)
    ]


@contextmanager
def watched(db: Database, job_id: int, also: Progress | None) -> Iterator[Progress]:
    """Keep the job's row current while the block runs, and record why if it fails."""
    latest, ended = ("starting", 0.0), threading.Event()

    def report(stage: str, share: float) -> None:
        nonlocal latest
        latest = stage, share
        if also:
            also(stage, share)

    def beat() -> None:
        while not ended.wait(_HEARTBEAT_S):
            with suppress(UnavailableError), db.write() as tx:
                jobs.report(tx, job_id, now_ms(), stage=latest[0], progress=latest[1])

    heart = threading.Thread(target=beat, daemon=True)
    heart.start()
    try:
        yield report
    except BaseException as error:
        fail(db, job_id, _reason(error))
        raise
    finally:
        ended.set()
        heart.join()


def _reason(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt):
        return "training was interrupted"
    return str(error) if isinstance(error, FingerpostError) else f"{type(error).__name__}: {error}"
