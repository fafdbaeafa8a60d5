"""Models."""

from dataclasses import asdict

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from fingerpost.api.access import SiteToAdminister, SiteToInspect, keyed_router
from fingerpost.api.body import read_body
from fingerpost.api.context import Db, Shared
from fingerpost.api.shapes import Created, PathId, Time, binary
from fingerpost.clock import to_iso
from fingerpost.positioning.manifest import HeldOut
from fingerpost.positioning.model_file import MAX_MODEL_BYTES
from fingerpost.service.modelling import models, reports

router = keyed_router("models")

_MEDIA_TYPE = "application/octet-stream"


class ModelOut(BaseModel):
    id: int
    created: Time
    active: bool
    needs_retraining: bool = Field(description="The survey has been corrected since training.")
    recipe: str
    rps: int
    aps: int
    held_out_error_m: float | None
    held_out_right_rp: float | None
    knn_error_m: float | None = Field(description="A kNN's mean error on the same held-out scans.")
    note: str | None = Field(description="What the held-out figures leave unmeasured.")


class Models(BaseModel):
    models: list[ModelOut]


class ReportOut(BaseModel):
    held_out: HeldOut | None = Field(description="Null for a model that was never measured.")
    rp_ids: dict[str, int] = Field(description="The site's RP for each name in the report.")


@router.get("/models")
def list_models(db: Db, site: SiteToInspect) -> Models:
    found = models.every(db, site)
    return Models(models=[ModelOut(created=to_iso(m.created_ms), **asdict(m)) for m in found])


@router.post("/models", status_code=201, openapi_extra={"requestBody": binary(_MEDIA_TYPE)})
async def upload_model(request: Request, db: Db, site: SiteToAdminister) -> Created:
    """The model file is the body. It is validated and stored, but not activated."""
    data = await read_body(request, MAX_MODEL_BYTES)
    return Created(id=await run_in_threadpool(models.upload, db, site, data))


@router.get("/models/{id}/file", response_class=Response, responses={200: binary(_MEDIA_TYPE)})
def download_model(db: Db, site: SiteToAdminister, id: PathId) -> Response:
    return Response(models.file(db, site, id), media_type=_MEDIA_TYPE)


@router.get("/models/{id}/report")
def get_report(db: Db, site: SiteToInspect, id: PathId) -> ReportOut:
    """How the model did on survey scans that it was not trained on, beside a kNN."""
    found = reports.report(db, site, id)
    return ReportOut(held_out=found.held_out, rp_ids=found.rp_ids)


@router.post("/models/{id}/activate")
def activate_model(shared: Shared, site: SiteToAdminister, id: PathId) -> Created:
    """Switch to this model without dropping a request. Activate an older one to roll back."""
    models.activate(shared.db, site, id)
    shared.ingest.load_models()
    return Created(id=id)


@router.delete("/models/{id}", status_code=204)
def delete_model(db: Db, site: SiteToAdminister, id: PathId) -> None:
    models.remove(db, site, id)
