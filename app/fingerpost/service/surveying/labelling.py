"""Turning labels into RPs of a site, making those that are new."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from fingerpost.site.place import Label, ReferencePoint
from fingerpost.site.register import Register
from fingerpost.store import floors, rps, sites, survey
from fingerpost.store.database import Transaction


class Labeller:
    """Resolve each label, then `save` once."""

    def __init__(self, tx: Transaction, site: str, only: Collection[Label] | None = None) -> None:
        """Given the `only` labels that it will meet, it reads few RPs, while scans wait on it."""
        self._tx, self.site = tx, sites.lock(tx, site)
        site_id = self.site.id
        known = rps.every(tx, site_id) if only is None else rps.meant_by(tx, site_id, only)
        self.stored = {rp.place.name: rp for rp in known}
        self._register = Register(
            (rp.place for rp in known),
            (floor.name for floor in floors.every(tx, site_id)),
            () if only is None else rps.every_name(tx, site_id),
        )
        self._resolved: set[str] = set()
        self._named: set[str] = set()

    def resolve(self, label: Label, planned: bool = False) -> str:
        """The RP's name. One that is `planned` keeps its number as if a person had chosen it."""
        if label.rp in self.stored and label.rp not in self._resolved:
            self._make_way(self.stored[label.rp], label)
        name = self._register.resolve(label).name
        self._resolved.add(name)
        if label.rp or planned:
            self._named.add(name)
        return name

    def _make_way(self, rp: ReferencePoint, label: Label) -> None:
        """Whoever names a room "12" does not mean the twelfth point of an earlier walk."""
        if rp.named or (label.x, label.y) == (rp.place.x, rp.place.y):
            return
        if rp.is_walked(self._counts.get(rp.id, {})):
            moved = replace(rp, place=self._register.renumbered(rp.place.name))
            rps.replace(self._tx, self.site.id, moved)
            del self.stored[rp.place.name]
            self.stored[moved.place.name] = moved

    @cached_property
    def _counts(self) -> dict[int, dict[str | None, int]]:
        return survey.counts(self._tx, self.site.id)

    def save(self, by_scan: bool = False) -> dict[str, int]:
        """The id of every RP that it knows, by name."""
        new = []
        for name, place in self._register.places.items():
            if name not in self.stored:
                new.append(place)
            elif place != self.stored[name].place:
                rps.replace(self._tx, self.site.id, ReferencePoint(self.stored[name].id, place))
                sites.note_correction(self._tx, self.site.id)
        added = rps.add(self._tx, self.site.id, new, self._named, by_scan)
        return {name: rp.id for name, rp in self.stored.items()} | added
