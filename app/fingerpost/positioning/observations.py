"""What a batch of scans says, each scan taken on its own."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fingerpost.motion.frames import Frame, frames_of
from fingerpost.positioning.estimate import NO_KNOWN_AP, NO_READINGS, UNFAMILIAR, Estimate
from fingerpost.positioning.radio_change import Sketches, sketches
from fingerpost.positioning.ranking import Ranker
from fingerpost.radio.readings import clean
from fingerpost.radio.scan import Scan


class Observations:
    """Arrays have a row for each scan."""

    def __init__(self, scans: Sequence[Scan], ranker: Ranker) -> None:
        self._scans = scans
        heard = self._heard = clean([scan.readings for scan in scans])
        self.ranked = ranker.rank(heard)
        self.time_ms = np.array([scan.time_ms or 0 for scan in scans], np.int64)
        self.has_readings = heard.counts() > 0
        self.placed = np.full(len(scans), -1)  # Its row in `ranked`, or −1.
        self.placed[self.ranked.placed] = np.arange(len(self.ranked.placed))

    # Only tracking asks for these three.

    @cached_property
    def age_ms(self) -> NDArray[np.float32]:
        return self._heard.newest_ms()

    @cached_property
    def sketch(self) -> Sketches:
        return sketches(self._heard, self.age_ms)

    @cached_property
    def frames(self) -> dict[int, list[Frame]]:
        """Of each scan that has motion, though that may be too little for any frame."""
        moving = {row: scan.motion for row, scan in enumerate(self._scans) if scan.motion}
        return dict(zip(moving, frames_of(list(moving.values())), strict=True))

    def refusal(self, row: int) -> Estimate:
        """Why that scan's readings do not place it."""
        if not self.has_readings[row]:
            return NO_READINGS
        return UNFAMILIAR if row in self.ranked.known else NO_KNOWN_AP
