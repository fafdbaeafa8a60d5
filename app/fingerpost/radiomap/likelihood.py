"""How likely a scan's readings are in a cell, given what the map expects there."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.float32]

NOISE_FLOOR_DBM = -105


def strength_db(dbm: Table) -> Table:
    """Decibels above the noise floor; at least 1, so that 0 can mean not heard."""
    strength: Table = np.maximum(dbm - NOISE_FLOOR_DBM, 1)
    return strength


@dataclass(frozen=True)
class WifiLikelihood:
    """The log likelihood of n readings in a cell is, up to a constant,

        Σ [log t(miss − offset; deviation) + presence_weight × log(draw)] ÷ √n

    where t is Student's density, and draw = (share + stray_share) ÷ (1 + the cell's total share).

    Every constant is tuned, on the eight public sites of docs/accuracy.md. None is physical or
    derived.
    """

    degrees_of_freedom: float = 3
    """Tuned. Of Student's t, whose heavy tails limit what one wild reading can cost."""
    scan_deviation_db: float = 4.2
    """Tuned. How far a reading strays from its cell's level, on a later day and another phone."""
    stray_share: float = 0.03
    """Tuned. Added to every share, so that an AP can be heard where the survey never heard it."""
    presence_weight: float = 0.4
    """Tuned. How much it counts that an AP is heard at all, against 1 for its level."""
    offset_prior_readings: float = 8
    """Tuned. With this many readings to show it, half of a phone's offset is taken out."""

    def level_logs(self, miss_db: Table, deviation_db: Table) -> Table:
        """The log density of readings that far from their usual level, up to a constant."""
        exponent = (self.degrees_of_freedom + 1) / 2
        logs: Table = miss_db / deviation_db
        logs *= logs
        logs += self.degrees_of_freedom
        logs *= deviation_db ** (1 / exponent)  # A square root costs less than a second logarithm.
        np.log(logs, out=logs)
        logs *= -exponent
        return logs

    def reading_logs(self, miss_db: Table, deviation_db: Table, share: Table) -> Table:
        """Each reading's term, where `share` of the cell's scans hear its AP."""
        logs = self.level_logs(miss_db, deviation_db)
        logs += self.presence_weight * np.log(share + self.stray_share)
        return logs

    def scan_logs(self, total: Table, count: Table, usual_count: Table) -> Table:
        """From the `total` of `count` readings' terms, in cells that hear `usual_count` APs.

        Each reading counts as one draw from the cell's APs. An AP that goes unheard therefore
        costs nothing, and a phone that reports few APs is not drawn to cells that hear few.
        """
        logs: Table = total - self.presence_weight * count * np.log1p(usual_count)
        return logs

    def tempered(self, logs: Table, count: Table) -> Table:
        """Readings share radios and walls, so n of them count as only √n independent ones."""
        return np.asarray(logs / np.sqrt(count), np.float32)


WIFI_LIKELIHOOD = WifiLikelihood()


def phone_offset_db(
    miss_db: Table,
    weight: Table,
    sum_by_phone: Callable[[Table], NDArray[np.number]],
    prior_readings: float = WIFI_LIKELIHOOD.offset_prior_readings,
) -> Table:
    """How much louder than the map each phone reads: the weighted mean of its readings' misses.

    The mean is shrunk towards 0, as if `prior_readings` more had matched the map exactly.
    `sum_by_phone` adds up the readings that share an offset, such as a scan's or a session's.
    """
    offset_db = sum_by_phone(weight * miss_db) / (sum_by_phone(weight) + prior_readings)
    return np.asarray(offset_db, np.float32)
