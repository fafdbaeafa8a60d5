"""Dwell time and occupancy over a period."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from fingerpost.errors import FingerpostError

MAX_STEPS = 10_000


class Visit(NamedTuple):
    device: str
    entered_ms: int
    left_ms: int


class Step(NamedTuple):
    time_ms: int
    mean: float
    peak: int


@dataclass(frozen=True)
class Usage:
    visits_by_device: Counter[str]
    dwell_ms_by_device: Counter[str]
    mean_dwell_s: float | None
    median_dwell_s: float | None
    occupancy: list[Step]


def usage(visits: Iterable[Visit], since_ms: int, until_ms: int, step_ms: int) -> Usage:
    """A visit counts for the part of it that lies in the period."""
    if until_ms <= since_ms:
        raise FingerpostError("the period must begin before it ends, and before now", "since")
    if until_ms - since_ms > MAX_STEPS * step_ms:
        raise FingerpostError(f"the period has over {MAX_STEPS:,} steps; raise step_s", "step_s")
    counts, totals, changes = Counter[str](), Counter[str](), Counter[int]()
    dwells_s = []
    for device, entered_ms, left_ms in visits:
        start_ms, end_ms = max(entered_ms, since_ms), min(left_ms, until_ms)
        if start_ms < end_ms or since_ms <= entered_ms == left_ms < until_ms:
            counts[device] += 1
            totals[device] += end_ms - start_ms
            dwells_s.append((end_ms - start_ms) / 1000)
            changes[start_ms] += 1
            changes[end_ms] -= 1
    return Usage(
        counts,
        totals,
        round(fmean(dwells_s), 3) if dwells_s else None,
        round(median(dwells_s), 3) if dwells_s else None,
        _occupancy(changes, range(since_ms, until_ms, step_ms)),
    )


def _occupancy(changes: Counter[int], starts: range) -> list[Step]:
    device_ms, peaks, present = [0] * len(starts), [0] * len(starts), 0
    moments = sorted({*changes, *starts, starts.stop})
    for moment, following in pairwise(moments):
        present += changes[moment]
        step = (moment - starts.start) // starts.step
        device_ms[step] += present * (following - moment)
        peaks[step] = max(peaks[step], present)
    return [
        Step(start, round(total / min(starts.step, starts.stop - start), 3), peak)
        for start, total, peak in zip(starts, device_ms, peaks, strict=True)
    ]
