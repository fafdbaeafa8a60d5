"""A model's held-out report."""

from pydantic import BaseModel, Field

from fingerpost.api.access import SiteToInspect, keyed_router
from fingerpost.api.context import Db
from fingerpost.api.shapes import PathId
from fingerpost.positioning.manifest import HeldOut
from fingerpost.service import reports

router = keyed_router("models")


class ReportOut(BaseModel):
    held_out: HeldOut | None = Field(description="Null for a model that was never measured.")
    rp_ids: dict[str, int] = Field(description="The site's RP for each name in the report.")


@router.get("/models/{id}/report")
def get_report(db: Db, site: SiteToInspect, id: PathId) -> ReportOut:
    """How the model did on survey scans that it was not trained on, beside a kNN."""
    found = reports.report(db, site, id)
    return ReportOut(held_out=found.held_out, rp_ids=found.rp_ids)
