"""Labelled scans in the form that training and evaluation take."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fingerpost.clock import DAY_MS
from fingerpost.radio.readings import any_usable
from fingerpost.radio.scan import Scan
from fingerpost.site.place import Place
from fingerpost.site.register import Register


@dataclass(frozen=True, eq=False)
class Survey:
    """Scan i was taken at `places[place[i]]`."""

    places: Sequence[Place]
    scans: Sequence[Scan]
    place: NDArray[np.intp]

    def sessions(self) -> NDArray[np.intp]:
        """Each scan's session as a number. One that names none is in that of its device and day."""
        names = [
            (scan.label and scan.label.session) or (scan.device, (scan.time_ms or 0) // DAY_MS)
            for scan in self.scans
        ]
        numbers = {name: number for number, name in enumerate(dict.fromkeys(names))}
        return np.array([numbers[name] for name in names], dtype=np.intp)

    def subset(self, rows: NDArray[np.intp]) -> "Survey":
        """The given scans, with only the places where they were taken."""
        used, place = np.unique(self.place[rows], return_inverse=True)
        return Survey([self.places[i] for i in used], [self.scans[i] for i in rows], place)

    def heard(self) -> "Survey":
        """Only the scans with usable readings: the survey as whatever judges the radio needs it."""
        return self.subset(np.flatnonzero(any_usable([scan.readings for scan in self.scans])))


def survey_of(scans: Sequence[Scan], known: Iterable[Place] = ()) -> Survey:
    """The labelled scans as a survey, their labels read against any `known` RPs."""
    register = Register(known)
    names = [register.resolve(scan.label).name for scan in scans if scan.label]
    numbers = {name: number for number, name in enumerate(dict.fromkeys(names))}
    return Survey(
        [register.places[name] for name in numbers],
        [scan for scan in scans if scan.label],
        np.array([numbers[name] for name in names], dtype=np.intp),
    )
