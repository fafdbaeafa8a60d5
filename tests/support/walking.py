"""A simulated building of two floors, surveyed by walking, and phones that move through it."""

from dataclasses import replace
from functools import cache

import numpy as np

from fingerpost.clock import DAY_MS
from fingerpost.demo.building import RING
from fingerpost.demo.motion import Sensors
from fingerpost.demo.movement import Carry
from fingerpost.demo.radio import Radio
from fingerpost.demo.route import Route
from fingerpost.demo.walks import SURROUNDINGS, survey_walk, sweep
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import survey_of
from fingerpost.training.recipes import train
from fingerpost.training.settings import Settings

START_MS = 1_750_000_000_000
STOREY_M = 4.5
FLOORS = "7", "8"


@cache
def survey():
    """Each floor has APs in other places, under the same addresses."""
    scans = []
    for level, floor in enumerate(FLOORS):
        radio = Radio(seed=level)
        for number in range(4):
            start, *corners = RING[:: 1 if number % 2 else -1]
            route = Route.at(*start, level * STOREY_M).walk(*corners, speed_m_s=1 + number / 20)
            sensors = Sensors(route, SURROUNDINGS, Carry.TILTED, seed=10 * level + number)
            start_ms = START_MS - 600_000 * (1 + 4 * level + number)
            for scan in survey_walk(radio, sensors, f"walk-{floor}-{number}", start_ms):
                scans.append(replace(scan, label=replace(scan.label, floor=floor)))
    return survey_of(scans)


@cache
def model():
    return train(survey(), Settings(steps=600, columns=100), lambda *_: None)


def ring(speed_m_s=1.1):
    return Route.at(*RING[0]).walk(*RING[1:], speed_m_s=speed_m_s)


def scans(route, every_s=30, carry=Carry.TILTED, device="phone", seed=50, start_ms=START_MS):
    """One each second, the first with Wi-Fi; and where each was taken, as x + iy."""
    radios, taken = [Radio(seed=level) for level in range(len(FLOORS))], []
    for second, samples in enumerate(Sensors(route, SURROUNDINGS, carry, seed=seed).seconds(), 1):
        readings = make_readings([])
        if (second - 1) % every_s == 0:
            radio = radios[round(route.position(second)[2] / STOREY_M)]
            readings = sweep(radio, route, second, start_ms // DAY_MS + 1)
        taken.append(Scan(readings, device, start_ms + 1000 * second, motion=samples))
    return taken, route.position(np.arange(len(taken)) + 1)[:, :2] @ (1, 1j)


def without_motion(some):
    return [replace(scan, motion=None) for scan in some]


def shown(estimates):
    """Where a map shows the device: at its last fix."""
    points = []
    for estimate in estimates:
        points.append(points[-1] if estimate.x is None else complex(estimate.x, estimate.y))
    return np.array(points)
