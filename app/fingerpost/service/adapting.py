"""Checking a site's map against traffic, adapting it, and promoting candidates that pass.

All of it takes seconds or minutes, so a server runs it in a process of its own.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, get_args

import numpy as np

from fingerpost.drift.checks import Contest, Entrant
from fingerpost.drift.patch import Patch
from fingerpost.drift.reports import FEWEST_SCANS, Check, Decision, Health, too_little_traffic
from fingerpost.drift.review import Review
from fingerpost.drift.traffic import MAX_SCANS
from fingerpost.errors import ConflictError, FingerpostError
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.manifest import Manifest
from fingerpost.radio.scan import Scan
from fingerpost.service import checkups, lessons, models, offline, training
from fingerpost.service.checkups import Recorded
from fingerpost.service.lessons import Lessons
from fingerpost.service.serving import ServedModel
from fingerpost.store import lineages, rps, sampling, sites
from fingerpost.store.database import Database
from fingerpost.training.settings import Progress, Recipe, Settings

_NO_SURVEY = Health("unknown", "Judging the map takes its survey; import it into this site.")
_RESURVEYED = "A re-survey has corrected the map."


class _Present:
    """The active model, what it was trained on and the traffic, as they are at one moment."""

    def __init__(self, db: Database, site_name: str, scans: Sequence[Scan] | None) -> None:
        with db.read() as tx:
            site = sites.get(tx, site_name)
            self.site_id, self.model_id = site.id, models.chosen(site, None)
            served = ServedModel(tx, site.id, self.model_id)
            self.active = Entrant(served.locator, served.places(tx))
            self.scans = sampling.recent(tx, site.id, MAX_SCANS) if scans is None else scans
            lineage = lineages.of(tx, self.model_id)
        self.lessons = lessons.load(db, site_name)
        self.trained_on = self.lessons.through(lineage.through_id) if lineage else self.lessons

    def review(self, known: Lessons) -> tuple[Health, Review | None]:
        if len(known.raw.survey.places) < 2:
            return _NO_SURVEY, None
        # Scans from before a change that has been learnt would only teach it backwards.
        since_ms = max(known.since_ms, known.merged.since_ms)
        scans = [s for s in self.scans if s.time_ms is None or s.time_ms >= since_ms]
        if len(scans) < FEWEST_SCANS:
            return too_little_traffic(len(scans)), None
        review = Review(known.reference(), scans, known.merged.waiting)
        return review.health, review


def check(db: Database, site: str, scans: Sequence[Scan] | None = None) -> Health:
    """Judge the active model's map by these scans, or by the log, in which case it is stored."""
    present = _Present(db, site, scans)
    health, _ = present.review(present.trained_on)
    if scans is None:
        with db.write() as tx:
            checkups.save(tx, sites.lock(tx, site).id, present.model_id, health)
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
        known, previous = present.lessons, present.model_id
        health, review = present.review(known)
        drifted = health.verdict == "drifted" or (force and health.verdict != "unknown")
        patch = review.patch() if review and drifted else Patch()
        resurveyed = known is not present.trained_on and known.merged.since_ms > 0
        if review is None or not (patch or (resurveyed and health.verdict != "unknown")):
            reason = f"{health.advice} {_RESURVEYED} Run `fingerpost train`." if resurveyed else ""
            decision = Decision("adapt", "unchanged", reason or health.advice, previous)
        else:
            taught = known.with_patch(patch, review.since_ms())
            model = taught.train(_settings(present.active.locator.manifest, steps), report)
            contest = Contest(present.active, Entrant(Locator(model), model.manifest.places))
            unstable = known.merged.patch.then(patch).bssids(known.raw.ids)
            checks = contest.on_recent(review.diagnosis)
            checks += contest.on_survey(review.diagnosis.reference.survey, unstable)
            decision = _decided(
                "adapt", previous, checks, health.changes() if patch else _RESURVEYED
            )
            if decision.outcome == "passed" and activate:
                health, _ = present.review(taught)

        with db.write() as tx:
            site = sites.lock(tx, site_name)
            judged = previous
            if decision.outcome == "passed":
                judged = taught.store(tx, site.id, model)
                decision = replace(decision, model=judged)
                # If someone has switched models meanwhile, their choice stands.
                if activate and site.active_model_id == previous:
                    sites.set_active_model(tx, site.id, judged)
                    decision = replace(decision, outcome="activated")
            if review and decision.outcome != "passed":
                checkups.save(tx, site.id, judged, health)
            training.finish(tx, job_id, decision.model, decision.reason)
            return checkups.record(tx, site.id, decision)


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
        contest = Contest(present.active, Entrant(served.locator, served.places(tx)))
        places = [rp.place for rp in rps.every(tx, present.site_id)]

    known = present.lessons
    _, review = present.review(known)
    checks = contest.on_recent(review.diagnosis) if review else []
    if present.scans and not checks:
        checks = [contest.refusals(present.scans)]
    unstable = known.learnt.then(known.merged.patch).bssids(known.raw.ids)
    if review:
        unstable = np.union1d(unstable, review.unstable())
    checks += contest.on_survey(known.survey(), unstable)
    if labelled is not None:
        checks.append(contest.on_labelled(offline.truth_of(labelled, places)))
    if not any(check.unit == "m" for check in checks):
        raise FingerpostError("comparing models takes the site's survey, or a labelled file")

    decision = replace(_decided("compare", present.model_id, checks), model=model_id)
    if activate and decision.outcome == "passed":
        models.activate(db, site, model_id)
        decision = replace(decision, outcome="activated")
    with db.write() as tx:
        return checkups.record(tx, sites.lock(tx, site).id, decision)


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
