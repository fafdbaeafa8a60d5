"""A loaded model: scans in, estimates out. The server and every command use this one path."""

from collections.abc import Mapping, Sequence

import numpy as np

from fingerpost.positioning.estimate import Estimate
from fingerpost.positioning.estimator import Estimator
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.north import NorthLearner
from fingerpost.positioning.observations import Observations
from fingerpost.positioning.ranking import Ranker
from fingerpost.positioning.track import Tracks
from fingerpost.positioning.tracking import Tracker
from fingerpost.radio.scan import Scan

_SCANS_AT_ONCE = 256  # Bounds memory for a large file.


class Locator:
    """Holds no state of its own, so threads may share it."""

    def __init__(self, model: ModelFile) -> None:
        self.manifest = model.manifest
        self._ranker = Ranker(model)
        self._estimator = Estimator(model.manifest, self._ranker)
        self._tracker = Tracker(model, self._ranker, self._estimator)

    def locate(self, scans: Sequence[Scan], candidates: int = 0) -> list[Estimate]:
        """Each scan on its own, with up to `candidates` ranked RPs."""
        estimates = []
        for start in range(0, len(scans), _SCANS_AT_ONCE):
            estimates += self._locate(scans[start : start + _SCANS_AT_ONCE], candidates)
        return estimates

    def track(
        self, scans: Sequence[Scan], states: Mapping[str, bytes], north: NorthLearner | None = None
    ) -> tuple[list[Estimate], dict[str, bytes]]:
        """Estimates in the order given, and the devices' changed states.

        Each device's scans are taken in time order. One with no device or time, or older than its
        device's state, is located alone and changes nothing. A model that does not know its north
        asks `north`, and teaches it.
        """
        order = sorted(range(len(scans)), key=lambda row: scans[row].time_ms or 0)
        estimates: dict[int, Estimate] = {}
        changed: dict[str, bytes] = {}
        north = north or NorthLearner()
        for start in range(0, len(scans), _SCANS_AT_ONCE):
            rows = order[start : start + _SCANS_AT_ONCE]
            found = self._track([scans[row] for row in rows], states, changed, north)
            estimates.update(zip(rows, found, strict=True))
        return [estimates[row] for row in range(len(scans))], changed

    def _locate(self, scans: Sequence[Scan], candidates: int) -> list[Estimate]:
        seen, estimator = Observations(scans, self._ranker), self._estimator
        ranked, cells = seen.ranked, seen.ranked.shortlist
        area, points = self._ranker.position(cells)
        anchor, place = self._ranker.anchors.nearest(area, points)
        located = estimator.estimates(
            anchor,
            place,
            points,
            estimator.radius_m(cells, points, ranked.misfit, seen.time_ms[ranked.placed]),
            estimator.confidence(cells, anchor),
            candidates=estimator.candidates(cells, candidates),
        )
        rows = enumerate(seen.placed.tolist())
        return [located[placed] if placed >= 0 else seen.refusal(row) for row, placed in rows]

    def _track(
        self,
        scans: list[Scan],
        states: Mapping[str, bytes],
        changed: dict[str, bytes],
        north: NorthLearner,
    ) -> list[Estimate]:
        seen = Observations(scans, self._ranker)
        telling = sorted({*seen.ranked.placed.tolist(), *seen.frames})
        devices = [s.device or "" if s.time_ms is not None else "" for s in scans]
        located: dict[int, Estimate] = {}
        for turn in _turns(telling, devices):
            names, rows = [devices[row] for row in turn], np.array(turn)
            tracks = Tracks.from_bytes([changed.get(name) or states.get(name) for name in names])
            for late in (seen.time_ms[rows] < tracks.records["time_ms"]).nonzero()[0].tolist():
                tracks.forget(late)
                names[late] = ""
            located.update(zip(turn, self._tracker.step(tracks, seen, rows, north), strict=True))
            changed.update(zip(names, tracks.to_bytes(), strict=True))
            changed.pop("", None)
        return [located.get(row) or seen.refusal(row) for row in range(len(scans))]


def _turns(rows: list[int], devices: list[str]) -> list[list[int]]:
    """The rows in groups, each holding the next scan of every device. Nameless ones go first."""
    turns: list[list[int]] = []
    taken: dict[str, int] = {}
    for row in rows:
        device = devices[row]
        turn = taken[device] = taken.get(device, -1) + 1 if device else 0
        if turn == len(turns):
            turns.append([])
        turns[turn].append(row)
    return turns
