"""How a stored model did on held-out survey scans."""

import hashlib
from dataclasses import dataclass

from fingerpost.positioning.manifest import HeldOut, WalkErrors
from fingerpost.positioning.model_file import ModelFile
from fingerpost.store import models, sites
from fingerpost.store.database import Database

# The survey pages ask every few seconds, and unpacking a file is most of the work.
_opened: dict[bytes, tuple[HeldOut | None, WalkErrors | None, list[str]]] = {}
_MOST_OPENED = 16


@dataclass(frozen=True)
class ModelReport:
    held_out: HeldOut | None
    walks: WalkErrors | None
    rp_ids: dict[str, int]  # By the model's name for each RP. Empty for an upload never activated.


def report(db: Database, site: str, model_id: int) -> ModelReport:
    with db.read() as tx:
        data, rp_ids = models.file_and_rp_ids(tx, sites.get(tx, site).id, model_id)
    digest = hashlib.sha256(data).digest()
    if not (opened := _opened.get(digest)):
        manifest = ModelFile.from_bytes(data).manifest
        if len(_opened) >= _MOST_OPENED:
            _opened.clear()
        names = [place.name for place in manifest.places]
        opened = _opened[digest] = manifest.held_out, manifest.fusion.held_out, names
    held_out, walks, names = opened
    return ModelReport(held_out, walks, dict(zip(names, rp_ids or [], strict=False)))
