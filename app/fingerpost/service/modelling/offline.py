"""Using a model on scans from a file. Nothing is logged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fingerpost.clock import now_ms
from fingerpost.errors import FingerpostError
from fingerpost.formats.report import listed
from fingerpost.positioning.manifest import HeldOut, Manifest
from fingerpost.positioning.metrics import Scores
from fingerpost.positioning.report import Report, Summary
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import Survey, survey_of
from fingerpost.service.modelling.models import chosen
from fingerpost.service.modelling.serving import ServedModel
from fingerpost.service.modelling.smoothed import Smoother
from fingerpost.service.surveying.survey import snapshot
from fingerpost.site.fix import Fix
from fingerpost.site.layout import Layout
from fingerpost.site.place import Place
from fingerpost.store import rps, sites
from fingerpost.store.database import Database, Transaction


@dataclass(frozen=True)
class Evaluation:
    model_id: int
    manifest: Manifest
    report: Report
    held_out: HeldOut | None  # None when the scans came from a file.
    knn: Summary | None
    warnings: Sequence[str] = ()


def predict(
    db: Database,
    site: str,
    scans: Sequence[Scan],
    track: bool,
    model_id: int | None = None,
    smooth: bool = False,
) -> list[Fix]:
    if track:
        scans = _trackable(scans)
    now = now_ms()  # As on the server, a scan with no time is taken now, which ages its radius.
    scans = [replace(scan, time_ms=now) if scan.time_ms is None else scan for scan in scans]
    with db.read() as tx:
        model = _load(tx, site, model_id)
        north = model.north(tx, sites.get(tx, site), scans)
    estimates = model.locator.track(scans, {}, north)[0] if track else model.locator.locate(scans)
    with db.read() as tx:
        fixes = model.fixes(tx, scans, estimates)
        return Smoother(tx, sites.get(tx, site).id).tracks(fixes) if smooth else fixes


def _trackable(scans: Sequence[Scan]) -> list[Scan]:
    """A file that names no device is the log of one."""
    if any(scan.time_ms is None for scan in scans):
        raise FingerpostError("tracking needs a time for every scan; add a time column")
    return [scan if scan.device else replace(scan, device="unnamed") for scan in scans]


def evaluate(
    db: Database,
    site: str,
    scans: Sequence[Scan] | None,
    model_id: int | None = None,
    knn: bool = False,
    track: bool = False,
) -> Evaluation:
    """On labelled scans, or with none on the survey data that was held out during training.

    Tracking gives a position to scans with no readings too, so only then are they scored.
    A kNN is optional, since its cost for each scan grows with the survey.
    """
    with db.read() as tx:
        model = _load(tx, site, model_id)
        manifest = model.locator.manifest
        places = model.places(tx)
        north = model.north(tx, sites.get(tx, site), scans or ())
        known = [rp.place for rp in rps.every(tx, sites.get(tx, site).id)]
    if scans is None:
        if (held_out := manifest.held_out) is None:
            raise FingerpostError("this model has no held-out figures; give a labelled file")
        return Evaluation(model.id, manifest, held_out.report, held_out, held_out.knn)

    warnings = _check_floors(scans, [*places, *known])
    truth = truth_of(scans, [*places, *known], unheard_too=track)
    if track:
        tracked = model.locator.track(_trackable(scans), {}, north)[0]
        estimates = [found for found, scan in zip(tracked, scans, strict=True) if scan.label]
    else:
        estimates = model.locator.locate(truth.scans)
    scores = Scores(estimates, Layout(places), truth)
    return Evaluation(
        model.id, manifest, scores.report(), None, _knn(db, site, truth) if knn else None, warnings
    )


def _check_floors(scans: Sequence[Scan], places: Sequence[Place]) -> list[str]:
    """A floor under another name would count as the wrong floor in every fix."""
    given = {scan.label.floor for scan in scans if scan.label and scan.label.floor}
    known = {place.floor for place in places if place.floor}
    if not known or given <= known:
        return []
    cause = f"the site has no floor {listed(sorted(given - known))}, only {listed(sorted(known))}"
    if given.isdisjoint(known):
        raise FingerpostError(f"{cause}; name the file's floors as the site does")
    return [f"{cause}, so no fix there can be on the right floor"]


def _knn(db: Database, site: str, truth: Survey) -> Summary:
    from fingerpost.radiomap.signals import Signals
    from fingerpost.training.baseline import knn_estimates

    survey, truth = snapshot(db, site).survey.heard(), truth.heard()
    if not survey.scans:
        raise FingerpostError("a kNN needs the site's survey; import it")
    estimates = knn_estimates(survey, Signals.of(survey), truth)
    return Scores(estimates, Layout(survey.places), truth).summary()


def truth_of(scans: Sequence[Scan], known: Sequence[Place], unheard_too: bool = False) -> Survey:
    """A test file's labelled scans."""
    truth = survey_of([_by_position(scan) for scan in scans], known)
    if not truth.scans:
        raise FingerpostError("the file has no scans with an rp, or x and y")
    if not (unheard_too or (truth := truth.heard()).scans):
        raise FingerpostError("none of the file's labelled scans has a usable Wi-Fi reading")
    return truth


def _by_position(scan: Scan) -> Scan:
    """A test file may number its own points, so where it gives a position its names are ignored."""
    label = scan.label
    return replace(scan, label=replace(label, rp=None)) if label and label.x is not None else scan


def _load(tx: Transaction, site_name: str, model_id: int | None) -> ServedModel:
    site = sites.get(tx, site_name)
    return ServedModel(tx, site.id, chosen(site, model_id))
