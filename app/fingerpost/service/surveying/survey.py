"""Reading and correcting a site's survey."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fingerpost.errors import FingerpostError
from fingerpost.radio.survey import Survey
from fingerpost.service.access.keys import require_own_device
from fingerpost.site.access import Key
from fingerpost.store import captures, rps, sites, survey
from fingerpost.store.captures import Capture, Session
from fingerpost.store.database import Database, Transaction
from fingerpost.store.survey import Selection, SurveyScan


@dataclass(frozen=True)
class Snapshot:
    """The survey at one moment. `rp_ids` maps the names of its places to the site's RPs."""

    survey: Survey
    rp_ids: dict[str, int]
    revision: int
    scan_ids: NDArray[np.int64]


@dataclass(frozen=True)
class Filter:
    ids: Collection[int] | None = None
    rp_id: int | None = None
    session: str | None = None
    device: str | None = None

    def on(self, site_id: int) -> Selection:
        return Selection(site_id, self.ids, self.rp_id, self.session, self.device)


def snapshot(db: Database, site_name: str) -> Snapshot:
    with db.read() as tx:
        site = sites.get(tx, site_name)
        rows = survey.find(tx, Selection(site.id), with_motion=True)
        places = {rp.id: rp.place for rp in rps.every(tx, site.id)}
    rows = [row for row in rows if row.rp_id in places]  # One may have just been deleted.
    used, place = np.unique([row.rp_id for row in rows], return_inverse=True)
    return Snapshot(
        Survey([places[rp_id] for rp_id in used.tolist()], [row.scan for row in rows], place),
        {place.name: rp_id for rp_id, place in places.items()},
        site.revision,
        np.array([row.id for row in rows], np.int64),
    )


def page(db: Database, site: str, where: Filter, after_id: int, limit: int) -> list[SurveyScan]:
    with db.read() as tx:
        return survey.find(tx, where.on(sites.get(tx, site).id), after_id, limit)


def sessions(db: Database, site: str) -> list[Session]:
    with db.read() as tx:
        return captures.sessions(tx, sites.get(tx, site).id)


def members(db: Database, site: str, where: Filter) -> dict[Capture, list[tuple[int, int | None]]]:
    with db.read() as tx:
        return captures.members(tx, where.on(sites.get(tx, site).id))


def relabel(db: Database, site_name: str, where: Filter, rp_id: int) -> int:
    with db.write() as tx:
        site = sites.lock(tx, site_name)
        moved = survey.relabel(tx, _some(where).on(site.id), rps.get(tx, site.id, rp_id).id)
        if moved:
            sites.note_correction(tx, site.id)
    return moved


def remove(db: Database, site: str, where: Filter) -> int:
    with db.write() as tx:
        return remove_selected(tx, _some(where).on(sites.lock(tx, site).id))


def undo(db: Database, key: Key, site: str, device: str, scan_ids: Collection[str]) -> int:
    if key.role.is_one_device:
        if key.device is None:
            return 0  # It has posted nothing yet.
        require_own_device(key.device, device)
    with db.write() as tx:
        return remove_selected(
            tx, Selection(sites.lock(tx, site).id, device=device, scan_ids=scan_ids)
        )


def remove_selected(tx: Transaction, selection: Selection) -> int:
    site_id = selection.site_id
    touched = survey.remove(tx, selection)
    if touched:
        sites.note_correction(tx, site_id)
        emptied = set(touched) - survey.counts(tx, site_id).keys()
        # An RP that nobody named or planned existed only for its scans.
        incidental = {rp.id for rp in rps.every(tx, site_id) if rp.by_scan or not rp.named}
        rps.remove(tx, emptied & incidental)
    return len(touched)


def _some(where: Filter) -> Filter:
    if where == Filter():
        raise FingerpostError("say which scans: give ids, rp_id, session or device")
    return where
