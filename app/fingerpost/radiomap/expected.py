"""Values of a radio map as plain tables, for work on many APs at once."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from fingerpost.radiomap.likelihood import WIFI_LIKELIHOOD, Table

if TYPE_CHECKING:
    from scipy import sparse


@dataclass(frozen=True)
class Expected:
    """How often each AP is heard, its level in dB above the noise floor, and that level's variance.

    Each table has a column for each AP, and a row for each cell or for each scan.
    """

    share: Table
    level_db: Table
    variance: Table

    def power(self) -> Table:
        """The weight that each AP carries, which favours strong ones."""
        return self.share * self.level_db**2

    def only(self, aps: NDArray[np.intp]) -> "Expected":
        return Expected(self.share[:, aps], self.level_db[:, aps], self.variance[:, aps])

    def at(self, chances: "sparse.csr_array") -> "Expected":
        """From cells to scans, given each scan's chances of being in each cell."""
        share = self.share + np.float32(1e-4)
        mixed = chances @ share + np.float32(1e-9)
        level_db = chances @ (share * self.level_db) / mixed
        squares = chances @ (share * (self.variance + self.level_db**2)) / mixed
        least_variance = WIFI_LIKELIHOOD.scan_deviation_db**2
        return Expected(mixed, level_db, np.maximum(squares - level_db**2, least_variance))
