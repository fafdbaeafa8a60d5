"""Fitting a radio map to a survey."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fingerpost.radiomap.expected import Expected
from fingerpost.radiomap.gaussian_process import Regression
from fingerpost.radiomap.likelihood import WIFI_LIKELIHOOD, Table, phone_offset_db
from fingerpost.radiomap.radio_map import MAX_MAP_BYTES, MAX_MAPPED_APS, PLANES, Indices, RadioMap
from fingerpost.radiomap.signals import Signals, groups, summing


@dataclass(frozen=True)
class Fitting:
    """What a map needs besides its Gaussian process.

    Every constant is tuned, on the eight public sites of docs/accuracy.md. None is physical or
    derived.
    """

    posterior_weight: float = 0.4
    """Tuned. The share of the process's posterior variance that is added to a reading's."""
    presence_m: float = 3
    """Tuned. A visit this far away counts a quarter towards the share that hears an AP."""
    prior_readings: float = 20
    """Tuned. A session's offset, or an AP's own variance, is half believed with this many."""
    offset_rounds: int = 3
    """Tuned. How many times the levels are fitted, with sessions' offsets taken out in between."""
    offset_gain: float = 1.5
    """Tuned. The levels absorb part of a session's offset, so its misses understate it."""


FITTING = Fitting()


def mappable(signals: Signals, cells: int) -> Signals:
    """All the APs, or on a vast site those most often heard."""
    most = min(MAX_MAPPED_APS, MAX_MAP_BYTES // (PLANES * cells))
    heard = np.bincount(signals.strength.indices)
    return signals.only(np.sort(np.argsort(-heard, kind="stable")[:most]))


def summing_visits(cell: Indices, session: Indices) -> sparse.csr_array:
    """Adds up scans by cell. A visit's scans are near copies, so together they count once."""
    visit = groups(cell, session)
    return summing(cell, 1 / np.bincount(visit)[visit])


def fit_map(signals: Signals, cell: Indices, session: Indices, gaps_m: Table) -> RadioMap:
    """From each scan's cell and session, and the distances between cells (infinite across floors).

    Surveyors' phones differ, which shows where their sessions overlap, and is taken out.
    """
    by_cell = summing_visits(cell, session)
    heard = (by_cell @ signals.strength.sign()).T.toarray()
    regression = Regression(heard, gaps_m)
    readings = signals.strength.tocoo(copy=True)
    where, sessions = (readings.col, cell[readings.row]), session[readings.row]
    by_session = partial(np.bincount, sessions)

    for _ in range(FITTING.offset_rounds - 1 if session.any() else 0):
        level_db, _variance = regression.posterior((by_cell @ readings).T.toarray(), False)
        miss_db = readings.data - level_db[where]
        weight = np.ones_like(miss_db)
        offset_db = phone_offset_db(miss_db, weight, by_session, FITTING.prior_readings)
        readings.data -= FITTING.offset_gain * offset_db[sessions]

    level_db, variance = regression.posterior((by_cell @ readings).T.toarray())
    relative = _relative_variance(readings.col, readings.data - level_db[where])
    share = _shares(heard, by_cell.sum(axis=1), gaps_m)
    cells = Expected(share.T, level_db.T, _reading_variance(variance.T, relative))
    return RadioMap.of(signals.bssids, cells)


def smooth(visits: Table, heard: Table, total_db: Table, gaps_m: Table) -> Expected:
    """Like `fit_map`, but it takes out no offsets, and all APs are equally steady.

    The tables are sums in each cell: of visits, of those that heard each AP, and of their levels.
    """
    level_db, variance = Regression(heard.T, gaps_m).posterior(total_db.T)
    share = _shares(heard.T, visits.T + np.float32(1e-9), gaps_m)
    return Expected(share.T, level_db.T, _reading_variance(variance.T))


def _shares(heard: Table, visits: Table, gaps_m: Table) -> Table:
    """(APs, cells): the share of visits that hear each AP, in and around each cell."""
    nearness = (1 + (gaps_m / FITTING.presence_m) ** 2) ** -2
    share: Table = sparse.csr_array(heard) @ nearness / (visits @ nearness)
    return share


def _reading_variance(posterior: Table, relative: Table | float = 1) -> Table:
    return WIFI_LIKELIHOOD.scan_deviation_db**2 * relative + FITTING.posterior_weight * posterior


def _relative_variance(ap: NDArray[np.int32], miss_db: Table) -> Table:
    """Each AP's variance about the map ÷ that of all APs, shrunk towards 1."""
    total = np.bincount(ap, miss_db**2) / (np.mean(miss_db**2) + 1e-6)
    relative = (total + FITTING.prior_readings) / (np.bincount(ap) + FITTING.prior_readings)
    return np.asarray(relative, np.float32)
