"""Adapting on real sites, through the same services as the commands. Prints Markdown tables.

    python benchmarks/drift.py SITES

SITES holds a folder for each site, with survey, queries and truth, and `live` for the aged ones.
Adapting never sees a label, and the model that is scored is the one that its checks leave active.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from tabulate import tabulate

from fingerpost.clock import DAY_MS
from fingerpost.formats.reader import ScanFile, read_labels, read_scans
from fingerpost.radio.bssid import parse_bssid
from fingerpost.radio.readings import clean, make_readings
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import survey_of
from fingerpost.service.modelling import adapting, models, offline, training
from fingerpost.service.surveying.importing import import_survey
from fingerpost.site.names import DEFAULT_SITE as SITE
from fingerpost.store.database import sqlite_url
from fingerpost.store.migrate import open_database
from fingerpost.training.settings import Settings

AGED = {"office-aged": "office", "library-aged": "library"}  # Each shares the other's survey.
RENAMED, SWAPPED = 0.4, 0.1
COMMON = 0.05  # The share of the scans that hear a common AP.
ROUNDS = 5
PARTS = "aged", "refit", "unchanged", "forced", "resurvey"


@dataclass(frozen=True)
class Score:
    error_m: float
    inside: float


class Trial:
    """A site with its survey and its first model, in a database of its own."""

    def __init__(self, db, survey, steps):
        self.db, self._steps = db, steps
        import_survey(db, SITE, [survey])
        self._centre = np.mean(list({complex(s.label.x, s.label.y) for s in survey.scans}))

    def train(self, forget=False):
        job_id = training.begin(self.db, SITE, "default")
        training.run(self.db, SITE, job_id, Settings(steps=self._steps), True, forget=forget)

    def adapt(self, scans, force=False):
        job_id = training.begin(self.db, SITE, training.ADAPTING)
        decision = adapting.adapt(
            self.db, SITE, job_id, bare(scans), force=force, steps=self._steps
        ).decision
        print(decision, file=sys.stderr)
        return decision.outcome

    def score(self, scans):
        """A refusal counts as the centre of the survey, and as outside its radius."""
        fixes = offline.predict(self.db, SITE, bare(scans), track=False)
        found = np.array([self._centre if f.x is None else complex(f.x, f.y) for f in fixes])
        errors_m = np.abs(found - [complex(scan.label.x, scan.label.y) for scan in scans])
        return Score(errors_m.mean(), np.mean(errors_m <= [fix.radius or -1 for fix in fixes]))


class Benchmark:
    def __init__(self, folder, steps, seed):
        self._folder, self._steps, self._seed = folder, steps, seed
        self._first_models = {}
        self._read = cache(lambda site, name: read_scans(folder / site / f"{name}.csv.gz"))

    @contextmanager
    def trial(self, site, survey=None) -> Iterator[Trial]:
        """With the site's whole survey, the first model is trained only once."""
        with TemporaryDirectory() as home, closing(open_database(sqlite_url(Path(home)))) as db:
            trial = Trial(db, survey or self._read(site, "survey"), self._steps)
            if survey:
                trial.train()
            elif site in self._first_models:
                models.activate(db, SITE, models.upload(db, SITE, self._first_models[site]))
            else:
                trial.train()
                self._first_models[site] = models.file(db, SITE)
            yield trial

    def queries(self, site):
        labels = read_labels(self._folder / site / "truth.csv.gz")
        scans = self._read(site, "queries").scans
        return [replace(scan, label=label) for scan, label in zip(scans, labels, strict=True)]

    def aged(self, site):
        queries = self.queries(site)
        with self.trial(AGED[site]) as trial:
            before = trial.score(queries)
            outcome = trial.adapt(self._read(site, "live").scans)
            after = trial.score(queries)
        return {
            "Outcome": outcome,
            "Before (m)": f"{before.error_m:.3f}",
            "After (m)": f"{after.error_m:.3f}",
            "After ÷ before": f"{after.error_m / before.error_m:.3f}",
            "Inside radius, before": f"{before.inside:.3f}",
            "After": f"{after.inside:.3f}",
        }

    def refit(self, site):
        names = self._new_names(site)
        heard, scored = halves(self.queries(site))
        with self.trial(site) as trial:
            health = adapting.check(trial.db, SITE, bare(renamed(heard, names)))
            fresh, before = trial.score(scored), trial.score(renamed(scored, names))
            outcome = trial.adapt(renamed(heard, names))
            after = trial.score(renamed(scored, names))

        counts = Counter(clean([scan.readings for scan in heard]).bssid.tolist())
        surveyed = set(self._aps(site).tolist())
        common = {ap for ap in surveyed if counts[ap] >= COMMON * len(heard)}
        flagged = {parse_bssid(finding.bssid) for finding in health.aps}
        both_names = {old for old, new in names.items() if {old, new} <= flagged}

        def among(hits, aps):
            return f"{len(hits & aps)} of {len(aps)}"

        return {
            "Outcome": outcome,
            "Fresh (m)": f"{fresh.error_m:.2f}",
            "Refitted (m)": f"{before.error_m:.2f}",
            "Adapted (m)": f"{after.error_m:.2f}",
            "Won back": won_back(fresh, before, after),
            "Inside radius": f"{fresh.inside:.2f}, then {after.inside:.2f}",
            "Common APs found": among(flagged, common & names.keys()),
            "Under both names": among(both_names, common & names.keys()),
            "False alarms": among(flagged, common - names.keys()),
            "All APs found": among(flagged, surveyed & names.keys()),
            "All false alarms": among(flagged, surveyed - names.keys()),
        }

    def unchanged(self, site):
        heard, scored = halves(self.queries(site))
        with self.trial(site) as trial:
            before = trial.score(scored)
            row = {
                "Signal changed": f"{adapting.check(trial.db, SITE, bare(heard)).changed_share:.1%}"
            }
            for name, rounds in (
                (f"{ROUNDS} rounds", [heard] * ROUNDS),
                ("Random device", [heard + self._noise(site, heard)]),
                ("Forging device", [heard + self._forgery(site, heard)]),
                ("Crowd", [heard + crowd(heard)]),
            ):
                outcomes = Counter(trial.adapt(scans) for scans in rounds)
                ratio = trial.score(scored).error_m / before.error_m
                row[name] = f"{ratio:.3f} ({', '.join(outcomes)})"
        return row

    def forced(self, site):
        """Rounds that must act on every small change, each with more of the traffic."""
        heard, scored = halves(self.queries(site))
        with self.trial(site) as trial:
            before, row = trial.score(scored), {}
            for n in range(1, ROUNDS + 1):
                outcome = trial.adapt(heard[: len(heard) * n // ROUNDS], force=True)
                row[f"Round {n}"] = (
                    f"{trial.score(scored).error_m / before.error_m:.3f} ({outcome})"
                )
        return row

    def resurvey(self, site):
        """The refit, repaired only by the survey's last session, at the places suggested."""
        names, survey = self._new_names(site), self._read(site, "survey").scans
        last = max(survey, key=lambda scan: scan.time_ms).label.session
        heard, scored = (renamed(half, names) for half in halves(self.queries(site)))
        with self.trial(site, as_file([s for s in survey if s.label.session != last])) as trial:
            fresh, before = trial.score(halves(self.queries(site))[1]), trial.score(scored)
            suggested = adapting.check(trial.db, SITE, bare(heard)).resurvey
            places = {(place.floor, place.x, place.y) for place in suggested}
            scans = [
                scan
                for scan in survey
                if (at := scan.label).session == last and (at.floor, at.x, at.y) in places
            ]
            import_survey(trial.db, SITE, [as_file(renamed(scans, names))])
            trial.train()
            merged = trial.score(scored)
            trial.train(forget=True)
            appended = trial.score(scored)
        return {
            "Places": len(survey_of(scans).places),
            "Scans": len(scans),
            "Fresh (m)": f"{fresh.error_m:.2f}",
            "Refitted (m)": f"{before.error_m:.2f}",
            "Only added (m)": f"{appended.error_m:.2f}",
            "Merged (m)": f"{merged.error_m:.2f}",
            "Won back": won_back(fresh, before, merged),
        }

    def _aps(self, site):
        return np.unique(clean([scan.readings for scan in self._read(site, "survey").scans]).bssid)

    def _new_names(self, site):
        aps = np.random.default_rng(self._seed).permutation(self._aps(site)).tolist()
        count, pairs = round(RENAMED * len(aps)), round(SWAPPED * len(aps) / 2)
        names = {ap: 0x0A_00_00_00_00_00 + number for number, ap in enumerate(aps[:count])}
        for one, other in zip(aps[count : count + pairs], aps[count + pairs :], strict=False):
            names |= {one: other, other: one}
        return names

    def _noise(self, site, honest):
        """Three times the honest traffic, of the site's own APs at random levels."""
        random, aps = np.random.default_rng(self._seed), self._aps(site)
        return [
            Scan(
                make_readings(
                    (ap, random.integers(-90, -30), 0, 0)
                    for ap in random.choice(aps, len(scan.readings), replace=False)
                ),
                "faulty",
                scan.time_ms,
            )
            for scan in honest * 3
        ]

    def _forgery(self, site, honest):
        """As much again, and as plausible as can be: later scans of a refit that never was."""
        return [
            replace(scan, device="forger", time_ms=scan.time_ms and scan.time_ms + 60 * DAY_MS)
            for scan in renamed(honest, self._new_names(site))
        ]


def bare(scans):
    return [replace(scan, label=None) for scan in scans]


def halves(queries):
    """Alternate stays, so that no stay has scans on both sides."""
    moves = [a.label != b.label for a, b in pairwise(queries)]
    side = np.cumsum([0, *moves]) % 2
    return [[scan for scan, on in zip(queries, side, strict=True) if on == n] for n in (0, 1)]


def renamed(scans, names):
    copies = [replace(scan, readings=scan.readings.copy()) for scan in scans]
    for scan in copies:
        scan.readings["bssid"] = [names.get(ap, ap) for ap in scan.readings["bssid"].tolist()]
    return copies


def crowd(honest):
    """Three times the honest traffic, from twenty phones at its first place, with 2 dB of noise."""
    stay = [scan for scan in honest if scan.label == honest[0].label]
    random = np.random.default_rng(0)
    scans = renamed([stay[n % len(stay)] for n in range(3 * len(honest))], {})
    for number, scan in enumerate(scans):
        scan.device = f"crowd-{number % 20}"
        scan.readings["rssi"] += random.normal(0, 2, len(scan.readings)).round()
    return scans


def as_file(scans):
    return ScanFile(scans, [], [], [("", 0)] * len(scans))


def won_back(fresh, before, after):
    return f"{(before.error_m - after.error_m) / (before.error_m - fresh.error_m):.0%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, help="the folder of sites")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--fresh", nargs="+", default=["office", "library", "department"])
    parser.add_argument("--steps", type=int, help="a smaller budget for each training")
    parser.add_argument("--seed", type=int, default=0, help="chooses the APs that are changed")
    arguments = parser.parse_args()

    benchmark = Benchmark(arguments.sites, arguments.steps, arguments.seed)
    sites = {"aged": AGED, "forced": arguments.fresh[:1], "resurvey": arguments.fresh[:1]}
    for part in arguments.parts:
        measure = getattr(benchmark, part)
        rows = [{"Site": site} | measure(site) for site in sites.get(part, arguments.fresh)]
        print(f"{part}\n\n{tabulate(rows, 'keys', 'github', disable_numparse=True)}\n", flush=True)


if __name__ == "__main__":
    main()
