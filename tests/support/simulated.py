"""The demo's simulated floor, with a briefly trained `default` model that tests share."""

from functools import cache

import numpy as np

from fingerpost.clock import DAY_MS, to_iso
from fingerpost.demo.building import on_ring
from fingerpost.demo.radio import Radio
from fingerpost.formats.writers import reading_fields
from fingerpost.radio.survey import survey_of
from fingerpost.training.recipes import train
from fingerpost.training.settings import Settings

MAY_2026_MS = 1_777_600_000_000


@cache
def trained_model():
    survey = survey_of(Radio().survey(MAY_2026_MS, days=2, per_direction=1))
    return train(survey, Settings(steps=100), lambda *_: None)


def walk(steps=30):
    """Scans as a phone posts them, 2 s apart at a walking pace."""
    radio, east = Radio(), np.array([1.0, 0.0])
    return [
        {
            "time": to_iso(MAY_2026_MS + 2000 * step),
            "readings": reading_fields(
                radio.scans(on_ring(2 * step), east, MAY_2026_MS // DAY_MS)[0]
            ),
        }
        for step in range(steps)
    ]
