"""Simulated walks on the simulated floor, as a phone reports them: a scan every second."""

from collections.abc import Iterator

import numpy as np

from fingerpost.clock import DAY_MS
from fingerpost.demo.building import BEARING_DEG, FLOOR, RING
from fingerpost.demo.motion import Sensors, Surroundings
from fingerpost.demo.movement import Carry
from fingerpost.demo.radio import FREQUENCIES_MHZ, Radio
from fingerpost.demo.route import Route
from fingerpost.radio.readings import Readings, make_readings
from fingerpost.radio.scan import Scan
from fingerpost.site.place import Label

SURROUNDINGS = Surroundings(BEARING_DEG)

_SWEEP_MS = (1700, 1000, 300)  # How long before its scan's time a sweep hears each channel.
_WIFI_EVERY_S = (2, 3)  # What a phone manages with throttling turned off.
_ACROSS = [(2, 6), (26, 6), (26, 26), (50, 26)]
_SURVEYED = [RING, _ACROSS, RING[::-1], _ACROSS[::-1]]  # Every corridor, in both directions.
_SPEEDS_M_S = (0.95, 1.2)  # Those of real surveyors.
_ASIDE_M = 0.4  # How far from the middle of a corridor a surveyor may turn.
_APART_MS = 600_000  # From one walk's start to the next's: longer than any takes.


def sweep(radio: Radio, route: Route, second: int, day: int) -> Readings:
    """Each channel is heard where the phone was at the time, and its readings say how old it is."""
    rows = []
    for frequency, age_ms in zip(FREQUENCIES_MHZ, _SWEEP_MS, strict=True):
        heard_s = second - age_ms / 1000
        heading = np.radians(route.headings_deg()[route.leg(heard_s)])
        facing = np.array([np.sin(heading), np.cos(heading)])
        [readings] = radio.scans(route.position(heard_s)[:2], facing, day)
        on_channel = readings[readings["frequency"] == frequency]
        rows += [(row["bssid"], row["rssi"], frequency, age_ms) for row in on_channel]
    return make_readings(rows)


def survey_walk(radio: Radio, sensors: Sensors, name: str, start_ms: int) -> Iterator[Scan]:
    """A labelled scan for each second of the sensors' route. `name` is its device and session."""
    random, due_s = np.random.default_rng(start_ms), 1
    for second, samples in enumerate(sensors.seconds(), 1):
        time_ms, readings = start_ms + 1000 * second, make_readings([])
        if second == due_s:
            readings = sweep(radio, sensors.route, second, time_ms // DAY_MS)
            due_s += random.choice(_WIFI_EVERY_S)
        x, y, _ = sensors.route.position(second).round(3).tolist()
        label = Label(floor=FLOOR, x=x, y=y, session=name)
        yield Scan(readings, name, time_ms, str(second), label, motion=samples)


def survey_walks(radio: Radio, end_ms: int, walks: int = 4, seed: int = 0) -> list[Scan]:
    """Walks along the corridors that end before `end_ms`, each by another surveyor."""
    random = np.random.default_rng(seed)
    scans: list[Scan] = []
    for number in range(walks):
        corners = np.array(_SURVEYED[number % len(_SURVEYED)], dtype=np.float64)
        start, *onwards = corners + random.uniform(-_ASIDE_M, _ASIDE_M, corners.shape)
        route = Route.at(*start).walk(*onwards, speed_m_s=random.uniform(*_SPEEDS_M_S))
        sensors = Sensors(route, SURROUNDINGS, Carry.TILTED, seed=int(random.integers(2**32)))
        start_ms = end_ms - (walks - number) * _APART_MS
        scans += survey_walk(radio, sensors, f"simulated-walk-{number + 1}", start_ms)
    return scans
