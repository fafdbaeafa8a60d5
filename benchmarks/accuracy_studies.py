"""Studies that train on altered surveys or with parts of the recipe taken out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from unittest.mock import patch

import numpy as np
from accuracy_sites import Site, geometric_mean, where

from fingerpost.clock import DAY_MS
from fingerpost.positioning.anchors import points_of
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.manifest import Blend
from fingerpost.positioning.model_file import ModelFile
from fingerpost.radio.survey import Survey
from fingerpost.site.layout import Layout
from fingerpost.site.place import Place
from fingerpost.training import synthesis

Sites = dict[str, Site]
Rows = Iterator[dict[str, str]]


def ablation(sites: Sites) -> Rows:
    """Mean error in metres with a part taken out"""

    def network_alone(model: ModelFile) -> ModelFile:
        return model.with_blend(Blend(network=1, radio_map=0))

    def papers_augmentation(site: Site) -> ModelFile:
        with (
            patch.object(synthesis, "_AT_ANCHOR_SHARE", 1),
            patch.object(synthesis.Synthesiser, "_weathered", lambda _, strength: strength),
        ):
            return site.model("plain")

    variants: dict[str, Callable[[Site], ModelFile]] = {
        "The whole recipe": Site.model,
        "Blend not fitted to the site": lambda site: site.model().with_blend(Blend()),
        "Radio map alone, on the network's shortlist": lambda site: site.model().with_blend(
            Blend(network=0, radio_map=1.5)
        ),
        "Network alone": lambda site: network_alone(site.model()),
        "The paper's augmentation only": papers_augmentation,
        "The same, network alone": lambda site: network_alone(papers_augmentation(site)),
    }
    for name, model in variants.items():
        means = {site: site.outcome(model(site)).mean_m for site in sites.values()}
        row = {"Model": name} | {site.name: f"{mean:.2f}" for site, mean in means.items()}
        for method in "best_knn", "paper":
            ratios = [mean / site.baseline(method) for site, mean in means.items()]
            row[f"÷ {method}"] = f"{geometric_mean(ratios):.2f}"
        yield row | {"Beats paper": f"{sum(ratio < 1 for ratio in ratios)} of {len(ratios)}"}


def one_session(sites: Sites) -> Rows:
    """Trained on a single visit"""
    visits = {
        "office": _last_session,
        "library": _last_session,
        "campus": _last_at_each_rp,
        "mall": _as_one_session,
    }
    for name, visit in visits.items():
        site = sites[name]
        survey = visit(site.survey)
        model = site.model("one-visit", survey)
        outcome, held_out = site.outcome(model), model.manifest.held_out
        yield {
            "Site": site.name,
            "Mean (m)": f"{outcome.mean_m:.2f}",
            "kNN (m)": f"{site.knn(survey).mean_m:.2f}",
            "Held out (m)": f"{held_out.report.summary.mean_m:.2f}",
            "Inside radius": f"{outcome.inside:.3f}",
            "Right RP": f"{outcome.scores.right_rp.mean():.2f}",
            "Mean confidence": f"{outcome.confidence:.2f}",
        }


def right_rp(sites: Sites) -> Rows:
    """Share of right RPs on office"""
    site = sites["office"]
    layout = Layout(site.survey.places)
    rooms = [Place(place.name) for place in site.survey.places]
    true_rooms = [rooms[layout.nearest(place)] for place in site.truth.places]
    cases = {
        "With coordinates": ("whole", site.survey, site.truth),
        "Names only": (
            "rooms",
            replace(site.survey, places=rooms),
            replace(site.truth, places=true_rooms),
        ),
    }
    for name, (variant, survey, truth) in cases.items():
        outcomes = {
            "default": site.outcome(site.model(variant, survey), truth),
            "paper": site.outcome(site.model(f"{variant}-paper", survey, recipe="paper"), truth),
            "kNN": site.knn(survey, truth),
        }
        yield {"Survey": name} | {
            method: f"{outcome.scores.right_rp.mean():.1%}" for method, outcome in outcomes.items()
        }


def outside(sites: Sites) -> Rows:
    """Scans flagged unknown when part of a site is left out of training"""
    campus, office = sites["campus"], sites["office"]
    end_m = float(np.quantile([place.x for place in office.survey.places], 0.75))
    cases: list[tuple[Site, str, Callable[[Place], bool]]] = [
        *(
            (campus, f"building {n}", lambda place, n=n: place.floor.startswith(f"b{n}"))
            for n in range(3)
        ),
        (campus, "one floor", lambda place: place.floor == "b1-f1"),
        (office, "one end", lambda place: place.x > end_m),
    ]
    for site, name, is_out in cases:
        survey = where(site.survey, lambda place, is_out=is_out: not is_out(place))
        estimates = Locator(site.model(name.replace(" ", "-"), survey)).locate(site.truth.scans)
        unknown = np.array([estimate.place is None for estimate in estimates])
        out = np.array([is_out(place) for place in site.truth.places])[site.truth.place]
        yield {
            "Left out": f"{site.name}, {name}",
            "Scans from there": str(out.sum()),
            "Flagged": f"{unknown[out].mean():.1%}",
            "Others flagged": f"{unknown[~out].mean():.1%}",
        }


def scans_per_rp(sites: Sites) -> Rows:
    """Mean error in metres against scans per RP, taken from the last session backwards"""
    for count in 2, 5, 10, 20, None:
        yield {"Scans per RP": str(count or "all")} | _curve(
            sites, count and f"{count}-scans", lambda survey, count=count: _latest(survey, count)
        )


def spacing(sites: Sites) -> Rows:
    """Mean error in metres, with RPs removed until none is nearer another than the limit"""
    for gap_m in None, 3, 5, 8:
        yield {"Limit (m)": str(gap_m or "none")} | _curve(
            sites,
            gap_m and f"{gap_m}-apart",
            lambda survey, gap_m=gap_m: _apart(survey, gap_m),
            ("office", "library", "department"),
        )


def days(sites: Sites) -> Rows:
    """Mean error in metres against survey days, with 20 scans per RP in all"""
    for count in 1, 2, 3, 5:
        yield {"Days": str(count)} | _curve(
            sites, f"{count}-days", lambda survey, count=count: _over_days(survey, count, 20)
        )


def _curve(
    sites: Sites,
    variant: str | None,
    reduced: Callable[[Survey], Survey],
    names: tuple[str, ...] = ("office", "library"),
) -> dict[str, str]:
    row = {}
    for site in map(sites.get, names):
        survey = reduced(site.survey) if variant else site.survey
        row[site.name] = f"{site.outcome(site.model(variant or 'whole', survey)).mean_m:.2f}"
        row[f"{site.name}, kNN"] = f"{site.knn(survey).mean_m:.2f}"
    return row


def _last_session(survey: Survey) -> Survey:
    sessions = survey.sessions()
    return survey.subset(np.flatnonzero(sessions == sessions.max()))


def _last_at_each_rp(survey: Survey) -> Survey:
    sessions, last = survey.sessions(), np.zeros(len(survey.places), np.intp)
    last[survey.place] = sessions
    return survey.subset(np.flatnonzero(sessions == last[survey.place]))


def _as_one_session(survey: Survey) -> Survey:
    scans = [replace(scan, label=replace(scan.label, session="one")) for scan in survey.scans]
    return replace(survey, scans=scans)


def _latest(survey: Survey, count: int) -> Survey:
    rows = [np.flatnonzero(survey.place == place)[-count:] for place in range(len(survey.places))]
    return survey.subset(np.sort(np.concatenate(rows)))


def _apart(survey: Survey, gap_m: float) -> Survey:
    kept: list[Place] = []
    for place in survey.places:
        others = [other for other in kept if other.floor == place.floor]
        if np.all(np.abs(points_of(others) - points_of([place])) >= gap_m):
            kept.append(place)
    return where(survey, set(kept).__contains__)


def _over_days(survey: Survey, count: int, scans: int) -> Survey:
    """About `scans` at each RP, spread evenly over its scans of the last `count` days."""
    day = np.array([scan.time_ms // DAY_MS for scan in survey.scans])
    recent = day >= np.unique(day)[-count]
    rows = []
    for place in range(len(survey.places)):
        here = np.flatnonzero(recent & (survey.place == place))
        rows += here[np.linspace(0, len(here) - 1, scans).round().astype(int)].tolist()
    return survey.subset(np.unique(rows))
