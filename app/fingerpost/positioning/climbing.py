"""Moving a walker's particles to the floor that its barometer says it has climbed to."""

import numpy as np

from fingerpost.positioning.anchors import Anchors, Points
from fingerpost.positioning.belief import PARTICLES, Belief

STOREY_M = 4  # Physical: storeys are 3 to 6 m, and the next scan settles a miscount.
CLIMBED_M = 0.6 * STOREY_M  # Past half a storey, and more than a door's draught seems to be.
_OVERHEAD_M = 30  # A floor with no cell this near is in another building or wing.
_MOST_MISCOUNTED = 2  # Storeys. Past that, the floor was not surveyed.
_UNMOVED = 8  # One particle in this many stays, in case it was a ramp or the ventilation.


def change_floor(cells: Anchors, belief: Belief, device: int, points: Points, storeys: int) -> None:
    """That many floors up or down or, where their names give no order, to every other floor."""
    here = belief.cell[device, belief.logs[device].argmax()]
    gaps_m = np.abs(cells.point - points.mean())
    near = np.flatnonzero(
        (gaps_m < _OVERHEAD_M) & ~cells.is_room & (cells.area != cells.area[here])
    )
    near = near[gaps_m[near].argsort()]
    landings = near[np.unique(cells.area[near], return_index=True)[1]]
    rise = cells.level[landings] - cells.level[here]
    miss = np.where(rise * storeys <= 0, np.inf, np.abs(rise - storeys))
    landings = landings[np.isnan(miss) | (miss == np.fmin.reduce(miss, initial=_MOST_MISCOUNTED))]
    if len(landings):
        moved = np.flatnonzero(np.arange(PARTICLES) % _UNMOVED)
        belief.cell[device, moved] = cell = landings[np.arange(len(moved)) % len(landings)]
        belief.offset_m[device, moved] = points[moved] - cells.point[cell]
