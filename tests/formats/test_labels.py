import pytest

from fingerpost.errors import FingerpostError
from fingerpost.formats.options import ReadOptions
from fingerpost.formats.reader import read_bssids, read_labels, read_places
from fingerpost.formats.report import Report
from fingerpost.radio.bssid import format_bssid
from fingerpost.site.place import Label, Place
from tests.formats.samples import A, B
from tests.formats.test_tables import workbook


def table(header, *rows, separator=","):
    return "".join([f"{header}{separator}{A}\n", *(f"{row}{separator}-50\n" for row in rows)])


def labels(file):
    return [scan.label for scan in file.scans]


def test_a_scan_has_a_label_only_with_an_rp_or_a_position(read):
    file = read(table("rp,x,y,session,direction", "a,,,,", ",1,2,mon,N", ",,,mon,"))
    assert labels(file) == [Label("a"), Label(None, None, 1, 2, "N", "mon"), None]


def test_names_that_look_like_numbers_stay_names(read):
    names = ["007", "2.0", "2.10", "1e5", "#12"]
    assert [label.rp for label in labels(read(table("rp", *names)))] == names


def test_a_floor_is_the_same_with_a_decimal_point(read):
    assert [label.floor for label in labels(read(table("rp,floor", "a,1", "b,1.0")))] == ["1", "1"]


def test_a_building_becomes_part_of_the_floor(read):
    file = read(table("rp,building,floor", "a,east,3", "b,0,-1", "c,east,roof"))
    assert [label.floor for label in labels(file)] == ["east-f3", "b0-f-1", "east-roof"]


def test_lookalike_names_get_a_warning(read):
    assert "'Hall', 'hall' differ only" in read(table("rp", "Hall", "hall")).warnings[0]


def test_a_column_that_could_be_the_floor_needs_a_choice(read, refusal, save):
    text = table("x,y,Fl.", "1,2,3")
    assert "--column floor=Fl., or else --column floor= " in refusal(text)
    assert labels(read(text, column=(("floor", "Fl."),)))[0].floor == "3"
    assert labels(read(text, column=(("floor", ""),)))[0].floor is None
    rps = save("rp,x,y,Fl.\na,1,2,3\n", "rps.csv")
    assert refusal(table("rp", "a"), rps=rps).startswith("rps.csv: no column is known to give")
    assert labels(read(table("rp", "a"), rps=rps, column=(("floor", ""),)))[0].floor is None


@pytest.mark.parametrize("row", ["1,234.5;2.5", "1.234,5;2,5", "1\xa0234,5;2,5", "1'234.5;2.5"])
def test_thousands_marks(read, row):
    assert labels(read(table("x;y", row, separator=";"))) == [Label(x=1234.5, y=2.5)]


def test_a_comma_that_could_be_either_mark_needs_a_choice(read, refusal):
    text = table("x,y", '"1,234",5')
    assert "row 2, column 'x': the comma in '1,234'" in refusal(text)
    assert labels(read(text, decimal="comma"))[0].x == 1.234
    assert labels(read(text, decimal="point"))[0].x == 1234


@pytest.mark.parametrize("header", ["lon,lat", "x,y"])
def test_degrees_need_an_origin(read, refusal, header):
    text = table(header, "10.0001,45", "10.0011,45.001")
    assert "--degrees-from 45.0,10.0001" in refusal(text)
    assert labels(read(text, metres=True))[0].x == 10.0001
    # At 45° a degree is 78,847 m of longitude and 111,132 m of latitude.
    assert labels(read(text, degrees_from=(45, 10.0001))) == [
        Label(x=0, y=0),
        Label(x=78.847, y=111.132),
    ]


def test_an_rp_with_two_positions_needs_a_choice(read, refusal):
    text = table("rp,x,y", "a,1,2", "a,1,2", "a,4,2")
    assert refusal(text) == (
        "survey.csv, row 4, column 'rp': RP 'a' is at (4.0, 2.0) here, but at (1.0, 2.0) in "
        "row 3; correct one, or give --two-positions mean or split"
    )
    assert labels(read(text, two_positions="mean")) == [Label("a", None, 2, 2)] * 3
    assert [label.rp for label in labels(read(text, two_positions="split"))] == ["a", "a", "a (2)"]


def test_positions_on_two_floors_are_never_averaged(refusal):
    text = table("rp,floor", "1,1", "1,2")
    assert refusal(text, two_positions="mean").endswith("--two-positions split")


def test_the_table_of_rps_gives_positions(read, refusal, save):
    rps = save("rp,x,y,floor\n7,1,2,3\n1.12,5,5,3\nKitchen,,,\n", "rps.csv")
    file = read(table("rp", "RP07", "kitchen"), rps=rps)
    assert labels(file) == [Label("7", "3", 1, 2), Label("Kitchen")]
    assert "row 2: RP '11.2' is not in the --rps table" in refusal(table("rp", "11.2"), rps=rps)
    assert "but at (1.0, 2.0) on floor '3' in --rps" in refusal(table("rp,x,y", "7,9,9"), rps=rps)


@pytest.mark.parametrize(
    "text",
    [
        "rp,x,y\n1,0,2.5\n2,-53,-40\n",
        "Reference points\n\nID;X (m);Y (m);Notes\n1;0;2,5;door\n2;-53;-40;\n",
        "1 0 2.5\n2 -53 -40\n",
        "y\tname\tx\n2.5\t1\t0\n-40\t2\t-53\n",
    ],
)
def test_forms_of_the_table_of_rps(save, text):
    report = Report()
    places = read_places(save(text), report=report)
    assert places == [Place("1", None, 0, 2.5), Place("2", None, -53, -40)]
    assert len(report.warnings) == text.count("Notes")


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("rp,x,y,Stockwerk\na,1,2,EG\n", "the columns 'Stockwerk' were ignored"),
        ("rp,x,y\na,1,2\nMean,3,3\n", "row 3: left out, as a summary"),
        ("rp,x,y\na,1,2\nKüche,3,3\n".encode("cp1252"), "give --encoding"),
    ],
)
def test_doubts_about_the_table_of_rps_reach_the_user(read, save, content, warning):
    [given] = read(table("rp", "a"), rps=save(content, "rps.csv")).warnings
    assert given.startswith("rps.csv")
    assert warning in given


@pytest.mark.parametrize("scans", [table("rp", "a"), f'{{"rp": "a", "readings": {{"{A}": -50}}}}'])
def test_a_chosen_column_may_be_in_the_table_of_rps_alone(read, refusal, save, scans):
    rps = save("Raum,x,y,Stockwerk\na,1,2,3\n", "rps.csv")
    file = read(scans, rps=rps, column=(("rp", "Raum"), ("floor", "Stockwerk")))
    assert (labels(file), file.warnings) == ([Label("a", "3", 1, 2)], [])
    nowhere = ("rp", "Raum"), ("floor", "Stockwerk"), ("building", "Haus")
    assert "headed 'Haus'" in refusal(scans, rps=rps, column=nowhere)


def test_the_sheet_of_rps_can_be_chosen(read, save):
    sheets = {f"F{n}": [["rp", "x", "y"], ["a", n, 0]] for n in (1, 2)}
    rps = save(workbook(**sheets), "rps.xlsx")
    assert read_places(rps, ReadOptions(sheet="F2")) == [Place("a", None, 2, 0)]
    assert labels(read(table("rp", "a"), rps=rps, sheet="F2")) == [Label("a", None, 2, 0)]
    both = workbook(Scans=[["rp", A], ["a", -50]], F1=sheets["F1"])
    assert labels(read(both, rps=save(both, "both.xlsx"), sheet="Scans"))[0].x == 1


@pytest.mark.parametrize("text", ["room\nHall\nAttic\n", "Hall\nAttic\n"])
def test_rooms_need_no_coordinates(save, text):
    assert read_places(save(text)) == [Place("Hall"), Place("Attic")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rp,x,y\n1,0,0\n1,0,0\n", "row 3, column 'rp': RP '1' is listed twice"),
        ("rp,x,y\n,0,0\n", "row 2, column 'rp': this RP has no name"),
        ("rp,ost,nord\n1,0,0\n", "expected the columns rp, x and y"),
        ("rp,X-Koordinate,Y-Koordinate,floor\n1,0,0,1\n", "--column x=HEADING"),
        ("", "found no RPs"),
    ],
)
def test_bad_tables_of_rps(save, text, message):
    with pytest.raises(FingerpostError, match=message):
        read_places(save(text))


def test_true_positions_come_one_to_a_row(save):
    assert read_labels(save("x,y,floor\n1,2,3\n1,2,3\n")) == [Label(None, "3", 1, 2)] * 2
    with pytest.raises(FingerpostError, match="row 3: expected an rp, or x and y"):
        read_labels(save("x,y,floor\n1,2,3\n,,3\n"))


@pytest.mark.parametrize(
    "text", [f"{A}\n\n{B}", f"{A.upper()},{B}\n", f"column,bssid\n0,{A}\n1,001122334455\n"]
)
def test_lists_of_macs_keep_their_order(save, text):
    assert list(map(format_bssid, read_bssids(save(text)))) == [A, B]


@pytest.mark.parametrize("text", [f"{A}\n{B[:-3]}\n", f"{A}\nrouter\n{B}\n", f"{A}\n{A}\n"])
def test_a_list_of_macs_never_skips_a_row(save, text):
    with pytest.raises(FingerpostError, match="row 2"):
        read_bssids(save(text))
