"""Smoothed fixes in a site's terms."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from fingerpost.positioning.smoothing import smooth
from fingerpost.site.fix import Fix
from fingerpost.site.place import Place
from fingerpost.store import rps
from fingerpost.store.database import Transaction


class Smoother:
    def __init__(self, tx: Transaction, site_id: int) -> None:
        from fingerpost.site.layout import Layout  # SciPy would slow the start of every server.

        self._rps = rps.every(tx, site_id)
        self._layout = Layout([rp.place for rp in self._rps])

    def track(self, fixes: Sequence[Fix], later: Sequence[Fix] = ()) -> list[Fix]:
        """One device's fixes, oldest first, improved by each other and by the `later` ones."""
        return [self._at_nearest_rp(fix) for fix in smooth([*fixes, *later])[: len(fixes)]]

    def tracks(self, fixes: Sequence[Fix]) -> list[Fix]:
        """Any devices' fixes in any order, which they keep."""
        by_device: dict[str | None, list[int]] = defaultdict(list)
        for row in sorted(range(len(fixes)), key=lambda row: fixes[row].time_ms or 0):
            by_device[fixes[row].device].append(row)
        smoothed: dict[int, Fix] = {}
        for rows in by_device.values():
            smoothed.update(zip(rows, self.track([fixes[row] for row in rows]), strict=True))
        return [smoothed[row] for row in range(len(fixes))]

    def _at_nearest_rp(self, fix: Fix) -> Fix:
        if fix.x is None:
            return fix
        index = self._layout.nearest(Place("", fix.floor, fix.x, fix.y))
        if index < 0 or (rp := self._rps[index]).place.name == fix.rp:
            return fix
        return replace(fix, rp=rp.place.name, rp_id=rp.id, confidence=None)
