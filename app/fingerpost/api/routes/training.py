"""Training jobs."""

from typing import Literal

from pydantic import BaseModel, Field

from fingerpost.api.access import SiteToAdminister, SiteToInspect, keyed_router
from fingerpost.api.context import Db, Shared
from fingerpost.api.shapes import Body, Created, PathId, Time
from fingerpost.clock import to_iso
from fingerpost.positioning.manifest import MAX_WIDTH
from fingerpost.service.modelling import training
from fingerpost.store.jobs import Job
from fingerpost.training.settings import Recipe, Settings

router = keyed_router("training")


class TrainingIn(Body):
    recipe: Recipe = "default"
    activate: bool = Field(False, description="A site's first model is activated in any case.")
    seed: int = Field(0, ge=0, lt=2**31)
    columns: int | None = Field(None, ge=16, le=MAX_WIDTH)
    copies: int | None = Field(None, ge=0, le=1_000_000, description="The paper's N.")
    steps: int | None = Field(None, ge=1, le=1_000_000, description="The budget of batches.")
    forget: bool = Field(False, description="Use the survey as taken, without what was learnt.")


class JobOut(BaseModel):
    id: int
    recipe: str
    state: Literal["running", "done", "failed"]
    started: Time
    stage: str
    progress: float = Field(description="From 0 to 1.")
    seconds_left: int | None
    reason: str | None = Field(description="Why it failed, or what came of it.")
    model: int | None


class Jobs(BaseModel):
    jobs: list[JobOut]


@router.post("/training", status_code=202)
def start_training(
    shared: Shared, site: SiteToAdminister, body: TrainingIn | None = None
) -> Created:
    """Train on the site's survey, in a process of its own. A site runs one job at a time."""
    body = body or TrainingIn()
    settings = Settings(**body.model_dump(exclude={"activate", "forget"}))
    return Created(id=shared.training.start(site, settings, body.activate, body.forget))


@router.get("/training")
def list_jobs(db: Db, site: SiteToInspect) -> Jobs:
    """Newest first."""
    return Jobs(jobs=[_out(job) for job in training.every(db, site)])


@router.get("/training/{id}")
def get_job(db: Db, site: SiteToInspect, id: PathId) -> JobOut:
    return _out(training.get(db, site, id))


def _out(job: Job) -> JobOut:
    spent_s = (job.updated_ms - job.started_ms) / 1000
    measurable = job.state == "running" and job.progress > 0
    return JobOut(
        id=job.id,
        recipe=job.recipe,
        state=job.state,
        started=to_iso(job.started_ms),
        stage=job.stage,
        progress=round(job.progress, 3),
        seconds_left=round(spent_s / job.progress - spent_s) if measurable else None,
        reason=job.reason,
        model=job.model_id,
    )
