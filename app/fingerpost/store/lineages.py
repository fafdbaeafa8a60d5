"""What each model was trained on, so that a later training can keep what was learnt."""

from dataclasses import asdict, dataclass

from sqlalchemy import insert, select

from fingerpost.store.database import Transaction
from fingerpost.store.schema.drift import lineages


@dataclass(frozen=True, slots=True)
class Lineage:
    """The ids are of survey scans: the last of the site's first survey, the last that the model
    saw, and the last that `patch` did. The patch describes the radio from `since_ms` on.
    """

    first_id: int
    through_id: int
    settled_id: int = 0
    since_ms: int = 0
    patch: bytes | None = None


_LINEAGES = select(*lineages.c["first_id", "through_id", "settled_id", "since_ms", "patch"])


def add(tx: Transaction, model_id: int, lineage: Lineage) -> None:
    tx.execute(insert(lineages).values(model_id=model_id, **asdict(lineage)))


def of(tx: Transaction, model_id: int) -> Lineage | None:
    """None for a model that was uploaded."""
    row = tx.execute(_LINEAGES.where(lineages.c.model_id == model_id)).first()
    return Lineage(*row) if row else None
