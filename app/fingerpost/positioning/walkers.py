"""One scan's turn of the particle filter, for the devices that are walking."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fingerpost.motion.movement import Bearing, Movements
from fingerpost.positioning.anchors import Points, Shortlist, softmax
from fingerpost.positioning.belief import Belief, Indices, Vectors
from fingerpost.positioning.climbing import CLIMBED_M, STOREY_M, change_floor
from fingerpost.positioning.filter import Filter
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.north import North
from fingerpost.positioning.observations import Observations
from fingerpost.positioning.radio_change import ramp
from fingerpost.positioning.ranking import Ranker
from fingerpost.positioning.track import Records, Tracks
from fingerpost.positioning.walk_map import WalkMap, magnetic_logs, path_logs


@dataclass(frozen=True)
class Recovery:
    """How much a scan is worth to a walker's particles, and how likely they are to have lost it."""

    waiting_m_s: float = 0.2
    """Tuned. Scans of one spot err alike, so a second's wait counts as only this far walked."""
    lost_per_m: float = 0.0005
    """Tuned. The probability of a wrong lock, for a metre between scans."""
    carried_off: float = 0.3
    """Reasoned. That probability if the radio has changed with no steps, as on a trolley; and
    that of a miscounted floor after a climb."""
    longest_step_m: float = 3
    """Derived. The maps judge a scan's last second alone, so a longer stretch counts as this."""
    moved_db: tuple[float, float] = (7, 4)
    """Measured. A still phone's radio seldom changes by more than the second, and that of one
    that has moved on seldom by less than the first."""
    familiarity: tuple[float, float] = (0.7, 0)
    """Tuned. A scan that the map explains less well than the first counts for less."""
    stepless_s: float = 60
    """Reasoned. Longer than a stop on a walk. After it, or after two scans that show the
    device carried off, Wi-Fi alone follows it."""
    heading_agreement: float = 0.7
    """Derived. The length of the particles' mean gain when their directions are within 50°."""
    oldest_s: float = 5
    """Physical. A scan is moved back along the last step by its age, but paths bend."""


RECOVERY = Recovery()
_UNHEARD_S, _UNHEARD_M = 300, 400  # Five minutes on the move, and about as far as that is walked.
ROOM_M = 15  # Steps cannot say which room comes next, but this many leave most rooms.


class Walked(NamedTuple):
    """The fixes of the `devices` that have particles."""

    devices: Indices
    heading_deg: NDArray[np.float64]  # Of every device, clockwise from the plan's top, or NaN.
    area: Indices
    point: Points
    spread_m: NDArray[np.float64]  # The particles' mean distance from the point.
    variance_m2: NDArray[np.float64]
    step_m: Vectors
    by_field: NDArray[np.bool_]


class Walkers:
    def __init__(self, model: ModelFile, ranker: Ranker) -> None:
        self._ranker, self._fusion = ranker, model.manifest.fusion
        self._filter = Filter(ranker.anchors, self._fusion.spacing_m)
        index = self._fusion.walk_map
        self._map = WalkMap(index, model.walk_map) if index else None
        self._bias_covariance = np.eye(3) * (index.bias_ut if index else 0) ** 2

    def step(
        self,
        tracks: Tracks,
        motion: Movements,
        seen: Observations,
        rows: Indices,
        change_db: NDArray[np.float64],
        north: North | None,
    ) -> Walked:
        """`tracks` include this motion, but not yet this scan's readings."""
        if north and north.is_mirrored:
            motion = motion.copy()
            for name in "displacement_m", "direction":
                motion[name] = motion[name].conj()
        turn = north.turn if north else 0
        facing = (
            motion["direction"] * (motion["bearing"] == Bearing.BY_PHONE) * turn / abs(turn or 1)
        )
        devices = self._walking(tracks, motion)
        records, motion, rows = tracks.records[devices], motion[devices], rows[devices]
        if not len(devices):
            nothing = np.zeros(0)
            return Walked(devices, _heading_deg(facing), devices, *[nothing] * 5)  # type: ignore

        seeds = seen.time_ms[rows]
        particles = [tracks.particles[device] for device in devices.tolist()]
        belief = self._belief(records, particles, motion, turn, seeds)
        step_m = self._filter.predict(belief, motion, turn, seeds)
        mean_step_m = np.vecdot(softmax(belief.logs), step_m)
        has_climbed = np.abs(records["height_m"]) >= CLIMBED_M
        self._climb(belief, records)
        by_field = self._update_by_maps(belief, motion, step_m)
        if len(heard := (seen.placed[rows] >= 0).nonzero()[0]):
            self._update_by_scan(belief, heard, records, motion, seen, rows, change_db[devices])
        for device, stored in zip(devices.tolist(), belief.to_bytes(), strict=True):
            tracks.particles[device] = stored

        weights = softmax(belief.logs)
        area, point, gaps_m = self._filter.estimate(belief, weights)
        # A climb that the radio has already followed must not count again.
        records["height_m"][(area != records["area"]) & ~has_climbed] = 0
        tracks.records[devices] = records
        gain = np.vecdot(weights, belief.gain) / abs(turn or 1)
        agreed = (np.abs(gain) > RECOVERY.heading_agreement) & (motion["bearing"] != Bearing.NONE)
        facing[devices] = gain * motion["direction"] * agreed
        spread_m, variance_m2 = np.vecdot(weights, gaps_m), np.vecdot(weights, gaps_m * gaps_m)
        heading_deg = _heading_deg(facing)
        return Walked(
            devices, heading_deg, area, point, spread_m, variance_m2, mean_step_m, by_field
        )

    def _walking(self, tracks: Tracks, motion: Movements) -> Indices:
        """Particles start at a device's first steps, and end long after its last."""
        records = tracks.records
        has_particles = np.array(list(map(bool, tracks.particles)))
        walking = has_particles | (records["is_placed"] & (motion["walked_m"] > 0))
        walking &= records["stepless_s"] < RECOVERY.stepless_s
        walking &= ~records["is_room"] & ~is_unheard(records)
        for device in (has_particles & ~walking).nonzero()[0].tolist():
            tracks.particles[device] = b""
        return np.flatnonzero(walking)

    def _belief(
        self,
        tracks: Records,
        particles: list[bytes],
        motion: Movements,
        north: complex,
        seeds: NDArray[np.int64],
    ) -> Belief:
        belief = Belief.from_bytes(particles)
        if len(new := np.array([row for row, held in enumerate(particles) if not held], np.intp)):
            cells = Shortlist(tracks["cell"][new], tracks["logs"][new])
            earlier_m = tracks["walked_m"][new] - motion["walked_m"][new]
            adrift_m = tracks["adrift_s"][new] * ~tracks["is_loitering"][new]
            moved_m = (earlier_m + adrift_m / 2) / np.sqrt(2)
            self._filter.draw(belief, new, cells, moved_m, seeds[new])
            belief.bias_covariance[new] = self._bias_covariance
            tracks["gains_for"][new] = 0
        # What the gains have learnt is void once the grip changes or north becomes known.
        code = 1 + 2 * motion["bearing"] + bool(north)
        stale = (code != tracks["gains_for"]) & (
            (motion["walked_m"] > 0) | (tracks["gains_for"] == 0)
        )
        if len(stale := stale.nonzero()[0]):
            self._filter.draw_gains(belief, stale, north, motion["bearing"][stale], seeds[stale])
            tracks["gains_for"][stale] = code[stale]
        return belief

    def _climb(self, belief: Belief, tracks: Records) -> None:
        height_m = tracks["height_m"]
        for device in (np.abs(height_m) >= CLIMBED_M).nonzero()[0].tolist():
            storeys = int((abs(height_m[device]) - CLIMBED_M) // STOREY_M) + 1
            is_up, points = height_m[device] > 0, self._filter.points(belief)[device]
            change_floor(
                self._ranker.anchors, belief, device, points, storeys if is_up else -storeys
            )
            height_m[device] -= np.copysign(storeys * STOREY_M, height_m[device])

    def _update_by_maps(
        self, belief: Belief, motion: Movements, step_m: Vectors
    ) -> NDArray[np.bool_]:
        """Returns which devices the magnetic field speaks for."""
        if self._map is None:
            return np.zeros(len(motion), bool)
        by_field: NDArray[np.bool_] = np.isfinite(motion["field_ut"][:, 0])
        by_field &= self._fusion.magnetic > 0
        walked_m = np.minimum(motion["walked_m"], RECOVERY.longest_step_m)
        # The field was read over the last second: half a step back, and a metre at most.
        behind_m = step_m * (0.5 / np.maximum(motion["walked_m"] / 2, 1))[:, None]
        area = self._ranker.anchors.area[belief.cell]
        squares = self._map.at(area, self._filter.points(belief) - behind_m)
        logs = path_logs(squares, step_m) * (self._fusion.paths * walked_m)[:, None]
        if by_field.any():
            weight = self._fusion.magnetic * np.minimum(walked_m, 1) * by_field
            logs += magnetic_logs(squares, belief, motion, weight)
        self._filter.update(belief, logs)
        return by_field

    def _update_by_scan(
        self,
        belief: Belief,
        devices: Indices,
        all_tracks: Records,
        motion: Movements,
        seen: Observations,
        rows: Indices,
        change_db: NDArray[np.float64],
    ) -> None:
        tracks, motion, rows = all_tracks[devices], motion[devices], rows[devices]
        placed = seen.placed[rows]
        waited_s = np.maximum(seen.time_ms[rows] - tracks["heard_ms"], 1) / 1000
        apart_m = tracks["walked_m"] + RECOVERY.waiting_m_s * waited_s
        moved = ramp(change_db[devices], *RECOVERY.moved_db)
        carried = moved * np.minimum(tracks["adrift_s"] / waited_s, 1)
        age_s = np.minimum(seen.age_ms[rows] / 1000, RECOVERY.oldest_s)
        since_m = motion["displacement_m"] * age_s / np.maximum(motion["walked_m"], 1)
        all_tracks["stepless_s"][devices] += carried * RECOVERY.stepless_s / 2
        lost = RECOVERY.lost_per_m * apart_m + RECOVERY.carried_off * carried
        climbing = ramp(tracks["climbed_m"], STOREY_M, STOREY_M / 4)
        familiar = ramp(seen.ranked.familiarity[placed], *RECOVERY.familiarity)
        proposed = seen.ranked.shortlist.rows(placed)
        on_other_floor = self._ranker.anchors.area[proposed.anchor] != tracks["area"][:, None]
        self._filter.update_by_scan(
            belief,
            devices,
            partial(self._ranker.log_likelihood, seen.ranked, placed),
            proposed,
            belief.gain[devices] * since_m[:, None],
            np.minimum(self._fusion.wifi * apart_m + carried + climbing, 1) * familiar,
            lost[:, None] + RECOVERY.carried_off * climbing[:, None] * on_other_floor,
            seen.time_ms[rows],
        )


def is_unheard(tracks: Records) -> NDArray[np.bool_]:
    """Whether a device has gone too far since its last Wi-Fi scan to have an honest position."""
    furthest_m = np.where(tracks["is_room"], ROOM_M, _UNHEARD_M)
    is_far: NDArray[np.bool_] = (tracks["walked_m"] >= furthest_m) | (
        tracks["adrift_s"] >= _UNHEARD_S
    )
    return is_far


def _heading_deg(facing: Vectors) -> NDArray[np.float64]:
    heading_deg = np.round(90 - np.angle(facing, deg=True).astype(float)) % 360
    return np.where(facing == 0, np.nan, heading_deg)
