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
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from accuracy_sites import labelled_queries
from drift_traffic import bare, crowd, forgery, halves, new_names, noise, renamed
from tables import show

from fingerpost.formats.reader import ScanFile, read_scans
from fingerpost.radio.bssid import parse_bssid
from fingerpost.radio.readings import clean
from fingerpost.radio.survey import survey_of
from fingerpost.service.modelling import adapting, models, offline, training
from fingerpost.service.surveying.importing import import_survey
from fingerpost.site.names import DEFAULT_SITE as SITE
from fingerpost.store.database import sqlite_url
from fingerpost.store.migrate import open_database
from fingerpost.training.settings import Settings

AGED = {"office-aged": "office", "library-aged": "library"}  # Each shares the other's survey.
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
    """Each of PARTS is a method that yields a site's row in each of its tables."""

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

    def aged(self, site):
        queries = self._queries(site)
        with self.trial(AGED[site]) as trial:
            before = trial.score(queries)
            outcome = trial.adapt(self._read(site, "live").scans)
            after = trial.score(queries)
        yield {
            "Before (m)": f"{before.error_m:.2f}",
            "After adapting (m)": f"{after.error_m:.2f}",
            "Ratio": f"{after.error_m / before.error_m:.2f}",
            "Inside the radius, before and after": f"{before.inside:.3f}, {after.inside:.3f}",
            "Outcome": outcome,
        }

    def refit(self, site):
        names = self._new_names(site)
        heard, scored = halves(self._queries(site))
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

        won_back = (before.error_m - after.error_m) / (before.error_m - fresh.error_m)

        def among(hits, aps):
            return f"{len(hits & aps)} of {len(aps)}"

        yield {
            "Fresh (m)": f"{fresh.error_m:.2f}",
            "Refitted (m)": f"{before.error_m:.2f}",
            "Adapted (m)": f"{after.error_m:.2f}",
            "Won back": f"{won_back:.0%}",
            "Inside the radius, fresh and adapted": f"{fresh.inside:.2f}, {after.inside:.2f}",
            "Outcome": outcome,
        }
        yield {
            "Common APs found": among(flagged, common & names.keys()),
            "Under both names": among(both_names, common & names.keys()),
            "False alarms": among(flagged, common - names.keys()),
            "All APs found": among(flagged, surveyed & names.keys()),
            "All false alarms": among(flagged, surveyed - names.keys()),
        }

    def unchanged(self, site):
        heard, scored = halves(self._queries(site))
        with self.trial(site) as trial:
            before = trial.score(scored)
            row = {
                "Signal changed": f"{adapting.check(trial.db, SITE, bare(heard)).changed_share:.1%}"
            }
            for name, rounds in (
                (f"{ROUNDS} rounds", [heard] * ROUNDS),
                ("Random device", [heard + noise(heard, self._aps(site), self._seed)]),
                ("Forging device", [heard + forgery(heard, self._new_names(site))]),
                ("Crowd", [heard + crowd(heard)]),
            ):
                outcomes = Counter(trial.adapt(scans) for scans in rounds)
                ratio = trial.score(scored).error_m / before.error_m
                row[name] = f"{ratio:.3f} ({', '.join(outcomes)})"
        yield row

    def forced(self, site):
        """Rounds that must act on every small change, each with more of the traffic."""
        heard, scored = halves(self._queries(site))
        with self.trial(site) as trial:
            before, row = trial.score(scored), {}
            for n in range(1, ROUNDS + 1):
                outcome = trial.adapt(heard[: len(heard) * n // ROUNDS], force=True)
                row[f"Round {n}"] = (
                    f"{trial.score(scored).error_m / before.error_m:.2f} ({outcome})"
                )
        yield row

    def resurvey(self, site):
        """The refit, repaired only by the survey's last session, at the places suggested."""
        names, survey = self._new_names(site), self._read(site, "survey").scans
        last = max(survey, key=lambda scan: scan.time_ms).label.session
        heard, scored = (renamed(half, names) for half in halves(self._queries(site)))
        with self.trial(site, as_file([s for s in survey if s.label.session != last])) as trial:
            fresh, before = trial.score(halves(self._queries(site))[1]), trial.score(scored)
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
        yield {
            "Places": len(survey_of(scans).places),
            "Scans": len(scans),
            "Fresh (m)": f"{fresh.error_m:.2f}",
            "Refitted (m)": f"{before.error_m:.2f}",
            "Only added (m)": f"{appended.error_m:.2f}",
            "Merged (m)": f"{merged.error_m:.2f}",
        }

    def _aps(self, site):
        return np.unique(clean([scan.readings for scan in self._read(site, "survey").scans]).bssid)

    def _new_names(self, site):
        return new_names(self._aps(site), self._seed)

    def _queries(self, site):
        return labelled_queries(self._folder / site)


def as_file(scans):
    return ScanFile(scans, [], [], [("", 0)] * len(scans))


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
        by_site = [
            [{"Site": site} | row for row in measure(site)]
            for site in sites.get(part, arguments.fresh)
        ]
        for rows in zip(*by_site, strict=True):
            show(part, rows)


if __name__ == "__main__":
    main()
