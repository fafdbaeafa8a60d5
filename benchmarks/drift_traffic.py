"""Simulated refits and misbehaving devices, made from a real site's scans."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from fingerpost.clock import DAY_MS
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan

RENAMED, SWAPPED = 0.4, 0.1


def new_names(aps, seed):
    aps = np.random.default_rng(seed).permutation(aps).tolist()
    count, pairs = round(RENAMED * len(aps)), round(SWAPPED * len(aps) / 2)
    names = {ap: 0x0A_00_00_00_00_00 + number for number, ap in enumerate(aps[:count])}
    for one, other in zip(aps[count : count + pairs], aps[count + pairs :], strict=False):
        names |= {one: other, other: one}
    return names


def bare(scans):
    return [replace(scan, label=None) for scan in scans]


def halves(queries):
    """Alternate stays, so that no stay has scans on both sides."""
    moves = [a.label != b.label for a, b in pairwise(queries)]
    side = np.cumsum([0, *moves]) % 2
    return [[scan for scan, on in zip(queries, side, strict=True) if on == n] for n in (0, 1)]


def renamed(scans, names):
    copies = [replace(scan, readings=scan.readings.copy()) for scan in scans]
    for scan in copies:
        scan.readings["bssid"] = [names.get(ap, ap) for ap in scan.readings["bssid"].tolist()]
    return copies


def crowd(honest):
    """Three times the honest traffic, from twenty phones at its first place, with 2 dB of noise."""
    stay = [scan for scan in honest if scan.label == honest[0].label]
    random = np.random.default_rng(0)
    scans = renamed([stay[n % len(stay)] for n in range(3 * len(honest))], {})
    for number, scan in enumerate(scans):
        scan.device = f"crowd-{number % 20}"
        scan.readings["rssi"] += random.normal(0, 2, len(scan.readings)).round()
    return scans


def noise(honest, aps, seed):
    """Three times the honest traffic, of the site's own APs at random levels."""
    random = np.random.default_rng(seed)
    return [
        Scan(
            make_readings(
                (ap, random.integers(-90, -30), 0, 0)
                for ap in random.choice(aps, len(scan.readings), replace=False)
            ),
            "faulty",
            scan.time_ms,
        )
        for scan in honest * 3
    ]


def forgery(honest, names):
    """As much again, and as plausible as can be: later scans of a refit that never was."""
    return [
        replace(scan, device="forger", time_ms=scan.time_ms and scan.time_ms + 60 * DAY_MS)
        for scan in renamed(honest, names)
    ]
