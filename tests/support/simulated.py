"""A default model of the simulated floor, trained once for all the tests that need a real one."""

from functools import cache

import numpy as np

from fingerpost.demo.building import on_ring
from fingerpost.demo.radio import Radio
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import survey_of
from fingerpost.training.recipes import train
from fingerpost.training.settings import Settings

NOW_MS = 1_800_000_000_000


@cache
def survey():
    return survey_of(Radio().survey(NOW_MS, days=3, per_direction=1))


@cache
def model():
    return train(survey(), Settings(steps=250), lambda *_: None)


def walk(speed_m_s, every_s, scans=30, devices=10):
    """Scans of phones going round the ring on a later day, and where each was, as x + iy."""
    radio, taken, points = Radio(), [], []
    for device in range(devices):
        for number in range(scans):
            point = on_ring(11.3 * device + speed_m_s * every_s * number)
            [readings] = radio.scans(point, np.array([1.0, 0]), day=1)
            taken.append(Scan(readings, f"phone{device}", NOW_MS + 1000 * every_s * number))
            points.append(complex(*point))
    return taken, np.array(points)


def points(estimates):
    return np.array([complex(estimate.x, estimate.y) for estimate in estimates])
