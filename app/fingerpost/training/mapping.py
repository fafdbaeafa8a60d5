"""Building the radio map: each AP's level, its deviation and how often it is heard, everywhere."""

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse

from fingerpost.positioning.likelihood import NOISE_FLOOR_DBM
from fingerpost.positioning.manifest import MAX_MAPPED_APS
from fingerpost.positioning.radio_map import MAX_MAP_BYTES, PLANES, encode
from fingerpost.training.anchoring import Anchoring
from fingerpost.training.signals import Signals, groups, summing

# The level is a Gaussian process over the floor, which falls to FAINT_DB far from any reading.
FAINT_DB = 14
_ROOM_SCALE_DB, _ROOM_SCALE_M = 9, 8
_FADING_DB, _FADING_M = 2.8, 2
_BUILDING_SCALE_DB, _BUILDING_SCALE_M = 5, 48
_VISIT_DB = 3  # How far one visit's mean strays from the place's own.

SCAN_DB = 4.2  # How far a scan strays, on a later day and another phone.
_MAP_DOUBT = 0.4  # The share of the process's own variance that adds to that.
_TYPICAL_READINGS = 20  # An AP's steadiness, or a session's offset, counts once it has this many.
_PRESENCE_M = 3
_OFFSET_ROUNDS = 3
_OVERSHOOT = 1.5  # The map has absorbed part of each offset, so the rest understates it.


def mappable(signals: Signals, anchors: int) -> Signals:
    """All the APs, or on a vast site those most often heard."""
    most = min(MAX_MAPPED_APS, MAX_MAP_BYTES // (PLANES * anchors))
    heard = np.bincount(signals.strength.indices)
    return signals.only(np.sort(np.argsort(-heard, kind="stable")[:most]))


def summing_visits(anchor: NDArray[np.intp], session: NDArray[np.intp]) -> sparse.csr_array:
    """Adds up scans by anchor. A visit's scans are near copies, so together they count once."""
    visit = groups(anchor, session)
    return summing(anchor, 1 / np.bincount(visit)[visit])


def build_map(signals: Signals, anchoring: Anchoring, session: NDArray[np.intp]) -> bytes:
    by_anchor = summing_visits(anchoring.of_scan, session)
    heard = (by_anchor @ signals.strength.sign()).T.toarray()  # (APs, anchors), in visits
    gaps_m = anchoring.gaps_m()
    share = smooth_shares(heard, by_anchor.sum(axis=1), gaps_m)

    readings = signals.strength.tocoo(copy=True)
    cells, sessions = (readings.col, anchoring.of_scan[readings.row]), session[readings.row]
    for _ in range(_OFFSET_ROUNDS if session.any() else 1):
        level_db, doubt = smooth_levels((by_anchor @ readings).T.toarray(), heard, gaps_m)
        misses_db = readings.data - level_db[cells]
        # Surveyors' phones differ too, which shows where their sessions overlap.
        offset_db = np.bincount(sessions, misses_db) / (np.bincount(sessions) + _TYPICAL_READINGS)
        readings.data -= _OVERSHOOT * offset_db[sessions]

    scan_variance = SCAN_DB**2 * _unsteadiness(readings.col, misses_db)
    deviation_db = np.sqrt(scan_variance[:, None] + doubt)
    return encode(level_db + NOISE_FLOOR_DBM, deviation_db, share).tobytes()


def smooth_shares(
    heard: NDArray[np.float32], visits: NDArray[np.float32], gaps_m: NDArray[np.float32]
) -> NDArray[np.float32]:
    """The share of visits that hear each AP, at and around each anchor."""
    nearness = (1 + (gaps_m / _PRESENCE_M) ** 2) ** -2
    share: NDArray[np.float32] = sparse.csr_array(heard) @ nearness / (visits @ nearness)
    return share


def smooth_levels(
    total_db: NDArray[np.float32], heard: NDArray[np.float32], gaps_m: NDArray[np.float32]
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Each AP's level at each anchor, and the variance that doubt of it adds to a reading's."""
    covariance = _covariance(gaps_m)
    prior_variance = covariance[0, 0]
    # With no neighbours to learn from, as in a room, the prior would only drag the level down.
    alone = np.flatnonzero(np.isfinite(gaps_m).sum(axis=1) == 1)
    covariance[alone, alone] *= 100

    level_db, variance = np.empty_like(heard), np.empty_like(heard)
    for ap, visits in enumerate(heard):
        at = np.flatnonzero(visits)
        noise = _VISIT_DB**2 / np.sqrt(visits[at] * np.maximum(visits[at], 1))
        factor = linalg.cholesky(covariance[np.ix_(at, at)] + np.diag(noise), lower=True)
        observed = total_db[ap, at] / visits[at] - FAINT_DB
        solved = linalg.solve_triangular(
            factor, np.column_stack([observed, covariance[at]]), lower=True, check_finite=False
        )
        level_db[ap] = FAINT_DB + solved[:, 0] @ solved[:, 1:]
        variance[ap] = covariance.diagonal() - np.square(solved[:, 1:]).sum(axis=0)
    return level_db, _MAP_DOUBT * variance.clip(0, prior_variance)


def _covariance(gaps_m: NDArray[np.float32]) -> NDArray[np.float64]:
    gap_m = np.minimum(gaps_m, 1e4, dtype=np.float64)
    rooms = gap_m / _ROOM_SCALE_M
    covariance: NDArray[np.float64] = (
        _ROOM_SCALE_DB**2 * (1 + rooms) * np.exp(-rooms)
        + _FADING_DB**2 * np.exp(-gap_m / _FADING_M)
        + _BUILDING_SCALE_DB**2 * np.exp(-gap_m / _BUILDING_SCALE_M)
    )
    return covariance


def _unsteadiness(ap: NDArray[np.intp], misses_db: NDArray[np.float32]) -> NDArray[np.float64]:
    """Each AP's variance about the map, relative to that of all APs."""
    relative = np.bincount(ap, misses_db**2) / (np.mean(misses_db**2) + 1e-6)
    steadied = (relative + _TYPICAL_READINGS) / (np.bincount(ap) + _TYPICAL_READINGS)
    return np.asarray(steadied, np.float64)
