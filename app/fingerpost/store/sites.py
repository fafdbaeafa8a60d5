"""Sites."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import bindparam, delete, select, update

from fingerpost.clock import now_ms
from fingerpost.errors import NotFoundError
from fingerpost.site.anchor import Anchor
from fingerpost.store.database import Transaction, impatiently, insert_if_new
from fingerpost.store.schema.core import sites

_NAMED = select(sites).where(sites.c.name == bindparam("name"))


@dataclass(frozen=True, slots=True)
class Site:
    id: int
    name: str
    active_model_id: int | None
    revision: int
    created_ms: int
    anchor: Anchor | None


def get(tx: Transaction, name: str) -> Site:
    if row := tx.execute(_NAMED, {"name": name}).first():
        return _site(row)
    raise NotFoundError(f"there is no site named {name!r}; `fingerpost status` lists them", "site")


def lock(tx: Transaction, name: str) -> Site:
    """The site, with other changes to its RPs, survey, keys and models held off until commit."""
    tx.execute(_NAMED.with_for_update(key_share=True), {"name": name})
    return get(tx, name)


def lock_briefly(tx: Transaction, name: str) -> Site:
    """Like `lock`, but soon gives up, and leaves the transaction usable if it does."""
    with impatiently(tx, f"the site {name!r} is being changed"):
        return lock(tx, name)


def ensure(tx: Transaction, name: str) -> Site:
    """Like `lock`, but makes the site if it is new."""
    insert_if_new(tx, sites, [{"name": name, "revision": 0, "created_ms": now_ms()}])
    return lock(tx, name)


def every(tx: Transaction) -> list[Site]:
    return [_site(row) for row in tx.execute(select(sites).order_by(sites.c.name))]


def set_active_model(tx: Transaction, site_id: int, model_id: int) -> None:
    tx.execute(update(sites).where(sites.c.id == site_id).values(active_model_id=model_id))


def set_anchor(tx: Transaction, site_id: int, anchor: Anchor | None) -> None:
    stored = asdict(anchor) if anchor else None
    tx.execute(update(sites).where(sites.c.id == site_id).values(anchor=stored))


def note_correction(tx: Transaction, site_id: int) -> None:
    tx.execute(update(sites).where(sites.c.id == site_id).values(revision=sites.c.revision + 1))


def remove(tx: Transaction, site_id: int) -> None:
    tx.execute(delete(sites).where(sites.c.id == site_id))


def _site(row: Sequence[Any]) -> Site:
    site_id, name, active_model_id, revision, created_ms, anchor = row
    return Site(site_id, name, active_model_id, revision, created_ms, anchor and Anchor(**anchor))
