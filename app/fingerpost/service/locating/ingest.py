"""The way of every scan: admit, de-duplicate, label, locate, track, log, commit, answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from fingerpost.clock import now_ms, to_day
from fingerpost.errors import FingerpostError, InvalidKeyError, NotFoundError
from fingerpost.radio.readings import Readings, any_usable, canonical_bytes
from fingerpost.radio.scan import Scan
from fingerpost.service import monitoring
from fingerpost.service.access.keys import REFUSED, claim_device
from fingerpost.service.modelling.models import NO_MODEL
from fingerpost.service.modelling.serving import ActiveModels, ServedModel
from fingerpost.service.surveying.labelling import Labeller
from fingerpost.site.access import Key
from fingerpost.site.device import Device
from fingerpost.site.fix import Fix
from fingerpost.site.names import MAX_NAME_LENGTH
from fingerpost.site.place import label_digest
from fingerpost.store import devices, keys, log, norths, sites, survey
from fingerpost.store.database import Database, Transaction

CANDIDATES = 5


@dataclass(slots=True, eq=False)
class Delivery:
    """One request's scans, each with a time, and all from `device`, which may be nobody."""

    key: Key
    site: str
    device: str | None
    scans: Sequence[Scan]
    received_ms: int


Outcome = list[Fix] | FingerpostError


class Ingest:
    def __init__(self, db: Database) -> None:
        self._db, self._models = db, ActiveModels()

    def load_models(self) -> None:
        with self._db.read() as tx:
            for site in sites.every(tx):
                self._models.get(tx, site)

    def process(self, deliveries: Sequence[Delivery]) -> list[Outcome]:
        """Any number of deliveries in one transaction. They are durable once this returns."""
        outcomes: dict[Delivery, Outcome] = {}
        with monitoring.BATCH_SECONDS.time(), self._db.write() as tx:
            for site in sorted({delivery.site for delivery in deliveries}):
                here = [delivery for delivery in deliveries if delivery.site == site]
                try:
                    outcomes |= self._process(tx, sites.get(tx, site), here)
                except NotFoundError as error:
                    outcomes |= dict.fromkeys(here, error)
        _count(outcomes)
        return [outcomes[delivery] for delivery in deliveries]

    def _process(
        self, tx: Transaction, site: sites.Site, deliveries: list[Delivery]
    ) -> dict[Delivery, Outcome]:
        model = self._models.get(tx, site)
        refused = dict(_refusals(tx, deliveries))
        deliveries = [delivery for delivery in deliveries if delivery not in refused]
        known = devices.lock(tx, site.id, {d.device for d in deliveries if d.device})
        scans = [scan for delivery in deliveries for scan in delivery.scans]

        fixes, twins = _repeats(tx, scans, known)
        fixes |= _add_to_survey(tx, site, [s for s in scans if s not in fixes and s not in twins])
        new = [scan for scan in scans if scan not in fixes and scan not in twins]
        _advance_clocks(deliveries, set(new), known)
        fixes |= _locate(tx, site, model, new, known)

        ids = {name: device.id for name, device in known.items()}
        entries = (
            log.Entry(ids.get(s.device or ""), s.readings, label_digest(s.label), fixes[s])
            for s in new
        )
        log.add(tx, site.id, entries, now_ms())
        devices.save(tx, known.values())
        fixes |= {scan: fixes[first] for scan, first in twins.items()}
        return {
            **refused,
            **{d: [fixes[s].anchored(site.anchor) for s in d.scans] for d in deliveries},
        }


def _rejected(scan: Scan, reason: str) -> Fix:
    return Fix(scan.id, scan.device, scan.time_ms, "rejected", reason)


def _refusals(
    tx: Transaction, deliveries: list[Delivery]
) -> Iterator[tuple[Delivery, FingerpostError]]:
    """Keys are checked again here, so a revocation holds from the moment that it commits."""
    bound = keys.live_devices(tx, {delivery.key.digest for delivery in deliveries})
    for delivery in deliveries:
        key, device = delivery.key, delivery.device
        try:
            if key.digest not in bound:
                raise InvalidKeyError(REFUSED)
            if device and key.role.is_one_device and bound[key.digest] != device:
                claim_device(tx, key, delivery.site, device)
            if any(scan.label for scan in delivery.scans):
                # Always before the devices, so that replicas cannot deadlock.
                sites.lock_briefly(tx, delivery.site)
        except FingerpostError as error:
            yield delivery, error


def _repeats(
    tx: Transaction, scans: list[Scan], known: dict[str, Device]
) -> tuple[dict[Scan, Fix], dict[Scan, Scan]]:
    """Answers for scans whose id is taken, and the first copy of each one repeated right here."""
    identified = {s: (known[s.device].id, s.id) for s in scans if s.device and s.id}
    logged = log.earlier(tx, list(identified.values()))
    answers: dict[Scan, Fix] = {}
    twins: dict[Scan, Scan] = {}
    firsts: dict[tuple[int, str], Scan] = {}
    for scan, identity in identified.items():
        first = firsts.setdefault(identity, scan)
        if entry := logged.get(identity):
            answers[scan] = _clash(scan, entry.readings, entry.label_digest) or entry.fix
        elif first is not scan:
            if clash := _clash(scan, first.readings, label_digest(first.label)):
                answers[scan] = clash
            else:
                twins[scan] = first
    return answers, twins


def _clash(scan: Scan, readings: Readings, digest: int | None) -> Fix | None:
    """A rejection, unless the scan is a retry of the one that first had its id."""
    if canonical_bytes(readings) != canonical_bytes(scan.readings):
        return _rejected(scan, "this id was already used for other readings")
    if scan.label and digest not in (None, label_digest(scan.label)):
        return _rejected(scan, "this id was already used with another label, or with none")
    return None


def _add_to_survey(tx: Transaction, site: sites.Site, scans: list[Scan]) -> dict[Scan, Fix]:
    """Store the labelled scans. Returns the answers for those that cannot be used."""
    labels = {scan: scan.label for scan in scans if scan.label}
    if not labels:
        return {}
    labeller, accepted, refused = Labeller(tx, site.name, labels.values()), [], {}
    usable = any_usable([scan.readings for scan in labels])
    for (scan, label), heard in zip(labels.items(), usable, strict=True):
        try:
            if not (heard or scan.motion):
                raise FingerpostError("a survey scan needs at least one usable reading, or motion")
            session = label.session or f"{scan.device}-{to_day(scan.time_ms or 0)}"
            stored = replace(scan, label=replace(label, session=session[-MAX_NAME_LENGTH:]))
            accepted.append((stored, labeller.resolve(label)))
        except FingerpostError as error:
            refused[scan] = _rejected(scan, str(error))
    rp_ids = labeller.save(by_scan=True)
    survey.add(tx, site.id, [(scan, rp_ids[name]) for scan, name in accepted])
    return refused


def _advance_clocks(deliveries: list[Delivery], new: set[Scan], known: dict[str, Device]) -> None:
    for delivery in deliveries:
        scans = [scan for scan in delivery.scans if scan in new]
        if delivery.device and scans:
            last = max(scans, key=lambda scan: scan.time_ms or 0)
            device = known[delivery.device]
            device.advance(last.time_ms or 0, delivery.received_ms, not last.timed_by_age)


def _locate(
    tx: Transaction,
    site: sites.Site,
    model: ServedModel | None,
    scans: list[Scan],
    known: dict[str, Device],
) -> dict[Scan, Fix]:
    if model is None:
        return {s: Fix(s.id, s.device, s.time_ms, "unknown", NO_MODEL) for s in scans}
    tracked = [scan for scan in scans if scan.device]
    lone = [scan for scan in scans if not scan.device]
    states = {name: device.track for name, device in known.items() if device.track}
    north = model.north(tx, site, tracked)
    estimates, changed = model.locator.track(tracked, states, north)
    if north.learnt.weight:
        norths.add(tx, site.id, north.learnt)
    for name, state in changed.items():
        known[name].track = state
    estimates += model.locator.locate(lone, CANDIDATES)
    return dict(zip(tracked + lone, model.fixes(tx, tracked + lone, estimates), strict=True))


def _count(outcomes: dict[Delivery, Outcome]) -> None:
    answered = Counter(
        (scan.motion is not None and not len(scan.readings), delivery.site, fix.status)
        for delivery, fixes in outcomes.items()
        if isinstance(fixes, list)
        for scan, fix in zip(delivery.scans, fixes, strict=True)
    )
    monitoring.BATCH_SCANS.observe(answered.total())
    for (motion_alone, *labels), count in answered.items():
        (monitoring.MOTION_SCANS if motion_alone else monitoring.SCANS).labels(*labels).inc(count)
