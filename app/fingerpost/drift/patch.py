"""What has been learnt, as readings that overwrite the survey's. The survey itself never changes.

A patch holds no logged scan and names no device, so it may outlive the log.
"""

import io
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from fingerpost.errors import FingerpostError
from fingerpost.radio.readings import READING, UNKNOWN_AGE_MS, any_usable
from fingerpost.radio.survey import Survey

Ids = NDArray[np.int64]

_FORMAT = 1
_WHOLE_SCAN = -1  # In place of a BSSID.
_EDIT = np.dtype([("scan", "<i8"), ("bssid", "<i8"), ("rssi", "<f4")])


@dataclass(frozen=True, eq=False)
class Numbered:
    """A survey whose scans have lasting ids, in rising order."""

    survey: Survey
    ids: Ids

    def subset(self, kept: NDArray[np.bool_]) -> "Numbered":
        return Numbered(self.survey.subset(np.flatnonzero(kept)), self.ids[kept])

    def heard(self) -> "Numbered":
        """Only the scans with usable readings."""
        return self.subset(any_usable([scan.readings for scan in self.survey.scans]))


@dataclass(frozen=True, eq=False)
class Patch:
    """Each edit sets one AP's level in one scan, or with a level of 0 removes it."""

    edits: NDArray[np.void] = field(default_factory=lambda: np.zeros(0, _EDIT))

    @classmethod
    def of(cls, scans: Ids, bssids: Ids, rssi: NDArray[np.float32] | float = 0) -> Self:
        edits = np.zeros(len(scans), _EDIT)
        edits["scan"], edits["bssid"], edits["rssi"] = scans, bssids, rssi
        return cls(edits)

    @classmethod
    def dropping(cls, scans: Ids) -> Self:
        return cls.of(scans, np.full(len(scans), _WHOLE_SCAN))

    def __bool__(self) -> bool:
        return len(self.edits) > 0

    def then(self, *later: "Patch") -> "Patch":
        edits = np.concatenate([patch.edits for patch in (self, *later)])
        edits = edits[np.lexsort((edits["scan"], edits["bssid"]))]
        last = np.ones(len(edits), bool)
        last[:-1] = (np.diff(edits["scan"]) != 0) | (np.diff(edits["bssid"]) != 0)
        return Patch(edits[last])

    def bssids(self, scans: Ids) -> Ids:
        """The APs that it edits in any of these scans."""
        edited = self.edits["bssid"][np.isin(self.edits["scan"], scans)]
        return np.unique(edited[edited != _WHOLE_SCAN])

    def applied(self, numbered: Numbered) -> Numbered:
        """Every scan stays, for its place and its motion. One that is dropped has no readings."""
        edits = self.edits[np.argsort(self.edits["scan"], kind="stable")]
        starts = edits["scan"].searchsorted(numbered.ids, "left")
        ends = edits["scan"].searchsorted(numbered.ids, "right")
        scans = list(numbered.survey.scans)
        for row in np.flatnonzero(ends > starts).tolist():
            own, theirs = edits[starts[row] : ends[row]], scans[row].readings
            kept = theirs[(theirs["bssid"][:, None] != own["bssid"]).all(axis=1)]
            dropped, own = _WHOLE_SCAN in own["bssid"], own[own["rssi"] != 0]
            added = np.zeros(len(own), READING)
            added["bssid"], added["rssi"] = own["bssid"], own["rssi"]
            # As fresh as the freshest, so that none turns stale.
            added["age_ms"] = theirs["age_ms"].min(initial=UNKNOWN_AGE_MS)
            readings = np.frombuffer(kept.tobytes() + added.tobytes(), READING)
            scans[row] = replace(scans[row], readings=readings[:0] if dropped else readings)
        return Numbered(replace(numbered.survey, scans=scans), numbered.ids)

    def to_bytes(self) -> bytes:
        buffer, edits = io.BytesIO(), self.edits
        steps = np.diff(edits["scan"], prepend=0)  # Far smaller than the ids, once compressed.
        np.savez_compressed(
            buffer, format=_FORMAT, steps=steps, bssid=edits["bssid"], rssi=edits["rssi"]
        )
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        with np.load(io.BytesIO(data)) as arrays:
            if arrays["format"] != _FORMAT:
                raise FingerpostError("this model was adapted by a newer Fingerpost; upgrade")
            return cls.of(arrays["steps"].cumsum(), arrays["bssid"], arrays["rssi"])
