"""Following devices from scan to scan: one scan each, for many devices at once."""

import cmath
import math
import zlib
from itertools import compress, product

import numpy as np
from numpy.typing import NDArray

from fingerpost.motion.dead_reckoning import Reckoner
from fingerpost.motion.movement import Bearing, Movement, Movements, tabulated
from fingerpost.positioning import trace
from fingerpost.positioning.anchors import Shortlist
from fingerpost.positioning.belief import Indices
from fingerpost.positioning.calibration import RADIUS_DEVIATIONS
from fingerpost.positioning.estimate import NO_TRACK, Estimate
from fingerpost.positioning.estimator import Estimator
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.north import North, NorthLearner
from fingerpost.positioning.observations import Observations
from fingerpost.positioning.pooling import update_cells
from fingerpost.positioning.radio_change import change_db
from fingerpost.positioning.ranking import Ranker
from fingerpost.positioning.track import Tracks, set_cells
from fingerpost.positioning.walkers import RECOVERY, ROOM_M, Walked, Walkers, is_unheard
from fingerpost.site.fix import SOURCES

_LEVEL_S = 60  # A climb is forgotten over longer than a flight of stairs takes.
_ON_FOOT_S = 10  # After its last step. Later, a device may be driving away.
_RESTING_SHARE = 0.1  # How much time at rest counts towards dropping a walker's particles.
# How fast the radius grows with no steps to go by: for someone who has just stopped or is known to
# be loitering, and otherwise at a brisk walk, since the device may be on a trolley.
_STOPPED_M_S, _RIDING_M_S = 0.15, 1.4
# By whether a fix rests on motion, the magnetic field and the barometer.
_SOURCES = {
    used: tuple(compress(SOURCES, (True, *used))) for used in product((False, True), repeat=3)
}


class Tracker:
    def __init__(self, model: ModelFile, ranker: Ranker, estimator: Estimator) -> None:
        self._ranker, self._cells, self._estimator = ranker, ranker.anchors, estimator
        self._model = zlib.crc32(model.network)
        self._walkers = Walkers(model, ranker)
        fusion = self._fusion = model.manifest.fusion
        self._has_floors = len(set(self._cells.floor.tolist())) > 1
        self._north = None
        if fusion.east_deg is not None:
            turn = cmath.rect(fusion.stride, math.radians(fusion.east_deg))
            self._north = North(turn, fusion.is_mirrored)

    def step(
        self, tracks: Tracks, seen: Observations, rows: Indices, learner: NorthLearner
    ) -> list[Estimate]:
        """Take each track on to its scan, which is placed or has motion."""
        records = tracks.records
        for device in ((records["version"] > 0) & (records["model"] != self._model)).nonzero()[0]:
            self._adopt(tracks, device)
        heard = (seen.placed[rows] >= 0).nonzero()[0]
        change = change_db(records["sketch"], seen.sketch[rows])
        walk = None
        if (motion := self._reckon(tracks, seen, rows)) is not None:
            north = self._north or learner.north()
            walk = self._walkers.step(tracks, motion, seen, rows, change, north)
        cells = self._hear(tracks, heard, seen, rows[heard], change[heard], learner)
        if walk is not None:
            records["area"][walk.devices], records["point"][walk.devices] = walk.area, walk.point

        cell, place = self._cells.nearest(records["area"], records["point"])
        records["floor"], records["is_room"] = self._cells.floor[cell], self._cells.is_room[cell]
        records["model"], records["time_ms"] = self._model, seen.time_ms[rows]
        records["confidence"][heard] = self._estimator.confidence(cells, cell[heard])
        if motion is None or walk is None:
            figures = records["point"], records["radius_m"], records["confidence"]
            return self._estimator.estimates(cell, place, *figures)
        return self._with_motion(tracks, seen, rows, motion, walk, cell, place)

    def _adopt(self, tracks: Tracks, device: int) -> None:
        """Under another model, only the last fix still means anything."""
        track = tracks.records[device]
        gaps_m = np.abs(self._cells.point - track["point"])
        gaps_m[(self._cells.floor != track["floor"]) | self._cells.is_room] = np.inf
        cell = gaps_m.argmin(keepdims=True)
        if track["is_room"] or not track["is_placed"] or np.isinf(gaps_m[cell[0]]):
            return tracks.forget(device)
        set_cells(
            tracks.records[device : device + 1], Shortlist(cell[None], np.zeros((1, 1), np.float32))
        )
        track["area"], track["walked_m"], track["leg_variance"] = self._cells.area[cell[0]], 0, 0
        tracks.particles[device] = b""
        return None

    def _reckon(self, tracks: Tracks, seen: Observations, rows: Indices) -> Movements | None:
        """How each device has moved since its last scan; None if none of them sends motion."""
        records = tracks.records
        elapsed_s = (seen.time_ms[rows] - records["time_ms"]) / 1000
        if not (seen.frames or any(tracks.reckoners)):
            records["adrift_s"] += elapsed_s
            return None
        movements = []
        for device, (row, seconds) in enumerate(
            zip(rows.tolist(), elapsed_s.tolist(), strict=True)
        ):
            frames, stored = seen.frames.get(row, ()), tracks.reckoners[device]
            if not (frames or stored):
                movements.append(Movement(unseen_s=seconds))
                continue
            reckoner = Reckoner.from_bytes(stored)
            movements.append(reckoner.advance(frames, seconds))
            tracks.reckoners[device] = reckoner.to_bytes()
        motion = tabulated(movements)

        stepless_s = motion["unseen_s"] + motion["idle_s"]
        records["adrift_s"] += stepless_s
        records["stepless_s"] += np.maximum(stepless_s, _RESTING_SHARE * elapsed_s)
        records["stepless_s"][motion["walked_m"] > 0] = 0
        # A device that has stopped sending motion is left to Wi-Fi at once.
        records["stepless_s"][(motion["unseen_s"] > 0) & (motion["direction"] == 0)] += (
            RECOVERY.stepless_s
        )
        records["walked_m"] += motion["walked_m"]
        kept = np.exp(-elapsed_s / _LEVEL_S)
        records["height_m"] *= kept
        records["height_m"] += motion["climb_m"]
        records["climbed_m"] *= kept
        records["climbed_m"] += np.abs(motion["climb_m"])
        records["leg_m"] += motion["displacement_m"]
        unknown_way = (motion["walked_m"] > 0) & (motion["bearing"] != Bearing.BY_PHONE)
        records["leg_variance"][unknown_way | (motion["unseen_s"] > 0)] = 0
        return motion

    def _hear(
        self,
        tracks: Tracks,
        devices: Indices,
        seen: Observations,
        rows: Indices,
        change: NDArray[np.float64],
        learner: NorthLearner,
    ) -> Shortlist:
        """Update those devices' beliefs over cells, and their fixes. Returns the beliefs."""
        placed, time_ms = seen.placed[rows], seen.time_ms[rows]
        scan = seen.ranked.shortlist.rows(placed)
        if not len(devices):
            return scan
        records = tracks.records
        old = records[devices]
        # Without particles, this scan settles the floor, and the climb to it must not count again.
        is_walking = np.array([bool(tracks.particles[device]) for device in devices.tolist()])
        cells, area, point = update_cells(self._ranker, old, scan, time_ms, change, self._fusion)
        if self._north is None and seen.frames:
            old["leg_variance"][area != old["area"]] = 0
            variance_m2 = (self._ranker.radius_m(scan, point) / RADIUS_DEVIATIONS) ** 2
            for row in range(len(old)):
                learner.end_leg(old, row, point[row], variance_m2[row])
        old["is_placed"], old["area"], old["point"] = True, area, point
        old["radius_m"] = self._estimator.radius_m(scan, point, seen.ranked.misfit[placed], time_ms)
        old["heard_ms"], old["sketch"] = time_ms, seen.sketch[rows]
        old["height_m"] *= is_walking
        old["walked_m"] = old["adrift_s"] = 0
        records[devices] = old
        return cells

    def _with_motion(
        self,
        tracks: Tracks,
        seen: Observations,
        rows: Indices,
        motion: Movements,
        walk: Walked,
        cell: Indices,
        place: Indices,
    ) -> list[Estimate]:
        records, walking = tracks.records, walk.devices
        refused = seen.has_readings[rows] & (seen.placed[rows] < 0)
        # Steps still follow someone who walks into an unsurveyed part of a building that is known.
        on_foot = walking[records["stepless_s"][walking] < _ON_FOOT_S]
        refused[on_foot] &= ~np.isin(rows[on_foot], seen.ranked.known)
        records["is_placed"] &= ~refused & ~is_unheard(records)

        radius_m = self._estimator.walking_radius_m(walk.spread_m, seen.time_ms[rows[walking]])
        records["radius_m"][walking] = radius_m
        records["confidence"][walking] = self._estimator.confidence_within(radius_m)
        riding_s = records["adrift_s"] * ~records["is_loitering"]
        stopped_s = np.maximum(records["stepless_s"][walking] - _ON_FOOT_S, 0)
        riding_s[walking] = np.minimum(riding_s[walking], stopped_s)
        adrift_m = np.maximum(_STOPPED_M_S * records["adrift_s"], _RIDING_M_S * riding_s)
        radius_m = np.hypot(records["radius_m"], adrift_m)
        confidence = records["confidence"] * np.fmin(records["radius_m"] / radius_m, 1)
        confidence *= 1 - records["is_room"] * np.minimum(records["walked_m"] / ROOM_M, 1)

        traces = trace.traces_of(motion)
        traces["step_m"][walking], traces["variance_m2"][walking] = walk.step_m, walk.variance_m2
        used = np.zeros((len(rows), 3), bool)
        used[:, 0] = (motion["direction"] != 0) & (seen.placed[rows] < 0)
        used[walking, 0], used[walking, 1] = True, walk.by_field
        used[walking, 2] = motion["has_barometer"][walking] & self._has_floors
        estimates = self._estimator.estimates(
            cell,
            place,
            records["point"],
            radius_m,
            confidence,
            heading=[None if math.isnan(deg) else deg for deg in walk.heading_deg.tolist()],
            still=motion["is_resting"].tolist(),
            sources=[_SOURCES[tuple(each)] for each in used.tolist()],
            movement=[
                stored if row in seen.frames else None
                for row, stored in zip(rows.tolist(), trace.to_bytes(traces), strict=True)
            ],
        )
        for device in (~records["is_placed"]).nonzero()[0].tolist():
            refusal = seen.refusal(rows[device]) if refused[device] else NO_TRACK
            found = estimates[device]
            estimates[device] = refusal._replace(still=found.still, movement=found.movement)
        return estimates
