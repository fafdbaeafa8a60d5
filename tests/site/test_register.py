import pytest

from fingerpost.errors import FingerpostError
from fingerpost.site.floor import building_and_level
from fingerpost.site.place import Label, Place
from fingerpost.site.register import Register


def test_bare_positions_get_free_numbers_and_are_found_again():
    register = Register([Place("1", "G", 0, 0)])
    assert register.resolve(Label(x=0.0001, y=0)).name == "1"
    assert register.resolve(Label(x=2, y=0)) == Place("2", "G", 2, 0)
    assert register.resolve(Label(floor="H", x=2, y=0)).name == "3"


def test_a_room_may_gain_a_position_but_an_rp_never_moves():
    register = Register([Place("hall")])
    assert register.resolve(Label("hall", "G", 1, 2)) == Place("hall", "G", 1, 2)
    assert register.resolve(Label("hall")) == Place("hall", "G", 1, 2)
    for elsewhere in Label("hall", "G", 1, 3), Label("hall", "H"):
        with pytest.raises(FingerpostError, match="'hall' is at"):
            register.resolve(elsewhere)


def test_a_position_needs_a_floor_where_there_are_several():
    with pytest.raises(FingerpostError, match="several floors"):
        Register([Place("a", "1"), Place("b", "2")]).resolve(Label(x=0, y=0))


@pytest.mark.parametrize(
    ("name", "expected"),
    [("7", (None, 7)), ("-1", (None, -1)), ("b0-f3", ("b0", 3)), ("attic", (None, None))],
)
def test_floor_names(name, expected):
    assert building_and_level(name) == expected
