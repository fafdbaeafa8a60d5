"""A loaded model: scans in, estimates out. The server and every command use this one path."""

import zlib
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning import tracking
from fingerpost.positioning.anchors import Points, Shortlist
from fingerpost.positioning.calibration import ageing, probabilities, straying
from fingerpost.positioning.estimate import NO_KNOWN_AP, NO_READINGS, UNFAMILIAR, Estimate
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.ranking import Ranked, Ranker
from fingerpost.radio.readings import Heard, clean
from fingerpost.radio.scan import Scan

_SCANS_AT_ONCE = 256  # Bounds memory for a large file.


class Locator:
    """Holds no state of its own, so threads may share it."""

    def __init__(self, model: ModelFile) -> None:
        self.manifest = model.manifest
        self._ranker = Ranker(model)
        self._anchors = self._ranker.anchors
        self._tracker = tracking.Tracker(self._ranker, zlib.crc32(model.network))

    def locate(self, scans: Sequence[Scan], candidates: int = 0) -> list[Estimate]:
        """Each scan on its own, with up to `candidates` ranked RPs."""
        estimates = []
        for start in range(0, len(scans), _SCANS_AT_ONCE):
            some = scans[start : start + _SCANS_AT_ONCE]
            heard = clean([scan.readings for scan in some])
            ranked = self._ranker.rank(heard)
            beside, points = self._ranker.position(ranked.shortlist)
            placed = [some[row] for row in ranked.placed.tolist()]
            located = self._estimates(placed, ranked, beside, points, candidates)
            estimates += _with_refusals(located, heard, ranked)
        return estimates

    def track(
        self, scans: Sequence[Scan], states: Mapping[str, bytes]
    ) -> tuple[list[Estimate], dict[str, bytes]]:
        """Estimates in the order given, and the devices' changed states.

        Each device's scans are taken in time order. One with no device or time, or older than its
        device's state, is located alone and changes nothing.
        """
        order = sorted(range(len(scans)), key=lambda row: scans[row].time_ms or 0)
        estimates: dict[int, Estimate] = {}
        changed: dict[str, bytes] = {}
        for start in range(0, len(scans), _SCANS_AT_ONCE):
            rows = order[start : start + _SCANS_AT_ONCE]
            found = self._track([scans[row] for row in rows], states, changed)
            estimates.update(zip(rows, found, strict=True))
        return [estimates[row] for row in range(len(scans))], changed

    def _track(
        self, scans: list[Scan], states: Mapping[str, bytes], changed: dict[str, bytes]
    ) -> list[Estimate]:
        heard = clean([scan.readings for scan in scans])
        ranked = self._ranker.rank(heard)
        placed = [scans[row] for row in ranked.placed.tolist()]
        sketches = tracking.sketches(heard)[ranked.placed]
        times_ms = np.array([scan.time_ms or 0 for scan in placed], np.int64)
        beside, points = np.empty(len(placed), np.intp), np.empty(len(placed), np.complex128)

        devices = [scan.device or "" if scan.time_ms is not None else "" for scan in placed]
        for turn in _turns(devices):
            names, rows = [devices[row] for row in turn], np.array(turn)
            old = tracking.unpack([changed.get(name) or states.get(name) for name in names])
            late = (times_ms[rows] < old["time_ms"]) & (old["version"] > 0)
            old["version"][late] = 0
            new, beside[rows], points[rows] = self._tracker.step(
                old, times_ms[rows], sketches[rows], ranked.shortlist.rows(rows)
            )
            for name, state, is_late in zip(names, tracking.pack(new), late.tolist(), strict=True):
                if name and not is_late:
                    changed[name] = state
        located = self._estimates(placed, ranked, beside, points, 0)
        return _with_refusals(located, heard, ranked)

    def _estimates(
        self,
        scans: list[Scan],
        ranked: Ranked,
        beside: NDArray[np.intp],
        points: Points,
        candidates: int,
    ) -> list[Estimate]:
        calibration, shortlist = self.manifest.calibration, ranked.shortlist
        anchor, place = self._anchors.nearest(beside, points)
        chances = probabilities(shortlist, calibration)
        figures = np.full((4, len(place)), np.nan)  # x, y, radius, confidence
        figures[0], figures[1] = points.real, points.imag
        if calibration and calibration.radius_m is not None:
            figures[2] = self._ranker.radius_m(shortlist, points)
            figures[2] *= straying(ranked.misfit, calibration.usual_misfit)
            if (surveyed_ms := self.manifest.provenance.surveyed_ms) is not None:
                figures[2] *= ageing(np.array([s.time_ms for s in scans], float) - surveyed_ms)
        if calibration:
            figures[3] = np.vecdot(shortlist.anchor == anchor[:, None], chances)
        figures[:3, self._anchors.is_room[anchor]] = np.nan

        values = np.where(np.isnan(figures), np.array(None), figures.round(3)).tolist()
        located = list(map(Estimate, place.tolist(), *values))
        if candidates:
            ranks = self._candidates(shortlist, chances, candidates)
            located = [e._replace(candidates=r) for e, r in zip(located, ranks, strict=True)]
        return located

    def _candidates(
        self, shortlist: Shortlist, chances: NDArray[np.float32], count: int
    ) -> list[tuple[tuple[int, float], ...]]:
        best = np.argsort(-shortlist.logs, axis=1, kind="stable")[:, :count]
        places = self._anchors.place[np.take_along_axis(shortlist.anchor, best, 1)].tolist()
        rounded = np.take_along_axis(chances, best, 1).astype(float).round(3).tolist()
        return [tuple(zip(*pair, strict=True)) for pair in zip(places, rounded, strict=True)]


def _turns(devices: list[str]) -> list[list[int]]:
    """The rows in groups, each holding the next scan of every device. Nameless ones go first."""
    turns: list[list[int]] = []
    taken: dict[str, int] = {}
    for row, device in enumerate(devices):
        turn = taken[device] = taken.get(device, -1) + 1 if device else 0
        if turn == len(turns):
            turns.append([])
        turns[turn].append(row)
    return turns


def _with_refusals(located: list[Estimate], heard: Heard, ranked: Ranked) -> list[Estimate]:
    if len(located) == heard.scans:
        return located
    answers = dict.fromkeys(heard.counts().nonzero()[0].tolist(), NO_KNOWN_AP)
    answers |= dict.fromkeys(ranked.known.tolist(), UNFAMILIAR)
    answers.update(zip(ranked.placed.tolist(), located, strict=True))
    return [answers.get(row, NO_READINGS) for row in range(heard.scans)]
