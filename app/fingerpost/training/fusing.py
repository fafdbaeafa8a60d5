"""What a model needs to use motion. Held-out walks decide how far each source is trusted."""

from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import Any

import numpy as np

from fingerpost.positioning.calibration import COVERAGE
from fingerpost.positioning.manifest import WalkErrors
from fingerpost.positioning.model_file import ModelFile
from fingerpost.radio.survey import Survey
from fingerpost.training.anchoring import anchor_spacing_m, is_walked
from fingerpost.training.calibrating import HOLE_SHARE
from fingerpost.training.holdout import Split
from fingerpost.training.replaying import Condition, Replay, Replayed
from fingerpost.training.survey_north import north_of
from fingerpost.training.walk_mapping import with_walk_map
from fingerpost.training.walks import Walk

# For each setting, the condition that shows it best, its usual value and the others to try. The
# usual values are the best on average over the surveys of docs/motion.md.
_CHOICES: dict[str, tuple[Condition, float, tuple[float, ...]]] = {
    "magnetic": ("throttled", 0.25, (0, 0.7)),
    "paths": ("throttled", 0.3, (0.08,)),
    "wifi": ("every scan", 0.05, (0.12,)),
    "walking_softening_m": ("no motion", 8, (0, 40)),
    "walking_inertia": ("no motion", 0.4, (0,)),
}
_STANDING_PATHS = 0.08  # Standing RPs show where people go far less well than walks do.
_PROVEN = 0.98  # A value must cut the error by more than a replay's own noise.
_WORST_M = 20  # An error or a wrong floor counts at most this, so no one lost walk decides.
_FEWEST_SCANS = 200  # To fit anything on.
_MOST_SCANS = 3000  # Bounds the time. More change the choices little.
_LEAST_M = 0.5  # Held-out walks share the survey's phones and routes, and a waypoint is no truer.
_LONGEST_M = 1000  # Keeps a spacing or a radius within what a manifest may hold.
_PER_SPREAD = (1, 1.5, 2, 3)  # 1.7 is right for particles that are spread as the error is.


def with_fusion(
    model: ModelFile,
    survey: Survey,
    walks: Sequence[Walk],
    trials: Sequence[tuple[Split, ModelFile]],
) -> ModelFile:
    """Each trial is a model of its split's training part."""
    stepping = [walk for walk in walks if walk.has_steps]
    usual = {name: value for name, (_, value, _) in _CHOICES.items()}
    settings: dict[str, Any] = usual | north_of(survey, stepping)
    settings["spacing_m"] = min(anchor_spacing_m(model.manifest) or 0, _LONGEST_M)
    model = with_walk_map(model.with_fusion(**settings), walks)
    if not walks:
        settings["paths"] = _STANDING_PATHS
    if not is_walked(survey):  # Where RPs were stood at, a fix on one may well be exact.
        settings |= {"walking_softening_m": 0, "walking_inertia": 0}
    if not ((index := model.manifest.fusion.walk_map) and index.bias_ut):
        settings["magnetic"] = 0

    replays = _replays(trials, walks, settings["spacing_m"])
    held_out = [walk for replay in replays for walk in replay.walks]
    has_steps = sum(len(walk.rows) for walk in held_out if walk.has_steps) >= _FEWEST_SCANS
    if sum(len(walk.rows) for walk in held_out) >= _FEWEST_SCANS / 2:
        settings = _fitted(replays, settings, has_steps)
    return model.with_fusion(**settings)


def _replays(
    trials: Sequence[tuple[Split, ModelFile]], walks: Sequence[Walk], spacing_m: float
) -> list[Replay]:
    """Each trial's model, with a map of the walks that it saw, and the walks that it did not."""
    replays = []
    for split, model in trials:
        seen = set(split.training.scans)
        unseen = [walk for walk in walks if seen.isdisjoint(walk.scans)]
        if unseen:
            others = [walk for walk in walks if not seen.isdisjoint(walk.scans)]
            stride = ceil(sum(len(walk.rows) for walk in unseen) * len(trials) / _MOST_SCANS)
            mapped = with_walk_map(model.with_fusion(spacing_m=spacing_m), others)
            replays.append(Replay(mapped, unseen[::stride]))
    return replays


def _fitted(replays: list[Replay], settings: dict[str, Any], has_steps: bool) -> dict[str, Any]:
    @cache
    def replayed(condition: Condition, *choices: tuple[str, Any]) -> Replayed:
        bare = {"radius_m": 0, "radius_per_spread": 1}  # So that the radius is the spread.
        parts = [replay.run(condition, dict(choices) | bare) for replay in replays]
        return Replayed(*map(np.concatenate, zip(*parts, strict=True)))

    def cost_m(condition: Condition, choices: dict[str, Any]) -> float:
        found = replayed(condition, *choices.items())
        error_m = np.where(found.right_floor, found.error_m, _WORST_M)
        return float(np.minimum(error_m, _WORST_M).sum() / max(len(error_m), 1))

    def chosen(name: str, settings: dict[str, Any]) -> dict[str, Any]:
        condition, usual, others = _CHOICES[name]
        costs = {usual: _PROVEN * cost_m(condition, settings)}
        costs |= {other: cost_m(condition, settings | {name: other}) for other in others}
        return settings | {name: min(costs, key=costs.__getitem__)}

    for name, (condition, usual, _) in _CHOICES.items():
        if settings[name] == usual and (has_steps or condition == "no motion"):
            settings = chosen(name, settings)
    if not has_steps:
        return settings
    throttled, every = (replayed(c, *settings.items()) for c in ("throttled", "every scan"))
    if min(throttled.is_walking.sum(), every.is_walking.sum()) < _FEWEST_SCANS / 2:
        return settings
    errors = WalkErrors(
        seconds=len(throttled.error_m),
        throttled_m=throttled.error_m.mean(),
        every_scan_m=every.error_m.mean(),
    )
    return settings | _radius(throttled, every) | {"held_out": errors}


def _radius(*replayed: Replayed) -> dict[str, float]:
    """Quantile regression of the error on the particles' spread, which alone is too small."""
    error_m = np.concatenate(
        [(each.error_m - HOLE_SHARE * each.gap_m)[each.is_walking] for each in replayed]
    )
    spread_m = np.concatenate([each.radius_m[each.is_walking] for each in replayed])
    fits = []
    for per_spread in _PER_SPREAD:
        beyond_m = error_m - per_spread * spread_m
        least_m = float(np.clip(np.quantile(beyond_m, COVERAGE), _LEAST_M, _LONGEST_M))
        pinball = (beyond_m - least_m) * (COVERAGE - (beyond_m < least_m))
        fits.append((pinball.mean(), {"radius_m": least_m, "radius_per_spread": per_spread}))
    return min(fits, key=lambda fit: fit[0])[1]
