"""How far a device may have gone since its newest fix."""

import math
from dataclasses import replace

from fingerpost.site.fix import Fix

_SPEED_M_S = 1.0  # People walk at 1.4 m/s, but indoors they turn and stop.
_STILL_S = 30  # A still phone reports seldom, and at once when it moves, so silence is no news.
_LONGEST_S = 300  # By then the circle covers a building, and the fix's age says the rest.


def widened(fix: Fix, age_ms: int) -> Fix:
    """The way gone since is independent of the fix's own error, so their squares add."""
    unseen_s = min(age_ms / 1000 - (_STILL_S if fix.still else 0), _LONGEST_S)
    if fix.radius is None or unseen_s <= 0:
        return fix
    return replace(fix, radius=round(math.hypot(fix.radius, _SPEED_M_S * unseen_s), 3))
