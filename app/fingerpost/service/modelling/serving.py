"""A stored model, loaded and answering in its site's terms."""

from collections.abc import Sequence
from dataclasses import replace

from fingerpost.positioning.estimate import Estimate
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.north import NorthEvidence, NorthLearner
from fingerpost.radio.scan import Scan
from fingerpost.site.fix import Fix
from fingerpost.site.place import Place
from fingerpost.store import models, norths, rps
from fingerpost.store.database import Transaction
from fingerpost.store.sites import Site

_DELETED_ROOM = "the likeliest room has been deleted; retrain the model"


class ServedModel:
    def __init__(self, tx: Transaction, site_id: int, model_id: int) -> None:
        data, rp_ids = models.file_and_rp_ids(tx, site_id, model_id)
        self.id = model_id
        self.locator = Locator(ModelFile.from_bytes(data))
        self._places = self.locator.manifest.places
        self._rp_ids = rp_ids

    def names(self, tx: Transaction, places: set[int]) -> dict[int, str | None]:
        """What these places of the model are called now; None for one that has been deleted."""
        if self._rp_ids is None:
            return {place: self._places[place].name for place in places}
        names = rps.names(tx, {self._rp_ids[place] for place in places})
        return {place: names.get(self._rp_ids[place]) for place in places}

    def places(self, tx: Transaction) -> list[Place]:
        """The model's RPs, under their present names."""
        names = self.names(tx, set(range(len(self._places))))
        return [replace(place, name=names[i] or place.name) for i, place in enumerate(self._places)]

    def north(self, tx: Transaction, site: Site, scans: Sequence[Scan]) -> NorthLearner:
        """What the site knows of its north. It is read only if these scans can use it."""
        if self.locator.manifest.fusion.east_deg is not None or not any(s.motion for s in scans):
            return NorthLearner()
        earlier = norths.get(tx, site.id)
        if site.anchor:
            earlier += NorthEvidence.of_georeference(site.anchor.turn_deg)
        return NorthLearner(earlier)

    def fixes(
        self, tx: Transaction, scans: Sequence[Scan], estimates: Sequence[Estimate]
    ) -> list[Fix]:
        used = {estimate.place for estimate in estimates if estimate.place is not None}
        used.update(place for estimate in estimates for place, _ in estimate.candidates)
        names = self.names(tx, used)
        return [self._fix(scan, e, names) for scan, e in zip(scans, estimates, strict=True)]

    def _fix(self, scan: Scan, estimate: Estimate, names: dict[int, str | None]) -> Fix:
        index = estimate.place
        if index is None or (names[index] is None and estimate.x is None):
            reason = estimate.reason or _DELETED_ROOM
            fix = Fix(scan.id, scan.device, scan.time_ms, "unknown", reason, model=self.id)
            fix.still, fix.movement = estimate.still, estimate.movement
            return fix
        place = self._places[index]
        return Fix(
            scan.id,
            scan.device,
            scan.time_ms,
            "ok",
            rp=names[index] or place.name,
            x=estimate.x,
            y=estimate.y,
            floor=place.floor,
            radius=estimate.radius,
            confidence=estimate.confidence,
            model=self.id,
            rp_id=self._rp_ids[index] if self._rp_ids else None,
            candidates=tuple((name, p) for i, p in estimate.candidates if (name := names[i])),
            heading=estimate.heading,
            still=estimate.still,
            sources=estimate.sources,
            movement=estimate.movement,
        )


class ActiveModels:
    """Each site's model, loaded once. A swap builds the new one before it replaces the old."""

    def __init__(self) -> None:
        self._by_site: dict[int, tuple[int, ServedModel]] = {}

    def get(self, tx: Transaction, site: Site) -> ServedModel | None:
        if site.active_model_id is None:
            return None
        # After a restore the same ids may mean another site's model.
        created_ms, model = self._by_site.get(site.id, (None, None))
        if model is None or (created_ms, model.id) != (site.created_ms, site.active_model_id):
            model = ServedModel(tx, site.id, site.active_model_id)
            self._by_site[site.id] = site.created_ms, model
        return model
