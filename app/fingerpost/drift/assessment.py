"""A diagnosis in an operator's terms: a verdict, the APs behind it, and where to survey again."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from fingerpost.drift.diagnosis import Diagnosis
from fingerpost.drift.evidence import sums_by
from fingerpost.drift.reference import Mask, Table
from fingerpost.drift.remedies import Remedies
from fingerpost.drift.reports import (
    FEWEST_SCANS,
    Finding,
    Health,
    Kind,
    Remedy,
    Suggestion,
    Verdict,
)
from fingerpost.radio.bssid import format_bssid

# A change matters when it touches this much of the site's signal, or much more in a part of it.
MATERIAL_SHARE = 0.1
_LOCAL_SHARE, _LOCAL_PLACES = 0.35, 0.05
_NOTABLE_SHARE = 0.0025  # On a healthy site, lesser changes go unmentioned.
_MOST_OF_THE_SITE = 0.75
_SUGGESTIONS = 8
_ONE_DEVICE = "they are from elsewhere, their one device is faulty, or the site needs a survey."
_ADAPT = "Run `fingerpost adapt`."
_RESURVEY = (
    "Phones have not covered enough of the site to learn it: "
    "survey the suggested places again, then run `fingerpost adapt`."
)


class Assessment:
    def __init__(self, diagnosis: Diagnosis, remedies: Remedies) -> None:
        self._diagnosis, self._remedies = diagnosis, remedies
        reference, evidence, aps = diagnosis.reference, diagnosis.evidence, diagnosis.aps
        self._surveyed = diagnosis.surveyed
        fitful = np.zeros_like(self._surveyed)
        fitful[self._surveyed] = reference.fitful[: reference.current]
        self._ignored = remedies.travelling | remedies.useless
        self._news = aps.changed & ~self._ignored | aps.vanished & ~fitful

        # An AP weighs what was heard of it and what should have been, in equal parts.
        weight = evidence.scan_weight.astype(np.float32)[:, None]
        self._heard = (weight * evidence.strength**2).sum(axis=0) * ~self._ignored
        power = weight * (evidence.strength**2 + diagnosis.expected.power())
        self._power = sums_by(evidence.anchor, power * ~(fitful & ~aps.changed))
        self._anchors = len(reference.gaps_m)
        self._looks = np.bincount(evidence.anchor, evidence.scan_weight)

    def matters(self) -> bool:
        return self._matters(self._news)

    def _curable(self) -> bool:
        remedies = self._remedies
        return self._matters(self._news & (remedies.retired | remedies.copied | remedies.mapped))

    def health(self) -> Health:
        believed = self._diagnosis.believed
        scans, ignored = len(believed), int(np.sum(~believed))
        if scans - ignored < FEWEST_SCANS:
            return Health(*self._unjudged(), scans, ignored)

        findings = sorted(self._findings(), key=lambda finding: -finding.signal_share)
        visited_share = _rounded(np.count_nonzero(self._looks) / self._anchors)
        health = Health(
            "healthy",
            _healthy_advice(visited_share),
            scans,
            ignored,
            unknown_share=_rounded(self._heard[~self._surveyed].sum() / (self._heard.sum() + 1)),
            changed_share=_rounded(self._share(self._news)),
            visited_share=visited_share,
            aps=tuple(finding for finding in findings if finding.signal_share >= _NOTABLE_SHARE),
        )
        if not self.matters():
            return health
        health = replace(health, aps=tuple(findings), resurvey=tuple(self._suggestions()))
        if self._curable():
            return replace(health, verdict="drifted", advice=f"{health.changes()} {_ADAPT}")
        return replace(health, verdict="resurvey", advice=f"{health.changes()} {_RESURVEY}")

    def _unjudged(self) -> tuple[Verdict, str]:
        believed, device = self._diagnosis.believed, self._diagnosis.traffic.device
        fitting = f"Only {believed.sum()} of {len(believed)} recent scans fit the map"
        if believed.sum() >= FEWEST_SCANS / 5:
            return "unknown", f"{fitting}, and judging it takes {FEWEST_SCANS}."
        if len(np.unique(device)) == 1:
            return "unknown", f"{fitting}: {_ONE_DEVICE}"
        return "resurvey", f"{fitting}. If they were taken on this site, survey it again."

    def _share(self, aps: Mask) -> float:
        return float(self._power[:, aps].sum() / (self._power.sum() + 1))

    def _local_shares(self, aps: Mask) -> Table:
        shares: Table = self._power[:, aps].sum(axis=1) / (self._power.sum(axis=1) + 1)
        return shares

    def _matters(self, aps: Mask) -> bool:
        struck = self._looks[self._local_shares(aps) >= _LOCAL_SHARE].sum()
        local = struck > _LOCAL_PLACES * self._looks.sum()
        return bool(self._share(aps) >= MATERIAL_SHARE or local)

    def _findings(self) -> Iterator[Finding]:
        diagnosis, remedies = self._diagnosis, self._remedies
        aps, shares = diagnosis.aps, self._power.sum(axis=0) / (self._power.sum() + 1)
        for ap in np.flatnonzero(self._news | self._ignored).tolist():
            like = shift_db = None
            if remedies.copied[ap]:
                like = format_bssid(int(diagnosis.reference.signals.bssids[aps.donor[ap]]))
                shift_db = round(float(aps.shift_db[ap]))
            bssid = format_bssid(int(diagnosis.traffic.bssids[ap]))
            share = _rounded(shares[ap])
            yield Finding(bssid, self._kind(ap), self._remedy(ap), share, like, shift_db)

    def _kind(self, ap: int) -> Kind:
        aps = self._diagnosis.aps
        if self._remedies.travelling[ap]:
            return "travelling"
        if aps.vanished[ap]:
            return "vanished"
        if not self._surveyed[ap]:
            return "appeared"
        return "power" if aps.donor[ap] == ap else "moved"

    def _remedy(self, ap: int) -> Remedy:
        remedies = self._remedies
        if remedies.copied[ap]:
            return "inherit"
        if remedies.mapped[ap]:
            return "map"
        if remedies.retired[ap]:
            return "retire"
        return "ignore" if self._ignored[ap] else "wait"

    def _suggestions(self) -> Iterator[Suggestion]:
        """The places that changed most, each unlike those before it, and unvisited ones first."""
        reference = self._diagnosis.reference
        usual = reference.map.expected(slice(reference.current)).power()
        changed = usual[:, self._news[self._surveyed]].sum(axis=1) / (usual.sum(axis=1) + 1)
        seen = np.flatnonzero(self._looks)
        changed[seen] = self._local_shares(self._news)[seen]
        need = changed * 1.5
        need[seen] = changed[seen]
        for _ in range(min(_SUGGESTIONS, len(need))):
            anchor = int(need.argmax())
            if need[anchor] <= 0 or changed[anchor] < MATERIAL_SHARE:
                return
            need *= 1 - reference.resemblance[anchor].clip(0, 1) ** 4
            need[anchor] = 0
            place = reference.survey.places[reference.anchoring.place[anchor]]
            yield Suggestion(place.name, place.floor, place.x, place.y, _rounded(changed[anchor]))


def _healthy_advice(visited_share: float) -> str:
    if visited_share >= _MOST_OF_THE_SITE:
        return "The map matches what phones hear."
    return (
        f"The map matches what phones hear where they have been, which is {visited_share:.0%} of "
        "the places. The rest is unchecked."
    )


def _rounded(share: float) -> float:
    return round(float(share), 4)
