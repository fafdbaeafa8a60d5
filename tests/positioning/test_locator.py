import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from fingerpost.clock import DAY_MS
from fingerpost.positioning.estimate import NO_KNOWN_AP, NO_READINGS, UNFAMILIAR
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.model_file import InvalidModelError, ModelFile
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.site.layout import Layout
from fingerpost.site.place import Place
from tests.support import simulated


@pytest.fixture(scope="module")
def locator():
    return Locator(simulated.model())


def altered(scan, **fields):
    readings = scan.readings.copy()
    for name, change in fields.items():
        readings[name] = change(readings[name])
    return replace(scan, readings=readings)


def test_a_walker_between_rps_gets_an_honest_radius_and_the_nearest_rp(locator):
    scans, truth = simulated.walk(1.3, 2)
    estimates = locator.locate(scans, 3)
    errors = np.abs(simulated.points(estimates) - truth)
    assert errors.mean() < 1.1
    assert 0.84 < np.mean(errors <= [estimate.radius for estimate in estimates]) < 0.98
    layout = Layout(locator.manifest.places)
    for estimate in estimates:
        assert estimate.place == layout.nearest(Place("", "7", estimate.x, estimate.y))
        chances = [chance for _, chance in estimate.candidates]
        assert chances == sorted(chances, reverse=True)
        assert sum(chances) <= 1.002


def test_a_scan_gets_the_same_fix_alone_as_in_a_batch(locator):
    scans, _ = simulated.walk(1.3, 2)
    assert [locator.locate([scan], 3)[0] for scan in scans] == locator.locate(scans, 3)


def test_each_refusal_has_its_reason_and_costs_no_other_scan(locator):
    [good], _ = simulated.walk(0, 1, 1, 1)
    foreign = altered(good, bssid=lambda bssid: bssid + 1000)
    # Next door, one of our APs comes faintly through the wall.
    next_door = Scan(np.append(foreign.readings, make_readings([(good.readings[0][0], -88, 0, 0)])))
    scans = [Scan(make_readings([])), foreign, good, next_door]
    expected = [NO_READINGS, NO_KNOWN_AP, *locator.locate([good]), UNFAMILIAR]
    assert locator.locate(scans) == locator.track(scans, {})[0] == expected
    assert [locator.track([scan], {})[0][0] for scan in scans] == expected
    assert (locator.locate([]), locator.track([], {})) == ([], ([], {}))


@pytest.mark.parametrize(
    "change",
    [
        {"rssi": lambda dbm: dbm - 8},
        {"bssid": lambda bssid: np.where(bssid % 5 < 2, bssid + 1000, bssid)},
        {"bssid": lambda bssid: np.where(bssid % 10 == 0, bssid + 10, bssid)},
    ],
    ids=["a deafer phone", "two APs in five replaced", "one AP in ten moved"],
)
def test_real_radio_is_neither_refused_nor_much_worse(locator, change):
    scans, truth = simulated.walk(1.3, 2)
    estimates = locator.locate([altered(scan, **change) for scan in scans])
    assert np.abs(simulated.points(estimates) - truth).mean() < 1.6


def test_the_radius_widens_as_the_survey_ages(locator):
    [scan], _ = simulated.walk(0, 1, 1, 1)
    later = replace(scan, time_ms=scan.time_ms + 820 * DAY_MS)
    fresh, timeless, aged = locator.locate([scan, replace(scan, time_ms=None), later])
    assert fresh == timeless == aged._replace(radius=fresh.radius)
    assert aged.radius == pytest.approx(1.08 * fresh.radius, rel=0.01)


def test_a_radio_map_or_anchors_that_do_not_fit_are_refused():
    model = simulated.model()
    assert ModelFile.from_bytes(model.to_bytes()) == model
    with pytest.raises(InvalidModelError, match="the manifest implies"):
        replace(model, radio_map=model.radio_map[1:])
    with pytest.raises(InvalidModelError, match="an anchor names"):
        ModelFile.from_bytes(model.with_facts(anchors=[[74]] * 74).to_bytes())


def test_serving_loads_no_training_library():
    code = "import sys, fingerpost.positioning.locator; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"scipy", "onnx", "tensorflow"} & set(loaded)
