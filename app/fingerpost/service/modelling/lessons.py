"""The survey that a site trains on: as taken, with what adapting learnt and re-surveys merged."""

from dataclasses import dataclass, replace
from functools import cached_property

from fingerpost.clock import now_ms
from fingerpost.drift.merging import Merged, merge
from fingerpost.drift.patch import Numbered, Patch
from fingerpost.drift.reference import Reference
from fingerpost.positioning.model_file import ModelFile
from fingerpost.radio.survey import Survey
from fingerpost.service.modelling import models
from fingerpost.service.surveying.survey import Snapshot, snapshot
from fingerpost.store import lineages, sites
from fingerpost.store.database import Database, Transaction
from fingerpost.store.lineages import Lineage
from fingerpost.training.settings import Progress, Settings

_LEARNT_NOTE = "Held-out survey scans cannot show errors in what was learnt from traffic."


@dataclass(frozen=True)
class Lessons:
    taken: Snapshot
    raw: Numbered
    learnt: Patch
    settled_id: int
    first_id: int
    since_ms: int = 0

    @cached_property
    def merged(self) -> Merged:
        return merge(self.raw, self.learnt, self.settled_id, self.first_id)

    def reference(self) -> Reference:
        return Reference(self.raw, self.learnt.then(self.merged.patch))

    def through(self, last_id: int) -> "Lessons":
        """As they stood when that was the last survey scan."""
        if last_id >= self.last_id():
            return self
        return replace(self, raw=self.raw.subset(self.raw.ids <= last_id))

    def with_patch(self, patch: Patch, since_ms: int) -> "Lessons":
        """With this learnt too, and the re-surveys so far settled for good."""
        learnt = self.learnt.then(self.merged.patch, patch)
        since_ms = _latest(since_ms, self.current_since_ms())
        return replace(self, learnt=learnt, settled_id=self.last_id(), since_ms=since_ms)

    def current_since_ms(self) -> int:
        """Scans from before a change that has been learnt would only teach it backwards."""
        return _latest(self.since_ms, self.merged.since_ms)

    def last_id(self) -> int:
        return int(self.raw.ids.max(initial=0))

    def survey(self) -> Survey:
        patch = self.learnt.then(self.merged.patch)
        return patch.applied(self.raw).survey if patch else self.raw.survey

    def summary(self) -> str | None:
        """How the survey that is trained on differs from the one taken, if it does."""
        ids, parts = self.raw.ids, []
        if self.learnt:
            parts.append(f"Kept what adapting learnt about {len(self.learnt.bssids(ids))} APs.")
        if self.merged.patch:
            parts.append("Newer survey scans overrode older ones where the radio had changed.")
        return " ".join(parts) or None

    def train(self, settings: Settings, progress: Progress) -> ModelFile:
        """In this process, which must not be a server."""
        from fingerpost.training.recipes import train

        model = train(self.survey(), settings, progress)
        if not (self.learnt and (held_out := model.manifest.held_out)):
            return model
        note = f"{held_out.note or ''} {_LEARNT_NOTE}".strip()
        return model.with_facts(held_out=held_out.model_copy(update={"note": note}))

    def store(self, tx: Transaction, site_id: int, model: ModelFile) -> int:
        rp_ids = [self.taken.rp_ids[place.name] for place in model.manifest.places]
        model_id = models.add(tx, site_id, model, rp_ids, self.taken.revision)
        patch = self.learnt.to_bytes() if self.learnt else None
        lineages.add(
            tx,
            model_id,
            Lineage(self.first_id, self.last_id(), self.settled_id, self.since_ms, patch),
        )
        return model_id


def _latest(*times_ms: int) -> int:
    """A date in the future is a slip in a file, and must not hide all the traffic until then."""
    return max((time_ms for time_ms in times_ms if time_ms <= now_ms()), default=0)


def load(db: Database, site_name: str, forget: bool = False) -> Lessons:
    """Those of the active model, so rolling a model back also takes back what it learnt."""
    taken = snapshot(db, site_name)
    raw = Numbered(taken.survey, taken.scan_ids)
    last_id = int(raw.ids.max(initial=0))
    if forget:
        return Lessons(taken, raw, Patch(), last_id, last_id)
    with db.read() as tx:
        active_id = sites.get(tx, site_name).active_model_id
        lineage = lineages.of(tx, active_id or 0) or Lineage(last_id, last_id)
    learnt = Patch.from_bytes(lineage.patch) if lineage.patch else Patch()
    return Lessons(taken, raw, learnt, lineage.settled_id, lineage.first_id, lineage.since_ms)
