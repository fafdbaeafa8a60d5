import pytest

from fingerpost.site.ageing import widened
from fingerpost.site.fix import Fix


@pytest.mark.parametrize(
    ("still", "age_s", "radius"),
    [(False, 0, 3), (False, 4, 5), (True, 29, 3), (True, 34, 5), (True, 9000, 300.015)],
)
def test_a_radius_grows_with_the_time_unseen(still, age_s, radius):
    fix = Fix(None, "pixel", 0, "ok", x=1, y=1, radius=3, still=still)
    assert (widened(fix, 1000 * age_s).radius, fix.radius) == (radius, 3)


def test_a_room_gains_no_radius():
    assert widened(Fix(None, "pixel", 0, "ok", rp="kitchen"), 60_000).radius is None
