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
from fingerpost.positioning.radio_map import NOISE_FLOOR_DBM
from fingerpost.positioning.ranking import Ranker
from fingerpost.radio.readings import Heard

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

# The mean change of level between two scans.
_STILL_DB, _MOVED_DB = 1.5, 3.0
_WALKED_DB, _ELSEWHERE_DB = 6.0, 7.0
_LARGEST_CHANGE_DB, _UNRELATED_DB = 12, 8
_DOUBT_DB_PER_S = 1 / 12  # The longer the wait, the closer a match must be to show stillness.

_POOL_DECAY = 0.9
_LEAST_EVIDENCE = -6
_FLOOR_CHANGE_ODDS, _FLOOR_CHANGE_S = 0.05, 30
_WALKING_M_S = 1.2
_VELOCITY_GAIN = 0.5
_MEMORY_S, _GAP_S = 15, 25
_REACH_M = 8
_ROOM_VARIANCE_M2 = 1e30
_RADIUS_IN_DEVIATIONS = 2
_WANDER = 0.05  # Errors drift even when the phone does not, by this share of their variance.
_FIRST_FIX_DOUBT = 8  # A fix that no other has borne out may be a stray.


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
    strength = np.maximum(heard.rssi - NOISE_FLOOR_DBM, 1).astype(np.uint8)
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
        same_floor = self._anchors.floor[seen.anchor] == old["floor"][:, None]
        logs += ~same_floor * reluctance[:, None]
        beside, point = self._ranker.position(Shortlist(seen.anchor, logs))
        new["floor"] = self._anchors.floor[beside]

        # A track that the scan gives no reason to believe is a wrong lock.
        gaps_m = np.abs(self._anchors.point[seen.anchor] - old["point"][:, None])
        plausible = gaps_m.min(axis=1) < _REACH_M + _WALKING_M_S * wait_s
        plausible &= (new["floor"] == old["floor"]) & (wait_s < _GAP_S)
        trust = plausible * _ramp(change_db, _WALKED_DB, _ELSEWHERE_DB)
        noise_m2 = (self._ranker.radius_m(seen, point) / _RADIUS_IN_DEVIATIONS) ** 2 + 0.01
        point = _smooth(old, new, point, noise_m2, wait_s, still, trust)
        new["variance_m2"][self._anchors.is_room[beside]] = _ROOM_VARIANCE_M2
        return new, beside, point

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


def _smooth(
    old: States,
    new: States,
    point: Points,
    noise_m2: NDArray[np.float64],
    wait_s: NDArray[np.float64],
    still: NDArray[np.float64],
    trust: NDArray[np.float64],
) -> Points:
    """A Kalman step that carries the walker's velocity forward, so that the fix does not lag."""
    trust = trust * np.exp(-((wait_s / _MEMORY_S) ** 2))
    velocity = old["velocity"] * (trust * (1 - still))
    doubt_m2 = old["variance_m2"] + (_WALKING_M_S * wait_s) ** 2 * (1 - still) + _WANDER * noise_m2
    kept = trust * noise_m2 / (doubt_m2 + noise_m2)
    smoothed: Points = point + kept * (old["point"] + velocity * wait_s - point)

    moved = (smoothed - old["point"]) / np.maximum(wait_s, 1)
    velocity += _VELOCITY_GAIN * (trust > 0) * (moved - velocity)
    new["velocity"] = velocity / np.maximum(np.abs(velocity) / _WALKING_M_S, 1)
    new["point"] = smoothed
    new["variance_m2"] = (1 - kept) * noise_m2 * (1 + _FIRST_FIX_DOUBT * (1 - trust) ** 2)
    return smoothed


def _change_db(before: NDArray[np.uint8], after: NDArray[np.uint8]) -> NDArray[np.float64]:
    """The mean change over the slots in both sketches; large when they share few."""
    low, high = np.minimum(before, after), np.maximum(before, after)
    shared = low > 0
    total_db = (np.minimum(high - low, _LARGEST_CHANGE_DB) * shared).sum(axis=1)
    change_db: NDArray[np.float64] = (total_db + _UNRELATED_DB) / (shared.sum(axis=1) + 1)
    return change_db


def _ramp(value: NDArray[np.float64], one_at: float, zero_at: float) -> NDArray[np.float64]:
    return np.minimum(np.maximum((zero_at - value) / (zero_at - one_at), 0), 1)
