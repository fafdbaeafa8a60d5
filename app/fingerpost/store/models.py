"""Model files, kept in the database so that every replica has them."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, insert, select, update

from fingerpost.errors import NotFoundError
from fingerpost.store.database import Transaction
from fingerpost.store.schema.core import models


@dataclass(frozen=True, slots=True)
class Listing:
    """`facts` repeats a little of the manifest, so that a list opens no file."""

    id: int
    created_ms: int
    revision: int
    facts: dict[str, Any]


def add(
    tx: Transaction,
    site_id: int,
    file: bytes,
    facts: dict[str, Any],
    rp_ids: list[int] | None,
    revision: int,
    now_ms: int,
) -> int:
    row = {"site_id": site_id, "file": file, "facts": facts, "rp_ids": rp_ids, "revision": revision}
    adding = insert(models).values(row | {"created_ms": now_ms}).returning(models.c.id)
    return int(tx.execute(adding).scalar_one())


def every(tx: Transaction, site_id: int) -> list[Listing]:
    query = select(*models.c["id", "created_ms", "revision", "facts"]).order_by(models.c.id)
    return [Listing(*row) for row in tx.execute(query.where(models.c.site_id == site_id))]


def file_and_rp_ids(tx: Transaction, site_id: int, model_id: int) -> tuple[bytes, list[int] | None]:
    query = select(*models.c["file", "rp_ids"]).where(models.c.site_id == site_id)
    if row := tx.execute(query.where(models.c.id == model_id)).first():
        return row.file, row.rp_ids
    raise NotFoundError(f"this site has no model {model_id}")


def link(tx: Transaction, model_id: int, rp_ids: list[int], revision: int) -> None:
    tx.execute(
        update(models).where(models.c.id == model_id).values(rp_ids=rp_ids, revision=revision)
    )


def remove(tx: Transaction, site_id: int, model_id: int) -> None:
    removing = delete(models).where(models.c.site_id == site_id, models.c.id == model_id)
    if not tx.execute(removing).rowcount:
        raise NotFoundError(f"this site has no model {model_id}")
