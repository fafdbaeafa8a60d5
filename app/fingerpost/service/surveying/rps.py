"""Listing, adding, renaming, moving and deleting RPs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from fingerpost.errors import ConflictError, FingerpostError
from fingerpost.service.surveying.labelling import Labeller
from fingerpost.site.place import Label, ReferencePoint
from fingerpost.store import rps, sites, survey
from fingerpost.store.database import Database


@dataclass(frozen=True)
class SurveyedRp:
    rp: ReferencePoint
    scans_by_direction: dict[str | None, int]

    @property
    def scans(self) -> int:
        return sum(self.scans_by_direction.values())

    @property
    def walked(self) -> bool:
        return self.rp.is_walked(self.scans_by_direction)


def every(db: Database, site: str) -> list[SurveyedRp]:
    with db.read() as tx:
        site_id = sites.get(tx, site).id
        counts = survey.counts(tx, site_id)
        return [SurveyedRp(rp, counts.get(rp.id, {})) for rp in rps.every(tx, site_id)]


def add(db: Database, site: str, labels: Sequence[Label]) -> list[SurveyedRp]:
    """All or nothing. An RP that is already there just as described is left alone."""
    with db.write() as tx:
        labeller = Labeller(tx, site)
        names = [labeller.resolve(label, planned=True) for label in labels]
        ids = labeller.save()
    by_id = {surveyed.rp.id: surveyed for surveyed in every(db, site)}
    return [by_id[ids[name]] for name in names if ids[name] in by_id]


def change(db: Database, site_name: str, rp_id: int, changes: Mapping[str, Any]) -> SurveyedRp:
    """`changes` holds new values for any of name, floor, x and y."""
    with db.write() as tx:
        site = sites.lock(tx, site_name)
        old = rps.get(tx, site.id, rp_id)
        place = replace(old.place, **changes)
        if place.x is not None and place.floor is None:
            raise FingerpostError("an RP with coordinates needs a floor", "floor")
        if any(rp.place.name == place.name and rp.id != rp_id for rp in rps.every(tx, site.id)):
            raise ConflictError(f"there is already an RP named {place.name!r}", "name")
        new = ReferencePoint(rp_id, place, old.named or "name" in changes)
        rps.replace(tx, site.id, new)
        if replace(place, name=old.place.name) != old.place:
            sites.note_correction(tx, site.id)
        return SurveyedRp(new, survey.counts(tx, site.id).get(rp_id, {}))


def remove(db: Database, site_name: str, rp_id: int) -> None:
    with db.write() as tx:
        site = sites.lock(tx, site_name)
        rps.remove(tx, [rps.get(tx, site.id, rp_id).id])
        sites.note_correction(tx, site.id)
