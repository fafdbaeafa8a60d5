"""Telling a file's readings from its fillers, and turning them into dBm."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fingerpost.formats.options import ReadOptions
from fingerpost.formats.report import Report, problem
from fingerpost.radio.readings import WEAKEST_DBM

UJI_FILLER = 100
_SCRIPT_FILLER = -1
_STRONGEST_FILLER_DBM = -100
_WEAK_DBM = -90
_STRONGEST_DBM = -10
_NEIGHBOURS_DB = 5
_FEW = 10


@dataclass(frozen=True, slots=True)
class Signals:
    """The values as the file gives them, and where distinct ones first stand."""

    file: str
    values: NDArray[np.float32]
    first_at: Mapping[float, str]
    marks_absence: bool  # Whether the file has shown some other way to say "not heard".

    def where(self, value: float) -> str:
        return self.first_at.get(value, self.file)


def to_dbm(signals: Signals, options: ReadOptions, report: Report) -> NDArray[np.float32]:
    """The level of each value, or NaN for a filler."""
    values, scale = signals.values, options.positive_signals
    if scale is None:
        _refuse_positive(signals)
        dbm = values.copy()
    else:
        dbm = np.where(values > 0, values * scale.slope + scale.intercept_dbm, values)
        dbm = dbm.astype(np.float32)
    if options.not_heard is None and len(values):
        _blank_fillers(dbm, signals, report)
    if (dbm >= 0).any():
        value = values[(dbm >= 0).argmax()].item()
        cause = f"with this --positive-signals, {value:g} would be 0 dBm or more"
        raise problem(signals.where(value), cause)
    kept = ~np.isnan(dbm)
    if kept.any() and not ((dbm >= WEAKEST_DBM) & (dbm <= _STRONGEST_DBM)).any():
        value = values[kept.argmax()].item()
        cause = f"signals such as {value:g} are not dBm, which run from about -100 to -20"
        raise problem(signals.where(value), cause)
    return dbm


def _refuse_positive(signals: Signals) -> None:
    positive = signals.values > 0
    if not positive.any():
        return
    value = signals.values[positive.argmax()].item()
    if (signals.values < 0).any():
        raise problem(
            signals.where(value),
            f"{value:g} is positive among negative signals; give --not-heard {value:g} if it "
            "is no reading, or --positive-signals magnitude if it lacks its minus sign",
        )
    raise problem(
        signals.where(value),
        f"the signals are positive ({value:g}), and a wrong guess at their meaning would ruin "
        "every fix; give --positive-signals magnitude if they are |dBm|, percent, or offset:N "
        "if they are dBm + N",
    )


def _blank_fillers(dbm: NDArray[np.float32], signals: Signals, report: Report) -> None:
    """A filler is the weakest value, the commonest, -1, or on a positive scale, 100."""
    distinct, counts = np.unique(signals.values, return_counts=True)
    weakest, commonest = signals.values[dbm.argmin()].item(), distinct[counts.argmax()].item()
    suspects = {weakest, commonest, _SCRIPT_FILLER, UJI_FILLER}
    for suspect in suspects.intersection(distinct.tolist()):
        cells = signals.values == suspect
        level = dbm[cells.argmax()]
        usual = level <= _STRONGEST_FILLER_DBM or suspect == _SCRIPT_FILLER
        usual |= suspect == UJI_FILLER and not signals.marks_absence
        if (usual or level <= _WEAK_DBM) and _is_filler(suspect, usual, signals, report):
            dbm[cells] = np.nan


def _is_filler(value: float, usual: bool, signals: Signals, report: Report) -> bool:
    """Real readings thin out towards the noise floor, so none outnumbers all its neighbours."""
    count = int(np.count_nonzero(signals.values == value))
    neighbours = int(np.count_nonzero(abs(signals.values - value) <= _NEIGHBOURS_DB)) - count
    if count <= neighbours:
        return False
    dominant = count >= max(_FEW, 5 * neighbours, len(signals.values) / 4)
    if value == _SCRIPT_FILLER or (usual and (dominant or not signals.marks_absence)):
        report.notes.append(f"not heard: {value:g} ({count:,} times)")
        return True
    if dominant or (usual and count >= _FEW):
        report.warnings.append(
            f"{signals.where(value)}: {value:g} is oddly common ({count:,} times) but was kept "
            f"as a reading; if it means not heard, give --not-heard {value:g}"
        )
    return False
