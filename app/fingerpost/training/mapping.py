"""Building the radio map: each AP's level, its deviation and how often it is heard, everywhere."""

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse

from fingerpost.positioning.manifest import MAX_MAPPED_APS
from fingerpost.positioning.radio_map import MAX_MAP_BYTES, NOISE_FLOOR_DBM, PLANES, encode
from fingerpost.training.anchoring import Anchoring
from fingerpost.training.signals import Signals, summing

# The level is a Gaussian process over the floor, which falls to _FAINT_DB far from any reading.
_FAINT_DB = 14
_ROOM_SCALE_DB, _ROOM_SCALE_M = 9, 6
_FADING_DB, _FADING_M = 2.8, 2
_BUILDING_SCALE_DB, _BUILDING_SCALE_M = 5, 48
_VISIT_DB = 3  # How far one visit's mean strays from the place's own.

_SCAN_DB = 4.2  # How far a scan strays, on a later day and another phone.
_MAP_DOUBT = 0.4  # The share of the process's own variance that adds to that.
_TYPICAL_READINGS = 20  # An AP's own steadiness counts once it has about this many.
_PRESENCE_M = 3


def mappable(signals: Signals, anchors: int) -> Signals:
    """All the APs, or on a vast site those most often heard."""
    most = min(MAX_MAPPED_APS, MAX_MAP_BYTES // (PLANES * anchors))
    heard = np.bincount(signals.strength.indices)
    return signals.only(np.sort(np.argsort(-heard, kind="stable")[:most]))


def build_map(signals: Signals, anchoring: Anchoring, session: NDArray[np.intp]) -> bytes:
    # Scans of one visit are near copies, so each visit counts once however long it was.
    pairs = np.column_stack([anchoring.of_scan, session])
    _, visit, scans = np.unique(pairs, axis=0, return_inverse=True, return_counts=True)
    by_anchor = summing(anchoring.of_scan, 1 / scans[visit])
    heard = (by_anchor @ signals.strength.sign()).T.toarray()  # (APs, anchors), in visits
    total_db = (by_anchor @ signals.strength).T.toarray()

    gaps_m = anchoring.gaps_m()
    nearness = (1 + (gaps_m / _PRESENCE_M) ** 2) ** -2
    share = sparse.csr_array(heard) @ nearness / (by_anchor.sum(axis=1) @ nearness)
    level_db, variance = _levels(total_db, heard, gaps_m)
    scan_variance = _SCAN_DB**2 * _unsteadiness(signals, anchoring, level_db)
    deviation_db = np.sqrt(scan_variance[:, None] + _MAP_DOUBT * variance)
    return encode(level_db + NOISE_FLOOR_DBM, deviation_db, share).tobytes()


def _levels(
    total_db: NDArray[np.float32], heard: NDArray[np.float32], gaps_m: NDArray[np.float32]
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The process's mean and variance for each AP at each anchor, given where it was heard."""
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
        observed = total_db[ap, at] / visits[at] - _FAINT_DB
        solved = linalg.solve_triangular(
            factor, np.column_stack([observed, covariance[at]]), lower=True, check_finite=False
        )
        level_db[ap] = _FAINT_DB + solved[:, 0] @ solved[:, 1:]
        variance[ap] = covariance.diagonal() - np.square(solved[:, 1:]).sum(axis=0)
    return level_db, variance.clip(0, prior_variance)


def _covariance(gaps_m: NDArray[np.float32]) -> NDArray[np.float64]:
    gap_m = np.minimum(gaps_m, 1e4, dtype=np.float64)
    rooms = gap_m / _ROOM_SCALE_M
    covariance: NDArray[np.float64] = (
        _ROOM_SCALE_DB**2 * (1 + rooms) * np.exp(-rooms)
        + _FADING_DB**2 * np.exp(-gap_m / _FADING_M)
        + _BUILDING_SCALE_DB**2 * np.exp(-gap_m / _BUILDING_SCALE_M)
    )
    return covariance


def _unsteadiness(
    signals: Signals, anchoring: Anchoring, level_db: NDArray[np.float32]
) -> NDArray[np.float64]:
    """Each AP's variance about the map, relative to that of all APs."""
    readings = signals.strength.tocoo()
    squares = (readings.data - level_db[readings.col, anchoring.of_scan[readings.row]]) ** 2
    relative = np.bincount(readings.col, squares) / (squares.mean() + 1e-6)
    counts = np.bincount(readings.col)
    return np.asarray((relative + _TYPICAL_READINGS) / (counts + _TYPICAL_READINGS), np.float64)
