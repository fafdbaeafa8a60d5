import gzip
import math
from datetime import datetime
from io import BytesIO
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.worksheet.formula import ArrayFormula

from fingerpost.formats.options import MAGNITUDE, PERCENT, SignalScale
from fingerpost.site.place import Label
from tests.formats.samples import A, B, C, contents, levels

HEADER = f"time,device,rp,x,y,floor,{A},{B}\n"
ROWS = "2027-01-02T09:30:00Z,pixel,Küche,1.5,-2.25,-1,-50,\n,,Hall,62.743,4,2,-61.5,-70\n"
CLEAN = HEADER + ROWS
EXPECTED = [
    ("pixel", 1_798_882_200_000, Label("Küche", "-1", 1.5, -2.25), {A: -50}),
    (None, None, Label("Hall", "2", 62.743, 4), {A: -61.5, B: -70}),
]
FORMS = {
    "clean": CLEAN,
    "gzip under any name": gzip.compress(CLEAN.encode()),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Excel's Unicode text": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "Windows code page": CLEAN.encode("cp1252"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "quoted decimal commas": CLEAN.replace("1.5,-2.25", '"1,5","-2,25"').replace(
        "62.743", '"62,743"'
    ),
    "bars": CLEAN.replace(",", "|"),
    "spaces after commas": CLEAN.replace(",", ", "),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "titles": "Survey of the east wing, 2027\nFloor,-1\n\n" + CLEAN,
    "comments": "# by hand\n" + HEADER + "# morning, dry\n" + ROWS,
    "code fence": f"```csv\n{CLEAN}```\n",
    "empty rows": HEADER + "\n,,,,,,,\n" + ROWS + "  \n,,,,,,,\n",
    "units row": HEADER + "UTC,-,-,m,m,-,dBm,dBm\n" + ROWS,
    "dashes for units": HEADER + "-,-,-,-,-,-,-,-\n" + ROWS,
    "summary row": CLEAN + "Total,,,64.243,1.75,,-111.5,-70\n",
    "files joined": CLEAN.replace("\n,,Hall", f"\n{HEADER},,Hall"),
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "other headings": f"Timestamp,Phone ID,Room Name,X (m),Y [m],Level,{A.upper()},"
    f"eduroam ({B.replace(':', '-')})\n{ROWS}",
    "centimetres": CLEAN.replace("x,y", "x_cm,y (cm)")
    .replace("1.5,-2.25", "150,-225")
    .replace("62.743,4", "6274.3,400"),
    "pandas": ","
    + HEADER
    + "0,"
    + ROWS.replace("\n,,Hall", "\n1,NaN,NaN,Hall")
    .replace(",-1,", ",-1.0,")
    .replace(",2,", ",2.0,"),
    "files joined by cat": (HEADER + ROWS.replace("\n,,Hall", f"\n\ufeff{HEADER},,Hall")),
    "files joined by copy": CLEAN + "\x1a",
    "many empty rows first": HEADER + "\n,,,,,,,\n" * 300 + ROWS,
    "units in words": CLEAN.replace("x,y", "x_meters,Y [metres]"),
    "a floor with a decimal comma": CLEAN.replace(",", ";").replace(";2;", ";2,0;"),
    "names kept as text for Excel": CLEAN.replace("Hall", '="Hall"'),
    "typography": CLEAN.replace("-50", "−50 dBm").replace("ü", "u\u0308"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_scans(read, form):
    assert contents(read(FORMS[form]).scans) == EXPECTED


def test_a_clean_file_has_notes_but_no_warnings(read):
    file = read("Title\n" + HEADER.replace("\n", ",remark\n") + ROWS.replace("\n", ",ok\n"))
    assert file.warnings == []
    assert {"separator: comma", "header: row 2", "ignored columns: 'remark'"} <= set(file.notes)
    assert file.where(1) == "survey.csv, row 4"


def test_a_legacy_encoding_is_named_and_can_be_chosen(read):
    data = f"rp,{A}\nКухня,-50\n".encode("cp1251")  # noqa: RUF001
    assert "--encoding" in read(data).warnings[0]
    chosen = read(data, encoding="cp1251")
    assert (chosen.scans[0].label.rp, chosen.warnings) == ("Кухня", [])


def test_columns_of_numbers_may_be_lined_up_with_spaces(read):
    scans = read(f"  x    y  {A} {B}\n1.5  2.0  -50  100\n").scans
    assert contents(scans) == [(None, None, Label(x=1.5, y=2), {A: -50})]


def test_a_header_that_numpy_wrote_as_a_comment(read):
    scans = read(f"# x y {A} {B}\n1.5e+00 2.0e+00 -5.0e+01 1.0e+02\n").scans
    assert contents(scans) == [(None, None, Label(x=1.5, y=2), {A: -50})]
    assert read(f"#,rp,{A}\n1,Hall,-50\n").scans[0].label == Label("Hall")


def test_coordinates_under_unknown_headings_need_a_choice_and_are_not_aps(read, refusal):
    text = "rp,gt_x,gt_y,Cellar\nHall,-40,-30,-60\n"
    assert "if 'gt_x' and 'gt_y' are positions" in refusal(text)
    file = read(text, column=(("x", ""),))
    assert file.scans[0].readings["rssi"].tolist() == [-60]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    data = BytesIO()
    book.save(data)
    return data.getvalue()


def edited(data, old, new):
    source, out = ZipFile(BytesIO(data)), BytesIO()
    assert any(old in source.read(name) for name in source.namelist())
    with ZipFile(out, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(old, new))
    return out.getvalue()


SHEET = [
    ["Survey"],
    [],
    HEADER.strip().split(","),
    [datetime(2027, 1, 2, 9, 30), "pixel", "Küche", 1.5, -2.25, -1, -50],  # noqa: DTZ001
    [None, None, "Hall", 62.743, 4, 2, -61.5, -70],
]


def test_a_workbook_is_read_from_the_sheet_with_scans(read):
    file = read(workbook(Notes=[["Read me"]], Data=SHEET), "s.xlsx")
    assert contents(file.scans) == EXPECTED
    assert file.where(0) == "s.xlsx, sheet 'Data', row 4"


def test_a_formula_that_was_never_calculated_is_not_an_empty_cell(refusal):
    data = workbook(Data=[["rp", "x", "y", A], ["Hall", "=2*0.6", "=3*0.6", -50]])
    assert "row 2, column 'x': the formula '=2*0.6' has no value yet" in refusal(data)


@pytest.mark.parametrize(
    "rows",
    [
        [["rp", A], ['=B9&"x"', -50]],
        [["device", A], [ArrayFormula("A2", "=B9"), -50]],
        [["rp", "bssid", "rssi"], ["Hall", "=B9", -50]],
    ],
)
def test_a_formula_that_was_never_calculated_is_not_a_name(refusal, rows):
    assert "has no value yet; open and save" in refusal(workbook(Data=rows))


def test_text_like_a_formula_and_formulas_in_unused_columns_do_no_harm(read):
    rows = [["rp", A, "note"], *([name, -50, "=B2"] for name in ("'=1", "TEXT", '="007"'))]
    scans = read(edited(workbook(Data=rows), b"TEXT", b"=2")).scans
    assert [scan.label.rp for scan in scans] == ["=1", "=2", "007"]


def test_a_calculated_formula_gives_its_value(read):
    data = workbook(Data=[["x", "y", A], [1.2, 3, -50]])
    data = edited(data, b"<v>1.2</v>", b"<f>2*0.6</f><v>1.2</v>")
    assert read(edited(data, b'fullCalcOnLoad="1"', b"")).scans[0].label == Label(x=1.2, y=3)


def test_two_sheets_of_scans_need_a_choice(read, refusal):
    data = workbook(Monday=SHEET, Tuesday=SHEET[:4])
    assert "--sheet" in refusal(data, "s.xlsx")
    assert len(read(data, "s.xlsx", sheet="Tuesday").scans) == 1
    assert "'Monday', 'Tuesday'" in refusal(data, "s.xlsx", sheet="Friday")


def test_one_workbook_can_hold_both_scans_and_rps(read, save):
    data = workbook(Scans=[["rp", A], [7, -50]], RPs=[["rp", "x", "y"], [7, 1, 2]])
    assert read(data, "s.xlsx", rps=save(data, "s.xlsx")).scans[0].label == Label("7", None, 1, 2)


@pytest.mark.parametrize(
    "filler",
    ["", "0", "0.0", "100", "NaN", "NA", "null", "-", "-100", "-110", "-105", "-200", "-1"],
)
def test_fillers_are_not_readings(read, filler):
    assert levels(read(f"{A},{B}\n-50,{filler}\n{filler},-90\n").scans) == [{A: -50}, {B: -90}]


@pytest.mark.parametrize(
    "text", [f"{A},{B},{C}\n-50,-1,\n", f"scan,mac,rssi\n1,{A},-50\n1,{B},-1\n"]
)
def test_a_single_minus_1_is_a_filler_even_beside_another(read, text):
    assert levels(read(text).scans) == [{A: -50}]


def test_minus_100_is_a_reading_where_the_file_has_another_filler(read):
    assert levels(read(f"{A},{B}\n-100,\n,-50\n").scans) == [{A: -100}, {B: -50}]


def test_minus_100_is_a_reading_among_others_as_weak(read):
    assert levels(read(f"{A},{B}\n-100,-99\n-98,-97\n").scans)[0] == {A: -100, B: -99}


def test_a_filler_need_not_be_the_weakest_value(read):
    scans = read(f"{A},{B}\n-104,-100\n-100,-50\n-60,-100\n").scans
    assert levels(scans) == [{A: -104}, {B: -50}, {A: -60}]


def test_an_unusual_filler_is_pointed_out(read):
    assert "--not-heard -95" in read(f"{A},{B}\n" + "-50,-95\n-51,-95\n" * 6).warnings[0]


def test_one_empty_cell_does_not_hide_a_filler(read):
    scans = read(f"{A},{B}\n-50,\n" + "-50,-110\n" * 20).scans
    assert levels(scans) == [{A: -50}] * 21


def test_a_doubtful_filler_is_kept_with_a_warning_until_settled(read):
    text = f"{A},{B}\n" + "-50,\n" * 50 + "-50,-100\n" * 10
    assert "--not-heard -100" in read(text).warnings[0]
    assert levels(read(text, not_heard=-100).scans)[-1] == {A: -50}
    assert levels(read(f"{A},{B}\n-50,-100\n", not_heard=math.nan).scans) == [{A: -50, B: -100}]


@pytest.mark.parametrize(
    ("scale", "dbm"), [(MAGNITUDE, -60), (PERCENT, -70), (SignalScale(1, -100), -40)]
)
def test_positive_signals_need_their_meaning(read, refusal, scale, dbm):
    text = f"rp,{A},{B}\n1,60,0\n"
    assert refusal(text).startswith(f"survey.csv, row 2, column '{A}': the signals are positive")
    assert "--positive-signals" in refusal(text)
    assert levels(read(text, positive_signals=scale).scans) == [{A: dbm}]


def test_100_is_a_level_in_positive_files_that_have_another_filler(read):
    text = f"{A},{B},{C}\n100,0,50\n"
    assert levels(read(text, positive_signals=MAGNITUDE).scans) == [{A: -100, C: -50}]
    assert levels(read(text, positive_signals=PERCENT).scans) == [{A: -50, C: -75}]
    assert levels(read(f"{A},{B}\n100,50\n", positive_signals=MAGNITUDE).scans) == [{B: -50}]


def test_a_row_that_heard_nothing_and_a_repeated_row_are_scans(read):
    assert levels(read(f"{A},{B}\n-50,\n,\n\n-50,\n").scans) == [{A: -50}, {}, {A: -50}]
    assert levels(read(f"device,{A},{B}\nd,,\n,,\nd,-50,\n").scans) == [{}, {A: -50}]


UJI = (
    "WAP001,WAP002,LONGITUDE,LATITUDE,FLOOR,BUILDINGID,SPACEID,RELATIVEPOSITION,USERID,PHONEID,"
    "TIMESTAMP\n100,-97,-7541.25,4864920.5,2,1,106,2,2,23,1371713733\n"
)


def test_ujiindoorloc_layout(read):
    file = read(UJI)
    label = Label(None, "b1-f2", -7541.25, 4864920.5)
    # Stored surveys hold this made-up MAC, so it may never change.
    assert contents(file.scans) == [("23", 1_371_713_733_000, label, {"02:23:12:ab:37:32": -97})]
    assert "phones cannot" in file.warnings[0]
    assert levels(read("wap_2,wap_1\n-97,\n").scans) == levels(file.scans)


@pytest.mark.parametrize("macs", [f"name,mac\nWAP001,{A}\nWAP002,{B}\n", f"{A}\n{B}\n"])
def test_real_macs_replace_made_up_ones(read, save, macs):
    file = read(UJI, macs=save(macs, "macs.csv"))
    assert (levels(file.scans), file.warnings) == ([{B: -97}], [])


def test_aps_under_any_name_are_known_by_their_values(read):
    file = read("room,Upstairs,Cellar,temperature\nHall,-50,,21\nAttic,-40,-88,25\n")
    assert [sorted(scan.values()) for scan in levels(file.scans)] == [[-50], [-88, -40]]


@pytest.mark.parametrize(
    "header", ["x,y,Room X,Lobby", "x,y,Room X,Room Y", "rp,floor,Room X,Lobby"]
)
def test_an_ap_may_have_x_or_y_in_its_name(read, header):
    assert read(f"{header}\n1,2,-50,-60\n").scans[0].readings["rssi"].tolist() == [-50, -60]


def test_a_named_column_beside_macs_is_not_dropped_silently(read):
    assert "'Cellar' were ignored" in read(f"{A},Cellar\n-50,-60\n").warnings[0]


@pytest.mark.parametrize(
    "header", ["", ",".join(map(str, range(257))) + "\n", f"{A},{B}" + ",0" * 254 + ",\n"]
)
def test_the_papers_257_columns(read, header):
    text = header + "57,0" + ",0" * 254 + ",12\n0,93" + ",0" * 254 + ",74\n"
    scans = read(text, positive_signals=MAGNITUDE).scans
    assert [(s.label.rp, s.readings["rssi"].tolist()) for s in scans] == [
        ("12", [-57]),
        ("74", [-93]),
    ]


def test_columns_can_be_named_or_left_out(read):
    text = f"Raum,time,{A}\nFlur,soon,-50\n"
    scans = read(text, column=(("rp", "raum"), ("time", ""))).scans
    assert contents(scans) == [(None, None, Label("Flur"), {A: -50})]


def test_leaving_out_the_time_leaves_out_a_separate_date(read):
    text = f"date,time,{A}\n2028-03-14,10:00:00,-50\n"
    assert read(text, column=(("time", ""),)).scans[0].time_ms is None


TWO_SCANS = [{A: -50, B: -60}, {A: -51, C: -70}]
LONG_FORMS = {
    "by scan": f"scan,mac,rssi\n1,{A},-50\n1,{B},-60\n2,{A},-51\n2,{C},-70\n",
    "sorted by AP": f"scan,mac,rssi\n1,{A},-50\n2,{A},-51\n1,{B},-60\n2,{C},-70\n",
    "merged cells": f"scan,mac,rssi\n1,{A},-50\n,{B},-60\n2,{A},-51\n,{C},-70\n",
    "one time for both": "time,BSSID,Level\n"
    + "".join(f"1371713733,{m},{v}\n" for scan in TWO_SCANS for m, v in scan.items()),
    "a time per reading": f"t,mac,rssi\n1.1,{A},-50\n1.2,{B},-60\n1.3,{A},-51\n1.4,{C},-70\n",
    "row numbers": f"id,rp,mac,rssi\n1,a,{A},-50\n2,a,{B},-60\n3,a,{A},-51\n4,a,{C},-70\n",
    "retyped": f"scan,rp,mac,rssi\n1,a,{A},-50\n1,A ,{B},-60\n2,a,{A},-51\n2,a,{C},-70\n",
    "a number and a time per reading": f"scan,t,mac,rssi\n1,1,{A},-50\n1,2,{B},-60\n"
    f"2,3,{A},-51\n2,4,{C},-70\n",
    "one number at two times": f"scan,t,mac,rssi\n1,1,{A},-50\n1,,{B},-60\n"
    f"1,2,{C},-70\n1,,{A},-51\n",
    "numbers restart at each RP": f"rp,scan,mac,rssi\na,1,{A},-50\na,1,{B},-60\n"
    f"b,1,{A},-51\nb,1,{C},-70\n",
}


@pytest.mark.parametrize("form", LONG_FORMS)
def test_long_tables(read, form):
    assert levels(read(LONG_FORMS[form]).scans) == TWO_SCANS


def test_a_counter_that_restarts_gives_new_scans(read, refusal):
    days = {14: {A: -50, B: -60}, 15: {C: -70, A: -51}}
    rows = [
        f"{scan},2026-03-{day}T10:00:0{scan}Z,kitchen,{mac},{dbm}\n"
        for day, heard in days.items()
        for scan in (1, 2)
        for mac, dbm in heard.items()
    ]
    header = "scan,time,rp,bssid,rssi\n"
    assert levels(read(header + "".join(rows)).scans) == [days[14]] * 2 + [days[15]] * 2
    by_ap = header + "".join(sorted(rows, key=lambda row: row.split(",")[3]))
    assert "to go by time, give --column scan=" in refusal(by_ap)
    assert len(read(by_ap, column=(("scan", ""),)).scans) == 4


def test_at_one_time_an_odd_repeat_is_a_duplicate_but_a_second_round_is_a_scan(read):
    def sizes(*rows):
        text = "time,ap,rssi\n" + "".join(f"170000000{t},AP{ap},-50\n" for t, ap in rows)
        return [len(scan.readings) for scan in read(text).scans]

    first = [(0, ap) for ap in range(6)]
    assert sizes(*first[:3], (0, 0), *first[3:]) == [7]
    assert sizes(*first, *first) == [6, 6]
    assert sizes(*first, (1, 0), *first) == [6, 1, 6]


def test_a_long_table_keeps_frequency_age_and_empty_scans(read):
    scans = read(f"scan,bssid,rssi,freq,age_ms\n1,{A},-50,5.18,900\n2,,,,\n").scans
    assert [scan.readings.tolist() for scan in scans] == [[(0xA42BB0112233, -50, 5180, 900)], []]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "survey.csv: found no scans"),
        (HEADER, "survey.csv: found no scans"),
        (CLEAN.replace("-70", "weak"), f"row 3, column '{B}': 'weak' is not a number"),
        (CLEAN.replace("-70", "1e99"), f"row 3, column '{B}': '1e99' is not a number"),
        (CLEAN.replace("-70", "70"), "give --not-heard 70"),
        (CLEAN.replace("1.5,", ",", 1), "row 2, column 'x': x and y must be given together"),
        (CLEAN.replace("62.743", "62,743"), "row 3: 9 cells under 8 headings"),
        (CLEAN.replace("Hall", '"Hall'), "row 3: a quote is unclosed"),
        (CLEAN.replace("Hall", "H" * 200), "row 3, column 'rp': the rp must be 1 to 128"),
        (CLEAN.replace("device", "X"), "row 1: 2 columns are headed 'X'"),
        (CLEAN.replace(B, B[:-1] + "g"), "row 1: '00:11:22:33:44:5g' is not a MAC address"),
        (f"scan,mac,rssi\n1,{A},-50\n1,1.1E+11,-60\n", "row 3, column 'mac': '1.1E+11' is not"),
        (f"{A},{B}\n-5012,-6044\n-5100,\n", "signals such as -5012 are not dBm"),
        (f"{A},{B}\n-0.5,-2.2\n", "signals such as -0.5 are not dBm"),
        (f"{A}_mean,{A}_min\n-50,-70\n", "give one AP two signals"),
        (f"x y {A} {B}\n1 2     -50\n", "row 2: a cell is missing"),
        (CLEAN.replace("Hall", "#REF!"), "row 3, column 'rp': #REF! is a spreadsheet's error"),
        ("rp,mac,rssi\n" + f"a,{A},-50\n" * 3 + f"a,{B},-60\n" * 3, "rows are sorted by AP"),
        (f"Raum;Adresse;Pegel\nFlur;{A};-50\nBad;{B};-60\n", "name the columns with --column"),
        (f"bssid,RP1,RP2\n{A},-50,-51\n{B},-60,-61\n", "found neither a column per AP"),
        ("-50,-60\n-51,-61\n", "no header row"),
        ("name,colour\nAda,red\n", "found neither a column per AP nor bssid and rssi"),
        (gzip.compress(CLEAN.encode())[:-9], "damaged or cut short"),
        (b"PK\x03\x04 and no more", "damaged workbook"),
        (b"\xd0\xcf\x11\xe0\0\0\0\0", "not text or xlsx"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_refusals_say_where_and_why(refusal, text, message):
    assert message in refusal(text)
