"""One Wi-Fi scan's turn of the filter over cells, which every tracked device takes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning.anchors import Points, Shortlist, softmax
from fingerpost.positioning.manifest import Fusion
from fingerpost.positioning.radio_change import ramp
from fingerpost.positioning.ranking import Ranker
from fingerpost.positioning.track import Records, set_cells


@dataclass(frozen=True)
class Pooling:
    """Tuned on held-out survey walks and sessions."""

    elsewhere: float = 0.06
    """Added to each cell's probability for a phone that sounds still, so that the past counts at
    most 18 to one. Successive scans err alike, and must not add up to certainty."""
    still_db: tuple[float, float] = (3.7, 4.6)
    doubt_db_per_s: float = 0.14
    """A phone is surely still if the radio changed by less than the first, and surely not past
    the second. Each second in which it could have moved counts as some change."""
    moving_db: tuple[float, float] = (4.5, 2)
    """A fix that jumps while the radio changes by less than this is an error, and no move."""
    velocity_s: float = 8
    fastest_m_s: float = 2.5
    walking_m_s: tuple[float, float] = (1, 0.55)
    """Fixes that keep moving one way at the first speed are a walker's, and under the second not.
    A longer jump from one fix to the next is an error, and counts as `fastest_m_s`."""
    recent_s: tuple[float, float] = (10, 20)
    """After a longer wait than this, the last fix says nothing of the walk."""
    softening_m: float = 4
    sharpening: float = 0.6
    """A walker is between cells, so its fix is nearer the mean of the likeliest few."""
    inertia_s: tuple[float, float] = (4, 8)
    inertia_m: float = 15
    """A walker's course is carried on for this long, and unless the fix is this far off it."""
    floor_odds: float = 0.05
    floor_change_s: float = 30
    """The odds of another floor start low, and are even once there was time for stairs."""


POOLING = Pooling()


def update_cells(
    ranker: Ranker,
    tracks: Records,
    scan: Shortlist,
    time_ms: NDArray[np.int64],
    change_db: NDArray[np.float64],
    fusion: Fusion,
) -> tuple[Shortlist, NDArray[np.intp], Points]:
    """Each device's belief over cells, and its area and point. The tracks keep what they pool.

    belief = likelihood × (the last belief + elsewhere)^stillness
    """
    waited_s = np.where(tracks["is_placed"], (time_ms - tracks["heard_ms"]) / 1000, np.inf)
    recent = ramp(waited_s, *POOLING.recent_s)
    walking = ramp(np.abs(tracks["velocity"]), *POOLING.walking_m_s) * recent
    doubt_db = POOLING.doubt_db_per_s * (tracks["adrift_s"] + tracks["walked_m"])
    stillness = ramp(change_db + doubt_db, *POOLING.still_db) * np.maximum(1 - 2 * walking, 0)
    same = scan.anchor[:, :, None] == tracks["cell"][:, None]
    prior = np.vecdot(same, softmax(tracks["logs"])[:, None]) + np.float32(POOLING.elsewhere)
    weight = (stillness * tracks["is_placed"]).astype(np.float32)
    cells = Shortlist(scan.anchor, scan.logs + weight[:, None] * np.log(prior))
    set_cells(tracks, cells)

    odds = POOLING.floor_odds + waited_s / POOLING.floor_change_s + np.abs(tracks["height_m"])
    elsewhere = ranker.anchors.floor[cells.anchor] != tracks["floor"][:, None]
    logs = cells.logs + elsewhere * np.log(np.minimum(odds, 1), dtype=np.float32)[:, None]
    sharpness = (1 + POOLING.sharpening * walking).astype(np.float32)
    area, point = ranker.position(
        Shortlist(cells.anchor, logs * sharpness[:, None]),
        (fusion.walking_softening_m * recent + POOLING.softening_m * walking)[:, None],
    )

    moving = ramp(change_db, *POOLING.moving_db)
    if fusion.walking_inertia:
        off_m = point - tracks["point"] - tracks["velocity"] * np.minimum(waited_s, 60)
        on_course = (np.abs(off_m) < POOLING.inertia_m) & (area == tracks["area"])
        inertia = fusion.walking_inertia * ramp(waited_s, *POOLING.inertia_s)
        point = point - inertia * on_course * moving * walking * off_m
    velocity = moving * (point - tracks["point"]) / np.maximum(waited_s, 0.5)
    velocity /= np.maximum(np.abs(velocity) / POOLING.fastest_m_s, 1)
    velocity += (tracks["velocity"] - velocity) * np.exp(-waited_s / POOLING.velocity_s)
    tracks["velocity"] = velocity * (recent > 0)
    tracks["is_loitering"] = (change_db < POOLING.still_db[1]) & (tracks["adrift_s"] > waited_s / 2)
    return Shortlist(cells.anchor, logs), area, point
