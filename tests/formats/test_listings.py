import pytest

from fingerpost.errors import FingerpostError
from fingerpost.formats.options import MAGNITUDE, ReadOptions
from fingerpost.formats.reader import read_scans
from fingerpost.site.place import Label
from tests.formats.samples import A, B, C, levels

FIRST, SECOND = f"{A} -50\n{B} -60\n", f"{A} -51\n{C} -70\n"


@pytest.mark.parametrize(
    "text",
    [
        FIRST + "\n" + SECOND,
        FIRST + SECOND,
        (FIRST + SECOND).replace("\n", "\r\r\n"),
        f"Scan 1\n{FIRST}Scan 2 at 10:15:24\n{SECOND}",
        f"{FIRST}\n{A} -51\n\n{C} -70\n",
        "MAC,RSSI\n" + (FIRST + SECOND).replace(" ", ","),
    ],
)
def test_a_file_holds_an_rps_scans(read, text):
    scans = read(text, "2.14.txt").scans
    assert levels(scans) == [{A: -50, B: -60}, {A: -51, C: -70}]
    assert scans[1].label == Label("2.14")


@pytest.mark.parametrize(
    "line",
    [
        f"{A}\t-57",
        f"{A};-57,0",
        f"-57 {A.upper().replace(':', '-')}",
        f"{A.replace(':', '')} -57",
        f"{A}: -57",
        f"{A}:-57",
        f"Guest 5,{A},2412,-57",
        f"1,{A},6,-57,1",
        f"SSID: Lab -2, BSSID: {A}, level: -57, frequency: 2412",
        f"{A} Signal-2 -57",
        f"{A} -57 dBm",
        f"{A},57",
    ],
)
def test_spellings_of_a_line(read, line):
    assert levels(read(line, "1.txt", positive_signals=MAGNITUDE).scans) == [{A: -57}]


@pytest.mark.parametrize("line", [f"{C}", f"{C} -50 -95", f"{C[:-3]} -50", f"{C} {B} -50"])
def test_a_line_that_is_not_one_reading_is_refused(refusal, line):
    assert "1.txt, row 3: expected one MAC address" in refusal(FIRST + line, "1.txt")


def test_a_folder_of_tables_is_refused_with_the_remedy(save):
    with pytest.raises(FingerpostError, match="by name, and not their folder"):
        read_scans(save(f"{A},{B}\n-50,-60\n", "survey/hall.csv").parent)


def test_a_folder_per_rp(save, tmp_path):
    for name in ("RP10/1.txt", "RP2/1.txt", "RP2/2.txt"):
        save(FIRST, f"survey/{name}")
    save(b"\0\0", "survey/.DS_Store")
    save("", "survey/RP2/3.txt")
    rps = save("rp,x,y\n1,9,9\n2,0,0\n10,4,0\n", "survey/rps.csv")
    file = read_scans(tmp_path / "survey", ReadOptions(rps=rps))
    assert [(s.label.rp, s.label.x) for s in file.scans] == [("2", 0), ("2", 0), ("10", 4)]
    assert file.where(2) == "survey/RP10/1.txt, row 1"
    assert file.warnings == ["survey: found no readings in 'survey/RP2/3.txt'"]
    one_rp = read_scans(tmp_path / "survey/RP10", ReadOptions(rps=rps))
    assert [scan.label.rp for scan in one_rp.scans] == ["10"]


@pytest.mark.parametrize("path", ["day1/7/scan.txt", "7/day1/scan.txt", "day1/7.txt"])
def test_the_table_of_rps_says_which_folders_are_rps(save, tmp_path, path):
    save(FIRST, f"survey/{path}")
    file = read_scans(tmp_path / "survey", ReadOptions(rps=save("7,1,2\n", "rps.csv")))
    assert file.scans[0].label == Label("7", None, 1, 2, session="day1")


def test_a_file_per_rp_with_no_table_gives_rooms(save, tmp_path):
    save(FIRST + "\n" + SECOND, "survey/Hall.txt")
    assert [scan.label for scan in read_scans(tmp_path / "survey").scans] == [Label("Hall")] * 2


def test_a_table_in_a_folder_does_not_lose_its_labels_to_the_path(save, tmp_path):
    save(f"room,bssid,rssi\nHall,{A},-50\n", "survey/monday.csv")
    with pytest.raises(FingerpostError, match="row 1: this is the header of a table"):
        read_scans(tmp_path / "survey")


def test_one_file_with_more_on_its_lines_says_where_its_rp_comes_from(read):
    assert "name is taken for the RP" in read(f"Hall,{A},-50\nAttic,{B},-60\n").warnings[0]
    assert read(FIRST).warnings == []
