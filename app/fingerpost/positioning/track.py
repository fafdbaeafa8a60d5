"""A device's track: all that the filter remembers between two of its scans."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from fingerpost.motion.dead_reckoning import Reckoner
from fingerpost.positioning.anchors import Shortlist
from fingerpost.positioning.radio_change import SKETCH_SLOTS
from fingerpost.positioning.ranking import CANDIDATES

_VERSION = 2

# The stored form starts with this. A track of any other version starts again at its next scan.
_RECORD = np.dtype(
    [
        ("version", "u1"),  # 0 for a device with no track.
        (
            "is_placed",
            "?",
        ),  # False before the first scan that is placed, and after one that is not.
        ("gains_for", "u1"),  # A code for what the gains were drawn for, or 0 to draw them again.
        ("model", "<u4"),  # A checksum of the model that the cells and the area belong to.
        ("time_ms", "<i8"),
        # The last fix.
        ("point", "<c16"),
        ("area", "<i8"),
        ("floor", "<u4"),
        ("is_room", "?"),
        ("radius_m", "<f8"),
        ("confidence", "<f8"),
        # The last Wi-Fi scan, and the belief over cells that it left.
        ("heard_ms", "<i8"),
        ("is_loitering", "?"),  # It had not been at rest, yet had gone nowhere.
        ("velocity", "<c8"),  # The running mean of that from one Wi-Fi fix to the next.
        ("sketch", "u1", SKETCH_SLOTS),
        ("cell", "<u2", CANDIDATES),
        ("logs", "<f4", CANDIDATES),
        # Since that scan: the steps, and the time in which it may have moved without any.
        ("walked_m", "<f4"),
        ("adrift_s", "<f4"),
        ("stepless_s", "<f4"),
        ("height_m", "<f4"),  # Above the floor that the particles are on.
        ("climbed_m", "<f4"),  # Lately, up or down.
        # The leg being measured to learn north. Its variance is 0 while there is none.
        ("leg_start", "<c16"),
        ("leg_m", "<c8"),
        ("leg_variance", "<f4"),
    ],
    align=True,
)
_RECKONER_END = _RECORD.itemsize + len(Reckoner().to_bytes())
_NO_TRACK = bytes(_RECORD.itemsize)

Records = NDArray[np.void]


@dataclass(slots=True)
class Tracks:
    """Of several devices. One that sends motion has a reckoner, and particles while it walks."""

    records: Records
    reckoners: list[bytes]
    particles: list[bytes]

    @classmethod
    def from_bytes(cls, stored: Sequence[bytes | None]) -> Self:
        size = _RECORD.itemsize
        usable = [s if s and len(s) >= size and s[0] == _VERSION else _NO_TRACK for s in stored]
        return cls(
            np.frombuffer(bytearray().join([each[:size] for each in usable]), _RECORD),
            [each[size:_RECKONER_END] for each in usable],
            [each[_RECKONER_END:] for each in usable],
        )

    def to_bytes(self) -> list[bytes]:
        self.records["version"] = _VERSION
        records = self.records.view(f"V{_RECORD.itemsize}").tolist()
        return list(map(b"".join, zip(records, self.reckoners, self.particles, strict=True)))

    def forget(self, device: int) -> None:
        self.records[device], self.reckoners[device], self.particles[device] = 0, b"", b""


def set_cells(records: Records, cells: Shortlist) -> None:
    """A small site's shortlist is shorter than the record's."""
    count = cells.anchor.shape[1]
    records["cell"][:, :count], records["logs"][:, :count] = cells.anchor, cells.logs
    records["logs"][:, count:] = -np.inf
