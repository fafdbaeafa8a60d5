import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.path import Path

from fingerpost.errors import FingerpostError
from fingerpost.site.anchor import Anchor, Landmark
from fingerpost.site.polygon import Polygon
from fingerpost.site.usage import Visit, usage

ELL = [(0, 0), (4, 0), (4, 2), (2, 2), (2, 4), (0, 4)]


@pytest.mark.parametrize("seed", range(5))
def test_polygons_agree_with_matplotlib_and_with_a_sampled_outline(seed):
    rng = np.random.default_rng(seed)
    around = rng.uniform(1, 10, 12) * np.exp(2j * np.pi * np.arange(12) / 12)
    corners = [(z.real, z.imag) for z in around[:: (-1) ** seed]]
    outline = np.linspace(around, np.roll(around, 1), 2000).ravel()
    polygon = Polygon.drawn(corners)
    for x, y in rng.uniform(-11, 11, (100, 2)):
        assert polygon.contains(x, y) == Path(corners).contains_point((x, y))
        nearest = np.abs(outline - complex(x, y)).min()
        assert polygon.distance_to_outline(x, y) == pytest.approx(nearest, abs=0.005)


def test_the_outline_is_inside_and_its_extensions_are_not():
    polygon = Polygon.drawn([*ELL, ELL[0]])
    assert (len(polygon.corners), polygon.signed_area, polygon.perimeter) == (6, 12, 16)
    assert all(polygon.contains(*point) for point in [*ELL, (3, 2), (2, 3), (1, 2)])
    assert not any(polygon.contains(*point) for point in [(5, 2), (-1, 2), (3, 4), (3, 3)])


@pytest.mark.parametrize(
    ("corners", "cause"),
    [
        ([(0, 0), (4, 4), (4, 0), (0, 5)], "crosses itself"),
        ([(0, 0), (1, 1), (2, 2)], "encloses nothing"),
        ([(0, 0), (1, 1), (1, 1), (0, 0)], "3 to 200 corners"),
    ],
)
def test_a_misdrawn_polygon_is_refused(corners, cause):
    with pytest.raises(FingerpostError, match=cause):
        Polygon.drawn(corners)


@given(st.lists(st.tuples(st.integers(0, 60), st.integers(1, 30))), st.integers(1, 50))
def test_occupancy_equals_a_count_at_every_moment(spans, step):
    visits = [Visit(f"d{n % 3}", start, start + long) for n, (start, long) in enumerate(spans)]
    found = usage(visits, 10, 50, step)
    present = [sum(v.entered_ms <= t < v.left_ms for v in visits) for t in range(10, 50)]
    steps = [present[start : start + step] for start in range(0, 40, step)]
    assert [s.peak for s in found.occupancy] == [max(counts) for counts in steps]
    assert [s.mean for s in found.occupancy] == pytest.approx(list(map(np.mean, steps)), abs=1e-3)
    assert found.dwell_ms_by_device.total() == sum(present)


@pytest.mark.parametrize(
    ("latitude", "north_m", "east_m"),  # The length of a degree on WGS 84, as it is tabulated.
    [(0, 110_574, 111_320), (30, 110_852, 96_486), (45, 111_132, 78_847), (-60, 111_412, 55_800)],
)
def test_an_anchor_has_the_known_lengths_of_a_degree(latitude, north_m, east_m):
    anchor = Anchor(0, 0, latitude, 10, turn_deg=0, scale=1)
    moved = anchor.to_earth(east_m / 1000, north_m / 1000)
    assert moved == pytest.approx((latitude + 0.001, 10.001), abs=2e-8)


def in_space(latitude, longitude):
    """Metres from the centre of the WGS 84 ellipsoid, by way of the parametric latitude."""
    equator_m, pole_m = 6_378_137, 6_356_752.314245
    angle = math.atan(pole_m / equator_m * math.tan(math.radians(latitude)))
    ring_m, turn = equator_m * math.cos(angle), math.radians(longitude)
    return np.array([ring_m * math.cos(turn), ring_m * math.sin(turn), pole_m * math.sin(angle)])


@given(st.floats(-65, 65), st.floats(-180, 180), st.floats(0, 2 * math.pi))
def test_an_anchor_meets_its_points_and_keeps_distances_and_handedness(latitude, longitude, turn):
    east = (longitude + 0.002 * math.cos(turn) + 180) % 360 - 180
    first, second = (latitude, longitude), (latitude + 0.002 * math.sin(turn), east)
    apart_m = math.dist(in_space(*first), in_space(*second))
    anchor = Anchor.between(Landmark(7, 9, *first), Landmark(7 + apart_m, 9, *second))
    origin, along, across = (
        in_space(*anchor.to_earth(x, y)) for x, y in [(7, 9), (7 + apart_m, 9), (7, 309)]
    )
    assert math.dist(along, in_space(*second)) < 0.002
    assert math.dist(across, along) == pytest.approx(math.hypot(apart_m, 300), abs=0.05)
    assert np.cross(along - origin, across - origin) @ origin > 0
