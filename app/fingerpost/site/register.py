"""Deciding which RP a label means."""

from collections.abc import Container, Iterable
from dataclasses import replace
from itertools import count, filterfalse

from fingerpost.errors import FingerpostError
from fingerpost.site.floor import DEFAULT_FLOOR
from fingerpost.site.place import Label, Place, position_key


class Register:
    """A site's RPs by name and by position, growing as labels name new ones."""

    def __init__(
        self, places: Iterable[Place] = (), floors: Iterable[str] = (), taken: Container[str] = ()
    ) -> None:
        """`taken` holds names that are in use, if `places` are not all of the site's."""
        self.places = {place.name: place for place in places}
        self._at = {position_key(place): place for place in self.places.values()}
        self._floors = {place.floor for place in self.places.values() if place.floor} | set(floors)
        self._numbers = filterfalse(taken.__contains__, map(str, count(1)))

    def resolve(self, label: Label) -> Place:
        """The RP that the label means: a known one, a new one, or a room now given a position."""
        known = self.places.get(label.rp) if label.rp else None
        floor = label.floor or (known.floor if known else None)
        if floor is None and label.x is not None:
            floor = self._only_floor()
        wanted = Place(label.rp or "", floor, label.x, label.y)
        if known:
            return self._reconciled(known, wanted)
        if label.rp:
            return self._added(wanted)
        return self._at.get(position_key(wanted)) or self._added(
            Place(self._free_number(), floor, label.x, label.y)
        )

    def renumbered(self, name: str) -> Place:
        """That RP under a new number, leaving its name free."""
        place = replace(self.places[name], name=self._free_number())
        del self.places[name]
        self.places[place.name] = self._at[position_key(place)] = place
        return place

    def _reconciled(self, known: Place, wanted: Place) -> Place:
        moved = None not in (known.x, wanted.x) and position_key(known) != position_key(wanted)
        if moved or known.floor not in (None, wanted.floor):
            raise FingerpostError(
                f"RP {known.name!r} is {_describe(known)}, but this scan puts it "
                f"{_describe(wanted)}; use another name, or move the RP",
                "rp",
            )
        return known if known.x is not None or known == wanted else self._added(wanted)

    def _added(self, place: Place) -> Place:
        self.places[place.name] = place
        self._at.setdefault(position_key(place), place)
        if place.floor:
            self._floors.add(place.floor)
        return place

    def _only_floor(self) -> str:
        if len(self._floors) > 1:
            raise FingerpostError("this site has several floors, so x and y need a floor", "floor")
        return next(iter(self._floors), DEFAULT_FLOOR)

    def _free_number(self) -> str:
        return next(name for name in self._numbers if name not in self.places)


def _describe(place: Place) -> str:
    position = "" if place.x is None else f"at ({place.x}, {place.y}) "
    return f"{position}on floor {place.floor!r}"
