"""Following devices from scan to scan, one step at a time for many devices at once.

Successive errors are alike, so a plain Bayes filter counts the same evidence again and again. This
one first asks how much the radio itself has changed. If hardly at all, the phone is still and its
evidence is pooled. If a little, it is walking and a Kalman filter smooths its path. If a lot, or
after a gap, the past is dropped.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fingerpost.positioning.anchors import Points, Shortlist
from fingerpost.positioning.ranking import Ranker
from fingerpost.radio.readings import Heard
from fingerpost.radiomap.likelihood import strength_db

_VERSION = 1
_SKETCH_BITS = 6
_KEPT = 8

# The stored form. A state of any other size or version is dropped, and its track starts again.
STATE = np.dtype(
    [
        ("version", "u1"),
        ("time_ms", "<i8"),
        ("sketch", "u1", 2**_SKETCH_BITS),
        ("floor", "<u4"),
        ("point", "<c16"),
        ("velocity", "<c8"),
        ("variance_m2", "<f4"),
        # The pooled evidence names anchors, so it is the one part that another model cannot use.
        ("model", "<u4"),
        ("pooled_scans", "<f4"),
        ("anchor", "<i4", _KEPT),
        ("evidence", "<f4", _KEPT),
    ]
)
States = NDArray[np.void]
_NO_STATE = bytes(STATE.itemsize)

# The mean change of level between two scans, and the ranges where one reading of it gives way to
# the next.
_STILL_DB, _MOVED_DB = 1.5, 3.0
_WALKED_DB, _ELSEWHERE_DB = 6.0, 7.0
_LARGEST_CHANGE_DB, _UNRELATED_DB = 12, 8
_DOUBT_DB_PER_S = 1 / 12  # The longer the wait, the closer a match must be to show stillness.

_POOL_DECAY = 0.9
_LEAST_EVIDENCE = -6  # The most that the past can hold against a place, so a wrong lock yields.
_FLOOR_CHANGE_ODDS, _FLOOR_CHANGE_S = 0.05, 30
_WALKING_M_S = 1.1
_WALKING_SOFTENING_M, _WALKING_SHARPENING = 30, 0.7
_VELOCITY_GAIN = 0.7
_RECENT_S, _GAP_S = 4, 8
_REACH_M = 8
_ROOM_VARIANCE_M2 = 1e30  # A room has no point for the next fix to start from.
_RADIUS_IN_DEVIATIONS = 2
_WANDER = 0.05  # Errors drift even when the phone does not, by this share of their variance.
_FIRST_FIX_DOUBT = 20  # A fix that no other has borne out may be a stray.


def unpack(stored: Sequence[bytes | None]) -> States:
    usable = (
        s if s and len(s) == STATE.itemsize and s[0] == _VERSION else _NO_STATE for s in stored
    )
    return np.frombuffer(bytearray().join(usable), STATE)


def pack(states: States) -> list[bytes]:
    stored: list[bytes] = states.view(f"V{STATE.itemsize}").tolist()
    return stored


def sketches(heard: Heard) -> NDArray[np.uint8]:
    """Each scan in a few bytes: the strongest level among the APs that hash to each one."""
    mixed = heard.bssid.view(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    slot = (mixed >> np.uint64(64 - _SKETCH_BITS)).view(np.intp)
    levels = np.zeros(heard.scans << _SKETCH_BITS, np.uint8)
    strength = strength_db(heard.rssi).astype(np.uint8)
    np.maximum.at(levels, (heard.scan << _SKETCH_BITS) + slot, strength)
    return levels.reshape(heard.scans, -1)


class Tracker:
    def __init__(self, ranker: Ranker, model_checksum: int) -> None:
        self._ranker, self._anchors, self._model = ranker, ranker.anchors, model_checksum

    def step(
        self, old: States, time_ms: NDArray[np.int64], sketch: NDArray[np.uint8], seen: Shortlist
    ) -> tuple[States, NDArray[np.intp], Points]:
        """One scan for each state: the new states, an anchor in each fix's area, and its point."""
        wait_s = np.where(old["version"], (time_ms - old["time_ms"]) / 1000, 1e6)
        change_db = _change_db(old["sketch"], sketch)
        still = _ramp(change_db + _DOUBT_DB_PER_S * wait_s, _STILL_DB, _MOVED_DB)

        new = np.empty(len(old), STATE)
        new["version"], new["model"] = _VERSION, self._model
        new["time_ms"], new["sketch"] = time_ms, sketch
        logs = self._pool(old, new, seen, still)
        reluctance = np.log(np.minimum(_FLOOR_CHANGE_ODDS + wait_s / _FLOOR_CHANGE_S, 1))
        logs += (self._anchors.floor[seen.anchor] != old["floor"][:, None]) * reluctance[:, None]

        trust = self._trust(old, seen, wait_s, change_db)
        velocity = old["velocity"] * (trust * (1 - still))
        # A walker is between RPs, so the median should not stop on one.
        walking = np.abs(velocity)[:, None] / _WALKING_M_S
        logs *= 1 + _WALKING_SHARPENING * walking
        beside, point = self._ranker.position(
            Shortlist(seen.anchor, logs), _WALKING_SOFTENING_M * walking
        )
        new["floor"] = self._anchors.floor[beside]
        trust *= new["floor"] == old["floor"]

        noise_m2 = (self._ranker.radius_m(seen, point) / _RADIUS_IN_DEVIATIONS) ** 2 + 0.01
        doubt_m2 = old["variance_m2"] + (_WALKING_M_S * wait_s) ** 2 * (1 - still)
        kept = trust * noise_m2 / (doubt_m2 + (1 + _WANDER) * noise_m2)
        # A Kalman step from where the walker should be by now, so that the fix does not lag.
        point = point + kept * (old["point"] + velocity * wait_s - point)
        velocity += _VELOCITY_GAIN * ((point - old["point"]) / np.maximum(wait_s, 1) - velocity)

        new["point"] = point
        new["velocity"] = (trust > 0) * velocity / np.maximum(np.abs(velocity) / _WALKING_M_S, 1)
        new["variance_m2"] = (1 - kept) * noise_m2 * (1 + _FIRST_FIX_DOUBT * (1 - trust) ** 2)
        new["variance_m2"][self._anchors.is_room[beside]] = _ROOM_VARIANCE_M2
        return new, beside, point

    def _trust(
        self,
        old: States,
        seen: Shortlist,
        wait_s: NDArray[np.float64],
        change_db: NDArray[np.float64],
    ) -> NDArray[np.float64]:
        """From 0 to 1: how far the old fix says anything of the new one."""
        gap_m = np.abs(self._anchors.point[seen.anchor] - old["point"][:, None]).min(axis=1)
        # A track that could not have reached any candidate is a wrong lock.
        reachable = gap_m < _REACH_M + _WALKING_M_S * wait_s
        recent = _ramp(wait_s, _RECENT_S, _GAP_S)
        return np.where(reachable, recent * _ramp(change_db, _WALKED_DB, _ELSEWHERE_DB), 0)

    def _pool(
        self, old: States, new: States, seen: Shortlist, still: NDArray[np.float64]
    ) -> NDArray[np.float32]:
        """Add the past's evidence for each candidate, as far as the phone has been still."""
        carried = (_POOL_DECAY * still * (old["model"] == self._model)).astype(np.float32)
        unlisted = np.maximum(
            old["evidence"][:, -1], _LEAST_EVIDENCE * np.sqrt(old["pooled_scans"])
        )
        above = np.maximum(old["evidence"] - unlisted[:, None], 0)
        past = np.vecdot(seen.anchor[:, :, None] == old["anchor"][:, None], above[:, None])
        evidence = seen.logs + carried[:, None] * past
        evidence -= evidence.max(axis=1, keepdims=True)

        # With fewer candidates than are kept, the last is repeated and adds nothing.
        best = (-evidence).argsort(axis=1).take(np.arange(_KEPT), axis=1, mode="clip")
        scans = np.arange(len(old))[:, None]
        new["anchor"], new["evidence"] = seen.anchor[scans, best], evidence[scans, best]
        new["pooled_scans"] = 1 + carried * old["pooled_scans"]
        # Scans from one spot are far from independent, so n of them count as √n.
        logs: NDArray[np.float32] = evidence / np.sqrt(new["pooled_scans"])[:, None]
        return logs


def _change_db(before: NDArray[np.uint8], after: NDArray[np.uint8]) -> NDArray[np.float64]:
    """The mean change over the slots in both sketches; large when they share few."""
    low, high = np.minimum(before, after), np.maximum(before, after)
    shared = low > 0
    total_db = (np.minimum(high - low, _LARGEST_CHANGE_DB) * shared).sum(axis=1)
    change_db: NDArray[np.float64] = (total_db + _UNRELATED_DB) / (shared.sum(axis=1) + 1)
    return change_db


def _ramp(value: NDArray[np.float64], one_at: float, zero_at: float) -> NDArray[np.float64]:
    return np.minimum(np.maximum((zero_at - value) / (zero_at - one_at), 0), 1)
