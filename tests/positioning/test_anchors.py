import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fingerpost.positioning.anchors import Anchors, Shortlist, median
from fingerpost.site.place import Place


def shortlist(*probabilities):
    return Shortlist(np.arange(len(probabilities))[None], np.log([probabilities], dtype="f4"))


def median_of(anchors, probabilities, softening_m=0.03):
    rows = anchors.area[None], anchors.point[None], np.array([probabilities], "f4")
    [area], [point] = median(*rows, softening_m)
    return area, point


def on_a_line(*xs, floors="111111"):
    return [Place(str(n), floors[n], x, 0.0) for n, x in enumerate(xs)]


def test_a_far_candidate_does_not_drag_the_median():
    _, point = median_of(Anchors(on_a_line(0, 2, 100), None), (0.8, 0.1, 0.1))
    assert abs(point) < 0.1


def test_softening_turns_the_median_into_a_mean():
    _, point = median_of(Anchors(on_a_line(0, 10), None), (0.7, 0.3), 1000)
    assert point == pytest.approx(3, abs=0.02)


def test_the_floor_with_most_probability_wins_over_the_likeliest_anchor():
    anchors = Anchors(on_a_line(50, 0, 2, floors="122"), None)
    area, point = median_of(anchors, (0.4, 0.3, 0.3))
    assert area == anchors.area[1] == anchors.area[2]
    assert point == pytest.approx(1)


def test_rooms_never_pool_their_probability():
    places = [Place("hall", "1"), Place("den", "1"), Place("attic", "2")]
    assert median_of(Anchors(places, None), (0.3, 0.3, 0.4))[0] == 2


def test_the_nearest_rp_is_on_the_same_floor_and_may_be_an_anchors_neighbour():
    anchors = Anchors(on_a_line(0, 1, 10, 0.8, floors="1112"), [[0, 1], [2], [3]])
    anchor, place = anchors.nearest(anchors.area[[1]], np.array([0.8 + 0j]))
    assert (anchor.tolist(), place.tolist()) == ([0], [1])


@given(st.integers(0, 1000))
def test_the_median_nearly_minimises_expected_error_at_map_coordinates(seed):
    random = np.random.default_rng(seed)
    points = 4_864_900j - 7600 + random.uniform(0, 20, (12, 2)) @ (1, 1j)
    weights = random.dirichlet(np.ones(12))
    anchors = Anchors([Place(str(n), "1", p.real, p.imag) for n, p in enumerate(points)], None)
    found = np.array([median_of(anchors, weights)[1]])
    least = min(weights @ np.abs(points - point) for point in points)
    assert anchors.spread_m(shortlist(*weights), found)[0] < 1.05 * least
