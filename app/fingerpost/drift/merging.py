"""Merging a re-survey: where the radio has changed, newer scans override older ones."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fingerpost.clock import DAY_MS
from fingerpost.drift.evidence import sums_by
from fingerpost.drift.patch import Ids, Numbered, Patch
from fingerpost.drift.reference import Mask, Reference
from fingerpost.drift.review import Review
from fingerpost.drift.screening import LEAST_FIT
from fingerpost.radio.readings import clean
from fingerpost.radio.survey import Survey

_CAMPAIGN_GAP_MS = 7 * DAY_MS
_MOST_CAMPAIGNS = 4
_FEWEST_TO_OVERRIDE = 3
_WHOLE_SHARE = 0.9


@dataclass(frozen=True)
class Merged:
    """`since_ms` is when the last re-survey to override anything began, or 0 if none has.

    `waiting` is that re-survey, if it heard APs that it is too small to place.
    """

    patch: Patch
    since_ms: int = 0
    waiting: Survey | None = None


def merge(raw: Numbered, learnt: Patch, settled_id: int, first_id: int) -> Merged:
    """What to add to `learnt`, which already accounts for the scans up to `settled_id`.

    Scans up to `first_id` were the site's first survey. A merge is worked out afresh each time, so
    deleting a mistaken re-survey undoes it.
    """
    merged, raw = Merged(Patch()), raw.heard()
    for older, newer in _campaigns(raw, settled_id, first_id):
        if not older.any():
            continue
        reference = Reference(raw.subset(older), learnt.then(merged.patch))
        anchor = reference.anchors_near(raw.survey.places)[raw.survey.place]
        revisits = newer & (anchor >= 0)
        new = raw.subset(revisits)
        if len(new.ids) < _FEWEST_TO_OVERRIDE:
            continue
        # A first survey that ends with a whole round knows its new APs everywhere, as it stands.
        whole = len(np.unique(anchor[revisits])) >= _WHOLE_SHARE * len(reference.gaps_m)
        if whole and new.ids[-1] <= first_id:
            continue
        review, waiting = Review(reference, [], new.survey), None
        patch = review.patch() if review.matters else Patch()
        if review.matters and (withheld := _withheld(new, review.unplaced())):
            patch, waiting = patch.then(withheld), new.survey
        if patch := patch.then(_superseded(review)):
            since_ms = min(scan.time_ms or 1 for scan in new.survey.scans)
            merged = Merged(merged.patch.then(patch), since_ms, waiting)
    return merged


def _campaigns(raw: Numbered, settled_id: int, first_id: int) -> Iterator[tuple[Mask, Mask]]:
    """What came before each stretch of surveying that may override it, and that stretch."""
    time_ms = np.array([scan.time_ms for scan in raw.survey.scans], np.float64)
    first = raw.ids <= max(first_id, settled_id)
    if not settled_id:
        for newer in _stretches(time_ms, first)[1:][-1:]:
            yield first & ~newer, newer
    # An old file that is imported late overrides nothing.
    later = ~first & ~(time_ms < np.fmax.reduce(time_ms[first], initial=0) - _CAMPAIGN_GAP_MS)
    stretches = _stretches(time_ms, later)
    if (untimed := later & np.isnan(time_ms)).any():
        stretches.append(untimed)
    stretches = stretches[-_MOST_CAMPAIGNS:]
    for index, newer in enumerate(stretches):
        yield ~np.any(stretches[index:], axis=0), newer


def _stretches(time_ms: NDArray[np.float64], among: Mask) -> list[Mask]:
    timed = among & ~np.isnan(time_ms)
    times = np.sort(time_ms[timed])
    starts = times[np.diff(times, prepend=-np.inf) >= _CAMPAIGN_GAP_MS]
    stretch = starts.searchsorted(time_ms, "right") - 1
    return [timed & (stretch == index) for index in range(len(starts))]


def _withheld(new: Numbered, bssids: Ids) -> Patch:
    """An AP that only a few places are known to hear would draw every fix to those places."""
    heard = clean([scan.readings for scan in new.survey.scans])
    cut = np.isin(heard.bssid, bssids)
    return Patch.of(new.ids[heard.scan[cut]], heard.bssid[cut])


def _superseded(review: Review) -> Patch:
    """Drop the old scans of a place that sounds different even in the APs that have not changed."""
    reference, anchor = review.diagnosis.reference, review.diagnosis.traffic.known_anchor
    counts = np.bincount(anchor)
    unlike = sums_by(anchor, review.diagnosis.fits) < LEAST_FIT * counts
    unlike &= counts >= _FEWEST_TO_OVERRIDE
    return Patch.dropping(reference.ids[np.isin(reference.anchoring.of_scan, unlike.nonzero())])
