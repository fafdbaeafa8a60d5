"""What a site's tracked devices have shown of its north. It holds no position."""

from sqlalchemy import select, update

from fingerpost.positioning.north import NorthEvidence
from fingerpost.store.database import Transaction, insert_if_new
from fingerpost.store.schema.core import norths

_SUMS = "plain_real", "plain_imag", "mirrored_real", "mirrored_imag", "weight"


def get(tx: Transaction, site_id: int, lock: bool = False) -> NorthEvidence:
    query = select(*norths.c[_SUMS]).where(norths.c.site_id == site_id)
    row = tx.execute(query.with_for_update() if lock else query).first()
    return NorthEvidence(complex(*row[:2]), complex(*row[2:4]), row[4]) if row else NorthEvidence()


def add(tx: Transaction, site_id: int, learnt: NorthEvidence) -> None:
    insert_if_new(tx, norths, [{"site_id": site_id} | dict.fromkeys(_SUMS, 0)])
    total = get(tx, site_id, lock=True) + learnt
    sums = (
        total.plain.real,
        total.plain.imag,
        total.mirrored.real,
        total.mirrored.imag,
        total.weight,
    )
    values = dict(zip(_SUMS, sums, strict=True))
    tx.execute(update(norths).where(norths.c.site_id == site_id).values(values))
