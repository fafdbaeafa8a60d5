"""How a stored model did on held-out survey scans."""

from dataclasses import dataclass

from fingerpost.positioning.manifest import HeldOut
from fingerpost.positioning.model_file import ModelFile
from fingerpost.store import models, sites
from fingerpost.store.database import Database


@dataclass(frozen=True)
class ModelReport:
    held_out: HeldOut | None
    rp_ids: dict[str, int]  # By the model's name for each RP. Empty for an upload never activated.


def report(db: Database, site: str, model_id: int) -> ModelReport:
    with db.read() as tx:
        data, rp_ids = models.file_and_rp_ids(tx, sites.get(tx, site).id, model_id)
    manifest = ModelFile.from_bytes(data).manifest
    names = (place.name for place in manifest.places)
    return ModelReport(manifest.held_out, dict(zip(names, rp_ids or [], strict=False)))
