"""What each model was trained on, so that a later training can keep what was learnt."""

from dataclasses import asdict, dataclass

from sqlalchemy import func, insert, select

from fingerpost.store.database import Transaction
from fingerpost.store.schema.core import models
from fingerpost.store.schema.drift import lineages


@dataclass(frozen=True, slots=True)
class Lineage:
    """The ids are of survey scans: the last that the model saw, and the last that `patch` did.

    The patch describes the radio from `since_ms` on.
    """

    through_id: int
    settled_id: int = 0
    since_ms: int = 0
    patch: bytes | None = None


_LINEAGES = select(*lineages.c["through_id", "settled_id", "since_ms", "patch"]).join(models)


def add(tx: Transaction, model_id: int, lineage: Lineage) -> None:
    tx.execute(insert(lineages).values(model_id=model_id, **asdict(lineage)))


def of(tx: Transaction, model_id: int) -> Lineage | None:
    """None for a model that was uploaded."""
    row = tx.execute(_LINEAGES.where(models.c.id == model_id)).first()
    return Lineage(*row) if row else None


def newest(tx: Transaction, site_id: int, through_model_id: int) -> Lineage | None:
    """That model's own or, if it was uploaded, that of the last one trained before it."""
    query = _LINEAGES.where(models.c.site_id == site_id, models.c.id <= through_model_id)
    row = tx.execute(query.order_by(models.c.id.desc()).limit(1)).first()
    return Lineage(*row) if row else None


def first_through_id(tx: Transaction, site_id: int) -> int | None:
    query = select(func.min(lineages.c.through_id)).join(models)
    return tx.execute(query.where(models.c.site_id == site_id)).scalar()
