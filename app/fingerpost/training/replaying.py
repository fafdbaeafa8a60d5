"""Tracking held-out survey walks as a server would, to see how a choice of settings does."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from fingerpost.positioning import trace
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.model_file import ModelFile
from fingerpost.radio.scan import Scan
from fingerpost.site.place import points_on
from fingerpost.training.holdout import REVISIT_M
from fingerpost.training.walks import Walk

Condition = Literal["throttled", "every scan", "no motion"]
THROTTLE_MS = 30_000  # Android's limit, from version 9.


class Replayed(NamedTuple):
    """A row for each scan that got a position."""

    error_m: NDArray[np.float64]
    radius_m: NDArray[np.float64]
    is_walking: NDArray[np.bool_]  # Its fix came from particles.
    right_floor: NDArray[np.bool_]
    gap_m: NDArray[np.float64]  # From the truth to the nearest RP that the model has.


class Replay:
    def __init__(self, model: ModelFile, walks: Sequence[Walk]) -> None:
        """`model` has not seen the walks."""
        self.model, self.walks = model, walks
        self._truth = np.concatenate([walk.point for walk in walks])
        self._floors = [walk.floor for walk in walks for _ in walk.scans]
        # Where only the held-out walk went, the finished model will not be lost as this one is.
        self._gaps_m = np.concatenate([_gaps_m(model, walk) for walk in walks])

    def run(self, condition: Condition, fusion: dict[str, Any]) -> Replayed:
        scans = [
            scan
            for number, walk in enumerate(self.walks)
            for scan in _as_sent(walk, str(number), condition)
        ]
        estimates = Locator(self.model.with_fusion(**fusion)).track(scans, {})[0]
        places = self.model.manifest.places
        x, y, radius_m = np.array([(e.x, e.y, e.radius) for e in estimates], float).T
        is_walking = trace.from_bytes([e.movement for e in estimates])["variance_m2"] > 0
        floors = [e.place is not None and places[e.place].floor for e in estimates]
        right_floor = np.array([a == b for a, b in zip(floors, self._floors, strict=True)])
        scored = (self._gaps_m <= REVISIT_M) & np.isfinite(x)
        error_m = np.abs(x + 1j * y - self._truth)
        return Replayed(
            error_m[scored],
            radius_m[scored],
            is_walking[scored],
            right_floor[scored],
            self._gaps_m[scored],
        )


def _gaps_m(model: ModelFile, walk: Walk) -> NDArray[np.float64]:
    places = np.reshape(list(points_on(model.manifest.places, walk.floor)), (-1, 2))
    gaps_m, _ = KDTree(places).query(np.column_stack([walk.point.real, walk.point.imag]))
    return np.asarray(gaps_m, np.float64)


def _as_sent(walk: Walk, device: str, condition: Condition) -> list[Scan]:
    """All walks start at one time, so that the filter takes them side by side."""
    sent, due_ms = [], 0
    for scan, time_ms in zip(walk.scans, (walk.time_ms - walk.time_ms[0]).tolist(), strict=True):
        readings = scan.readings if time_ms >= due_ms else scan.readings[:0]
        if condition == "throttled" and len(readings):
            due_ms = time_ms + THROTTLE_MS
        motion = None if condition == "no motion" else scan.motion
        sent.append(Scan(readings, device, THROTTLE_MS + time_ms, motion=motion))
    return sent
