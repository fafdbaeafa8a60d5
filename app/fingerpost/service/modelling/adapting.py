"""Checking a site's map against traffic, adapting it, and promoting candidates that pass.

All of it takes seconds or minutes, so a server runs it in a process of its own.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import Literal, get_args

import numpy as np

from fingerpost.clock import DAY_MS, now_ms, to_day
from fingerpost.drift.checks import Contest, Entrant
from fingerpost.drift.patch import Patch
from fingerpost.drift.reports import FEWEST_SCANS, Check, Decision, Health, too_little_traffic
from fingerpost.drift.review import Review
from fingerpost.drift.traffic import MAX_SCANS
from fingerpost.errors import ConflictError, FingerpostError
from fingerpost.positioning.calibration import ageing
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.manifest import Manifest
from fingerpost.radio.readings import any_usable
from fingerpost.radio.scan import Scan
from fingerpost.service.modelling import checkups, lessons, models, offline, training
from fingerpost.service.modelling.checkups import Recorded
from fingerpost.service.modelling.lessons import Lessons
from fingerpost.service.modelling.serving import ServedModel
from fingerpost.store import lineages, log, rps, sampling, sites
from fingerpost.store.database import Database, Transaction
from fingerpost.training.settings import Progress, Recipe, Settings

_NO_SURVEY = Health("unknown", "Judging the map takes its survey; import it into this site.")


class _Present:
    """The active model, what it was trained on and the traffic, as they are at one moment."""

    def __init__(self, db: Database, site_name: str, scans: Sequence[Scan] | None) -> None:
        self._db = db
        with db.read() as tx:
            site = sites.get(tx, site_name)
            self.site_id, self.model_id = site.id, models.chosen(site, None)
            served = ServedModel(tx, site.id, self.model_id)
            self.active = Entrant(served.locator, served.places(tx))
            self._log_id = log.last_id(tx) if scans is None else None
            if scans is None:
                scans = sampling.recent(tx, site.id, MAX_SCANS, FEWEST_SCANS)
            self.scans = list(compress(scans, any_usable([scan.readings for scan in scans])))
            lineage = lineages.of(tx, self.model_id)
        self.lessons = lessons.load(db, site_name)
        self.trained_on = self.lessons.through(lineage.through_id) if lineage else self.lessons

    def review(self, known: Lessons) -> tuple[Health, Review | None]:
        health, review = self._review(known)
        return _dated(health, self.active.locator.manifest), review

    def _review(self, known: Lessons) -> tuple[Health, Review | None]:
        if len(known.raw.survey.heard().places) < 2:
            return _NO_SURVEY, None
        since_ms = known.current_since_ms()
        scans = [s for s in self.scans if s.time_ms is None or s.time_ms >= since_ms]
        if len(scans) < FEWEST_SCANS:
            return too_little_traffic(len(scans)), None
        review = Review(known.reference(), scans, known.merged.waiting)
        times_ms = [scan.time_ms for scan in review.diagnosis.traffic.scans if scan.time_ms]
        period = (to_day(min(times_ms)), to_day(max(times_ms))) if times_ms else None
        return replace(review.health, period=period), review

    def resurveyed(self) -> bool:
        """Whether survey scans added since training override older ones."""
        return len(self.lessons.merged.patch.edits) != len(self.trained_on.merged.patch.edits)

    def checks(self, candidate: Entrant, review: Review | None, changes: Patch) -> list[Check]:
        contest, known = Contest(self.active, candidate), self.lessons
        checks = contest.on_recent(review.diagnosis) if review else []
        if self.scans and not checks:
            checks = [contest.refusals(self.scans)]
        unstable = known.merged.patch.then(changes).bssids(known.raw.ids)
        return checks + contest.on_survey(known.survey().heard(), unstable)

    def save(self, health: Health) -> None:
        """Only the log speaks for the site: a file may be of another place or time."""
        if self._log_id is not None:
            with self._db.write() as tx:
                checkups.save(tx, self.site_id, self.model_id, health, self._log_id)


def _dated(health: Health, model: Manifest) -> Health:
    if model.provenance.surveyed_ms is None:
        return health
    age_ms = max(0, now_ms() - model.provenance.surveyed_ms)
    widening = round(float(ageing(np.array(age_ms, float))) - 1, 3)
    return replace(health, survey_age_days=age_ms // DAY_MS, radius_widening=widening)


def check(db: Database, site: str, scans: Sequence[Scan] | None = None) -> Health:
    """Judge the active model's map by these scans, or by the log, in which case it is stored."""
    present = _Present(db, site, scans)
    health, _ = present.review(present.trained_on)
    present.save(health)
    return health


def adapt(
    db: Database,
    site_name: str,
    job_id: int,
    scans: Sequence[Scan] | None = None,
    *,
    force: bool = False,
    activate: bool = True,
    steps: int | None = None,
    progress: Progress | None = None,
) -> Recorded:
    """Learn from these scans, whose labels are ignored, or from the log.

    Unless forced, it leaves alone a map whose changes are too small to matter.
    """
    with training.watched(db, job_id, progress) as report:
        present = _Present(db, site_name, scans)
        health, review = present.review(present.lessons)
        drifted = health.verdict == "drifted" or (force and health.verdict != "unknown")
        patch = review.patch() if review and drifted else Patch()
        if review and not present.resurveyed():
            present.save(health)
        if not (patch or present.resurveyed()):
            unchanged = Decision("adapt", "unchanged", health.advice, present.model_id)
            with db.write() as tx:
                return _conclude(tx, present.site_id, job_id, unchanged)

        taught = present.lessons.with_patch(patch, review.since_ms() if review and patch else 0)
        model = taught.train(_settings(present.active.locator.manifest, steps), report)
        checks = present.checks(Entrant(Locator(model), model.manifest.places), review, patch)
        cause = health.changes() if patch else "A re-survey has corrected the map."
        decision = _decided("adapt", present.model_id, checks, cause)
        health_after, _ = present.review(taught)

        with db.write() as tx:
            site = sites.lock(tx, site_name)
            if decision.outcome == "passed":
                model_id = taught.store(tx, site.id, model)
                decision = replace(decision, model=model_id)
                # If someone has switched models meanwhile, their choice stands.
                if activate and site.active_model_id == present.model_id:
                    sites.set_active_model(tx, site.id, model_id)
                    checkups.save(tx, site.id, model_id, health_after)
                    decision = replace(decision, outcome="activated")
            return _conclude(tx, site.id, job_id, decision)


def _conclude(tx: Transaction, site_id: int, job_id: int, decision: Decision) -> Recorded:
    training.finish(tx, job_id, decision.model, decision.reason)
    return checkups.record(tx, site_id, decision)


def compare(
    db: Database,
    site: str,
    model_id: int,
    activate: bool = False,
    labelled: Sequence[Scan] | None = None,
) -> Recorded:
    """Try a stored model against the active one, on recent scans and on labelled ones."""
    present = _Present(db, site, None)
    if model_id == present.model_id:
        raise ConflictError(f"model {model_id} is the active model")
    with db.read() as tx:
        served = ServedModel(tx, present.site_id, model_id)
        candidate = Entrant(served.locator, served.places(tx))
        places = [rp.place for rp in rps.every(tx, present.site_id)]

    _, review = present.review(present.lessons)
    # A candidate from elsewhere may rightly differ on every AP that has changed since the survey.
    changes = present.lessons.learnt.then(review.patch() if review else Patch())
    checks = present.checks(candidate, review, changes)
    if labelled is not None:
        truth = offline.truth_of(labelled, places)
        checks.append(Contest(present.active, candidate).on_labelled(truth))
    if not any(check.unit == "m" for check in checks):
        raise FingerpostError("comparing models takes the site's survey, or a labelled file")

    decision = replace(_decided("compare", present.model_id, checks), model=model_id)
    with db.write() as tx:
        found = sites.lock(tx, site)
        if activate and decision.outcome == "passed" and found.active_model_id == present.model_id:
            models.activate_in(tx, found, model_id)
            decision = replace(decision, outcome="activated")
        return checkups.record(tx, found.id, decision)


def _decided(
    kind: Literal["adapt", "compare"], previous: int, checks: list[Check], cause: str = ""
) -> Decision:
    failures = [
        f"{c.name} is {c.spelt(c.candidate)}, against {c.spelt(c.active)}"
        for c in checks
        if not c.passed
    ]
    if not checks:
        failures = ["nothing was left to judge it on"]
    verdict = f"failed: {'; '.join(failures)}" if failures else "passed every check"
    reason = f"{cause} The candidate {verdict}.".strip()
    return Decision(
        kind, "rejected" if failures else "passed", reason, previous, None, tuple(checks)
    )


def _settings(active: Manifest, steps: int | None) -> Settings:
    """The active model's, unless it is an admin's own network."""
    for recipe in get_args(Recipe):
        if recipe == active.provenance.recipe:
            return Settings(recipe, active.provenance.seed or 0, active.width, steps=steps)
    return Settings(steps=steps)
