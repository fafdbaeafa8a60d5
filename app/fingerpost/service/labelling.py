"""Turning labels into RPs of a site, making those that are new."""

from fingerpost.site.place import Label, ReferencePoint
from fingerpost.site.register import Register
from fingerpost.store import rps, sites
from fingerpost.store.database import Transaction


class Labeller:
    """Resolve each label, then `save` once."""

    def __init__(self, tx: Transaction, site: str) -> None:
        self._tx, self.site = tx, sites.lock(tx, site)
        self.stored = {rp.place.name: rp for rp in rps.every(tx, self.site.id)}
        self._register = Register(rp.place for rp in self.stored.values())
        self._named: set[str] = set()

    def resolve(self, label: Label) -> str:
        """The RP's name."""
        name = self._register.resolve(label).name
        if label.rp:
            self._named.add(name)
        return name

    def save(self) -> dict[str, int]:
        """The id of every RP, by name."""
        new = []
        for name, place in self._register.places.items():
            if name not in self.stored:
                new.append(place)
            elif place != self.stored[name].place:
                rps.replace(self._tx, self.site.id, ReferencePoint(self.stored[name].id, place))
                sites.note_correction(self._tx, self.site.id)
        rps.add(self._tx, self.site.id, new, self._named)
        current = rps.every(self._tx, self.site.id) if new else self.stored.values()
        return {rp.place.name: rp.id for rp in current}
