"""Telling a file's readings from its fillers, and turning them into dBm."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fingerpost.formats.options import ReadOptions
from fingerpost.formats.report import Report, problem

UJI_FILLER = 100
_STRONGEST_FILLER_DBM = -100
_NEIGHBOURS_DB = 5
_FEW = 10


@dataclass(frozen=True, slots=True)
class Signals:
    """The values as the file gives them, and where each distinct one first stands."""

    values: NDArray[np.float32]
    first_at: Mapping[float, str]
    marks_absence: bool  # Whether the file has shown some other way to say "not heard".


def to_dbm(signals: Signals, options: ReadOptions, report: Report) -> NDArray[np.float32]:
    """The level of each value, or NaN for a filler."""
    values, scale = signals.values, options.positive_signals
    if scale is None:
        refuse_positive(signals.first_at, all_positive=not (values < 0).any())
        dbm = values.copy()
    else:
        dbm = np.where(values > 0, values * scale.slope + scale.intercept_dbm, values)
        dbm = dbm.astype(np.float32)
    if options.not_heard is None and len(values):
        suspects = {values[dbm.argmin()].item()} if dbm.min() <= _STRONGEST_FILLER_DBM else set()
        if scale and not signals.marks_absence:
            suspects.add(UJI_FILLER)
        for suspect in suspects:
            if _stands_out(suspect, signals, report):
                dbm[values == suspect] = np.nan
    if (dbm >= 0).any():
        value = values[(dbm >= 0).argmax()].item()
        cause = f"with this --positive-signals, {value:g} would be 0 dBm or more"
        raise problem(signals.first_at[value], cause)
    return dbm


def refuse_positive(first_at: Mapping[float, str], all_positive: bool) -> None:
    for value, where in first_at.items():
        if value > 0 and all_positive:
            raise problem(
                where,
                f"the signals are positive ({value:g}), and a wrong guess at their meaning would "
                "ruin every fix; give --positive-signals magnitude if they are |dBm|, percent, "
                "or offset:N if they are dBm + N",
            )
        if value > 0:
            raise problem(
                where,
                f"{value:g} is positive among negative signals; give --not-heard {value:g} if it "
                "is no reading, or --positive-signals magnitude if it lacks its minus sign",
            )


def _stands_out(value: float, signals: Signals, report: Report) -> bool:
    """Real readings thin out towards the noise floor, so none outnumbers all its neighbours."""
    count = int(np.count_nonzero(signals.values == value))
    neighbours = int(np.count_nonzero(abs(signals.values - value) <= _NEIGHBOURS_DB)) - count
    if count <= neighbours:
        return False
    if not signals.marks_absence or count >= max(_FEW, 5 * neighbours, len(signals.values) / 4):
        report.notes.append(f"not heard: {value:g} ({count:,} times)")
        return True
    if count >= _FEW:
        report.warnings.append(
            f"{signals.first_at[value]}: {value:g} is oddly common ({count:,} times) but was kept "
            f"as a reading; if it means not heard, give --not-heard {value:g}"
        )
    return False
