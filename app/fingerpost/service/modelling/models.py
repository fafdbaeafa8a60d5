"""Storing, listing and activating models."""

from collections.abc import Sequence
from dataclasses import dataclass

from fingerpost.clock import now_ms
from fingerpost.errors import ConflictError, NotFoundError
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.trial import validate
from fingerpost.service.surveying.labelling import Labeller
from fingerpost.site.place import Label, Place, position_key
from fingerpost.store import models, sites
from fingerpost.store.database import Database, Transaction

NO_MODEL = "this site has no active model yet; survey it, then run `fingerpost train`"


@dataclass(frozen=True)
class ModelInfo:
    id: int
    created_ms: int
    active: bool
    needs_retraining: bool
    recipe: str
    rps: int
    aps: int
    held_out_error_m: float | None
    held_out_right_rp: float | None
    knn_error_m: float | None
    note: str | None


def add(
    tx: Transaction, site_id: int, model: ModelFile, rp_ids: list[int] | None, revision: int
) -> int:
    manifest, held_out = model.manifest, model.manifest.held_out
    facts = {
        "recipe": manifest.provenance.recipe,
        "rps": len(manifest.places),
        "aps": len(manifest.columns),
        "held_out_error_m": held_out and held_out.report.summary.mean_m,
        "held_out_right_rp": held_out and held_out.report.summary.zero_margin,
        "knn_error_m": held_out and held_out.knn and held_out.knn.mean_m,
        "note": held_out and held_out.note,
    }
    return models.add(tx, site_id, model.to_bytes(), facts, rp_ids, revision, now_ms())


def upload(db: Database, site_name: str, data: bytes) -> int:
    model = validate(data)
    with db.write() as tx:
        site = sites.lock(tx, site_name)
        return add(tx, site.id, model, None, site.revision)


def every(db: Database, site_name: str) -> list[ModelInfo]:
    with db.read() as tx:
        return of_site(tx, sites.get(tx, site_name))


def of_site(tx: Transaction, site: sites.Site) -> list[ModelInfo]:
    return [
        ModelInfo(
            model.id,
            model.created_ms,
            active=model.id == site.active_model_id,
            needs_retraining=model.revision < site.revision,
            **model.facts,
        )
        for model in models.every(tx, site.id)
    ]


def file(db: Database, site_name: str, model_id: int | None = None) -> bytes:
    with db.read() as tx:
        site = sites.get(tx, site_name)
        return models.file_and_rp_ids(tx, site.id, chosen(site, model_id))[0]


def chosen(site: sites.Site, model_id: int | None) -> int:
    """The model asked for, or else the active one."""
    if not (model_id := model_id or site.active_model_id):
        raise NotFoundError(NO_MODEL)
    return model_id


def activate(db: Database, site_name: str, model_id: int) -> None:
    with db.write() as tx:
        activate_in(tx, sites.lock(tx, site_name), model_id)


def activate_in(tx: Transaction, site: sites.Site, model_id: int) -> None:
    """The caller holds the site's lock."""
    data, rp_ids = models.file_and_rp_ids(tx, site.id, model_id)
    if rp_ids is None:
        _link(tx, site.name, model_id, ModelFile.from_bytes(data).manifest.places)
    sites.set_active_model(tx, site.id, model_id)


def remove(db: Database, site_name: str, model_id: int) -> None:
    with db.write() as tx:
        site = sites.lock(tx, site_name)
        if model_id == site.active_model_id:
            raise ConflictError("the active model cannot be deleted; activate another first")
        models.remove(tx, site.id, model_id)


def _link(tx: Transaction, site: str, model_id: int, places: Sequence[Place]) -> None:
    """Match an uploaded model's RPs to the site's, by position and then by name; add the rest."""
    labeller = Labeller(tx, site)
    stored = labeller.stored
    name_at = {
        position_key(rp.place): name for name, rp in stored.items() if rp.place.x is not None
    }
    names, moved = [], False
    for place in places:
        where, namesake = position_key(place), stored.get(place.name)
        if namesake and position_key(namesake.place) == where:
            names.append(place.name)
        elif where in name_at:
            names.append(name_at[where])
        elif namesake:
            names.append(place.name)
            moved = True
        else:
            names.append(labeller.resolve(Label(place.name, place.floor, place.x, place.y)))
    ids = labeller.save()
    # A model that puts an RP somewhere else than the site does is out of date from the start.
    models.link(tx, model_id, [ids[name] for name in names], labeller.site.revision - moved)
