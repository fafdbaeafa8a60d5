"""The demo's simulated floor, and things that happen to its APs."""

from dataclasses import replace
from functools import cache

import numpy as np

from fingerpost.clock import DAY_MS
from fingerpost.demo.building import PLACES
from fingerpost.demo.radio import Radio
from fingerpost.drift.patch import Numbered, Patch
from fingerpost.drift.reference import Reference
from fingerpost.drift.review import Review
from fingerpost.radio.bssid import parse_bssid
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import survey_of
from fingerpost.site.place import Label

SURVEYED_DAY = 20_000
NEW = 0x0A_00_00_00_00_00


@cache
def survey_scans():
    return Radio().survey(SURVEYED_DAY * DAY_MS, days=2, per_direction=2)


def numbered(scans):
    return Numbered(survey_of(scans), np.arange(1, len(scans) + 1))


@cache
def reference():
    return Reference(numbered(survey_scans()), Patch())


@cache
def aps():
    """The weightiest first."""
    known = reference()
    return known.signals.bssids[np.argsort(-known.map.expected().power().sum(axis=0))].tolist()


@cache
def visits(device="a", day=30, places=tuple(PLACES), each=3):
    """Labelled scans from a phone that stops at each place, that many days after the survey."""
    radio, scans = Radio(), []
    radio._random = random = np.random.default_rng([SURVEYED_DAY + day, *device.encode()])
    time_ms = (SURVEYED_DAY + day) * DAY_MS + int(random.integers(60_000))
    for place in places:
        angle, time_ms = random.uniform(0, 2 * np.pi), time_ms + 60_000
        facing = np.array([np.cos(angle), np.sin(angle)])
        label = Label(place.name, place.floor, place.x, place.y, session=f"{device}-{day}")
        for readings in radio.scans(np.array([place.x, place.y]), facing, SURVEYED_DAY + day, each):
            time_ms += 4000
            scans.append(Scan(readings, device, time_ms, label=label))
    return scans


def unlabelled(scans):
    return [replace(scan, label=None) for scan in scans]


def altered(scans, change):
    """`change` takes a reading's BSSID and level, and returns new ones or None."""
    return [
        replace(
            scan,
            readings=make_readings(
                (*new, frequency, age)
                for bssid, rssi, frequency, age in scan.readings.tolist()
                if (new := change(bssid, rssi))
            ),
        )
        for scan in scans
    ]


def renamed(scans, names):
    return altered(scans, lambda bssid, rssi: (names.get(bssid, bssid), rssi))


def refit():
    """Two APs in five replaced, and one in ten swapped with another."""
    names = {bssid: NEW + n for n, bssid in enumerate(aps()) if n % 5 in (0, 2)}
    for one, other in zip(aps()[1::20], aps()[11::20], strict=False):
        names |= {one: other, other: one}
    return names


def nonsense(count, day=30):
    random = np.random.default_rng(1)
    return [
        Scan(
            make_readings(
                (bssid, random.integers(-90, -30), 0, 0)
                for bssid in random.choice(aps(), 30, replace=False)
            ),
            "faulty",
            (SURVEYED_DAY + day) * DAY_MS + 2000 * n,
        )
        for n in range(count)
    ]


def review(scans):
    return Review(reference(), unlabelled(scans))


def findings(health):
    return {parse_bssid(finding.bssid): finding for finding in health.aps}
