"""Smoothed fixes in a site's terms."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from fingerpost.positioning.smoothing import smooth
from fingerpost.site.fix import Fix
from fingerpost.site.place import Place
from fingerpost.store import rps
from fingerpost.store.database import Transaction

# A fix that moves less keeps its RP. A nearer one may be a walked point that the model never had.
_UNMOVED_M = 0.1


class Smoother:
    def __init__(self, tx: Transaction, site_id: int) -> None:
        from fingerpost.site.layout import Layout  # SciPy would slow the start of every server.

        self._rps = rps.every(tx, site_id)
        self._layout = Layout([rp.place for rp in self._rps])

    def track(self, fixes: Sequence[Fix], later: Sequence[Fix] = ()) -> list[Fix]:
        """One device's fixes, oldest first, improved by each other and by the `later` ones."""
        return list(map(self._at_nearest_rp, fixes, smooth([*fixes, *later])))

    def tracks(self, fixes: Sequence[Fix]) -> list[Fix]:
        """Any devices' fixes in any order, which they keep."""
        by_device: dict[str | None, list[int]] = defaultdict(list)
        for row in sorted(range(len(fixes)), key=lambda row: fixes[row].time_ms or 0):
            by_device[fixes[row].device].append(row)
        smoothed: dict[int, Fix] = {}
        for rows in by_device.values():
            smoothed.update(zip(rows, self.track([fixes[row] for row in rows]), strict=True))
        return [smoothed[row] for row in range(len(fixes))]

    def _at_nearest_rp(self, logged: Fix, fix: Fix) -> Fix:
        if fix.x is None or fix.y is None:
            return fix
        if math.dist((fix.x, fix.y), (logged.x or 0, logged.y or 0)) < _UNMOVED_M:
            return fix
        index = self._layout.nearest(Place("", fix.floor, fix.x, fix.y))
        if index < 0 or (rp := self._rps[index]).place.name == fix.rp:
            return fix
        return replace(fix, rp=rp.place.name, rp_id=rp.id, confidence=None)
