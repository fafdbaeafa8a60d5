"""Known answers that a model carries, to prove that its network still gives them."""

import numpy as np

from fingerpost.positioning.manifest import Manifest, SelfCheck
from fingerpost.positioning.model_file import InvalidModelError, ModelFile
from fingerpost.positioning.network import Network, Probabilities
from fingerpost.radio.fingerprint import Fingerprints

SELF_CHECKS = 4
_TOLERANCE = 0.01  # Runtimes and processors round differently.


def probe_levels(manifest: Manifest, scans: int) -> Fingerprints:
    """Simulated fingerprints, from one AP heard to all of them."""
    random = np.random.default_rng(0)
    shape = scans, len(manifest.columns)
    heard = random.random(shape) < np.geomspace(1 / shape[1], 1, scans)[:, None]
    levels = np.zeros((scans, manifest.width), np.float32)
    levels[:, : shape[1]] = heard * random.integers(-100, -20, shape)
    return levels


def with_self_checks(model: ModelFile, levels: Fingerprints, answers: Probabilities) -> ModelFile:
    """Record `answers`, which should come from the framework that trained the network."""
    checks = [
        SelfCheck(
            levels={int(column): float(row[column]) for column in np.flatnonzero(row)},
            place=int(answer.argmax()),
            probability=float(answer.max()),
        )
        for row, answer in zip(levels, answers, strict=True)
    ]
    return model.with_facts(self_checks=checks)


def verify_self_checks(manifest: Manifest, network: Network) -> None:
    for number, check in enumerate(manifest.self_checks, 1):
        levels = np.zeros((1, manifest.width), np.float32)
        levels[0, list(check.levels)] = list(check.levels.values())
        answer = network(manifest.encoding.pixels(levels))[0, check.place]
        if not abs(answer - check.probability) <= _TOLERANCE:
            raise InvalidModelError(
                f"self-check {number} expects a probability of {check.probability:.3f}, but the "
                f"network gives {answer:.3f}: the manifest does not belong to this network"
            )
