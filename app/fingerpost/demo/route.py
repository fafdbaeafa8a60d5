"""Where a simulated phone goes, when, and how it gets there."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

_WALKING_M_S = 1.1  # The middle of real surveyors' speeds.
_LIFT_M_S = 1.0  # Usual in a building of a few floors.


class Activity(Enum):
    CARRIED = auto()  # By someone who takes steps whenever x or y changes.
    RESTING = auto()  # On a table, or on a trolley whenever x or y changes.
    HANDLED = auto()  # Picked up, turned over, tapped and waved.


@dataclass(frozen=True, eq=False)
class Route:
    """Straight legs at steady speeds. Each method that adds legs gives a new route:

    Route.at(6, 6).stand(3).walk((26, 6), (26, 26)).lift(4).handle(10).lie(60)
    """

    times_s: Floats  # Rising from 0.
    points: Floats  # (times, 3): x and y on the plan, and height, in metres.
    activities: tuple[Activity, ...] = ()  # One for each leg.

    @classmethod
    def at(cls, x: float, y: float, height_m: float = 0) -> "Route":
        return cls(np.zeros(1), np.array([(x, y, height_m)], dtype=np.float64))

    @classmethod
    def timed(cls, times_s: ArrayLike, points: ArrayLike) -> "Route":
        """A walk that is at each (x, y, height) at its time."""
        times = np.asarray(times_s, np.float64)
        legs = (Activity.CARRIED,) * (len(times) - 1)
        return cls(times - times[0], np.asarray(points, np.float64), legs)

    def walk(self, *corners: ArrayLike, speed_m_s: float = _WALKING_M_S) -> "Route":
        """Through each (x, y), or by stairs to an (x, y, height)."""
        return self._through(corners, speed_m_s, Activity.CARRIED)

    def trolley(self, *corners: ArrayLike, speed_m_s: float = _WALKING_M_S) -> "Route":
        return self._through(corners, speed_m_s, Activity.RESTING)

    def lift(self, rise_m: float) -> "Route":
        return self._through((self.points[-1] + (0, 0, rise_m),), _LIFT_M_S, Activity.CARRIED)

    def stand(self, seconds: float) -> "Route":
        return self._with([seconds], [self.points[-1]], Activity.CARRIED)

    def lie(self, seconds: float) -> "Route":
        return self._with([seconds], [self.points[-1]], Activity.RESTING)

    def handle(self, seconds: float) -> "Route":
        return self._with([seconds], [self.points[-1]], Activity.HANDLED)

    @property
    def seconds(self) -> int:
        """How many whole seconds it lasts."""
        return int(round(self.times_s[-1], 6))

    def position(self, time_s: ArrayLike) -> Floats:
        """(..., 3). Before its start and after its end, a route stays where it is."""
        times = np.asarray(time_s, np.float64)
        return np.stack([np.interp(times, self.times_s, axis) for axis in self.points.T], axis=-1)

    def leg(self, time_s: ArrayLike) -> NDArray[np.intp]:
        return np.searchsorted(self.times_s[1:-1], np.asarray(time_s, np.float64))

    def speeds_m_s(self) -> Floats:
        """Each leg's speed across the plan."""
        right, up, _ = np.diff(self.points, axis=0).T
        speeds: Floats = np.hypot(right, up) / np.diff(self.times_s)
        return speeds

    def headings_deg(self) -> Floats:
        """Each leg's, clockwise from the top of the plan. A stop keeps the heading before it."""
        right, up, _ = np.diff(self.points, axis=0).T
        moving = self.speeds_m_s() > 0
        latest = np.maximum.accumulate(np.where(moving, np.arange(len(moving)), moving.argmax()))
        headings: Floats = np.degrees(np.arctan2(right, up))[latest] % 360
        return headings

    def _through(
        self, corners: tuple[ArrayLike, ...], speed_m_s: float, activity: Activity
    ) -> "Route":
        points = [self.points[-1]]
        for corner in corners:
            point = np.append(corner, points[-1][2])[:3]
            if (point != points[-1]).any():
                points.append(point)
        lengths_m = np.linalg.norm(np.diff(points, axis=0), axis=1)
        return self._with(lengths_m / speed_m_s, points[1:], activity)

    def _with(self, seconds: ArrayLike, points: list[Floats], activity: Activity) -> "Route":
        return Route(
            np.append(self.times_s, self.times_s[-1] + np.cumsum(np.asarray(seconds))),
            np.vstack([self.points, *points]),
            self.activities + (activity,) * len(points),
        )
