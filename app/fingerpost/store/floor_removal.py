"""Deleting a floor."""

from sqlalchemy import delete

from fingerpost.store.database import Transaction
from fingerpost.store.schema.core import floors


def remove(tx: Transaction, floor_id: int) -> None:
    """Whatever is on it goes with it."""
    tx.execute(delete(floors).where(floors.c.id == floor_id))
