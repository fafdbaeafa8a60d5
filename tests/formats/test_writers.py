import csv
from io import StringIO

import numpy as np
import pytest

from fingerpost.formats import writers
from fingerpost.formats.options import MAGNITUDE
from fingerpost.formats.reader import read_places
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.site.place import Place
from tests.formats.samples import A, B, levels


def written(write, *arguments):
    out = StringIO()
    write(*arguments, out)
    return out.getvalue()


@pytest.mark.parametrize("name", ["=1+1", "+49", "-1+1", "@SUM(A1)", "'=1", "NA", '=A1,"x"'])
def test_formulas_stay_text_and_come_back(save, name):
    text = written(writers.write_places_csv, [Place(name, "-1", -2.5, 0.0)])
    assert list(csv.reader(StringIO(text)))[1] == [f"'{name}", "-2.5", "0.0", "-1"]
    assert read_places(save(text)) == [Place(name, "-1", -2.5, 0.0)]


def test_fixes():
    rows = [{"rp": "Küche", "x": -1.5, "y": None, "other": 1}]
    assert written(writers.write_csv, ["rp", "x", "y"], rows) == "rp,x,y\nKüche,-1.5,\n"
    assert (
        written(writers.write_jsonl, rows) == '{"rp": "Küche", "x": -1.5, "y": null, "other": 1}\n'
    )


def test_a_wide_table_holds_the_readings_that_a_fix_would_use(read):
    a, b = 0xA42BB0112233, 0x001122334455
    readings = make_readings([(a, -80, 0, 5), (a, -57.3, 0, 0), (b, -60, 0, 60_000)])
    text = written(writers.write_survey_csv, [Scan(readings, "pixel")])
    assert text == f"time,device,session,x,y,floor,rp,direction,{A}\n,pixel,,,,,,,-57.3\n"


def test_the_papers_csv(read):
    batch = np.zeros((2, 256), np.float32)
    batch[0, :2], batch[1, 1] = (-57.4, -100), -9
    batches = [(batch, ["1", "=a,b"]), (batch[:0], []), (batch[:1], ["1"])]
    text = written(writers.write_paper_csv, [0xA42BB0112233, 0x001122334455], 256, batches)
    rows = list(csv.reader(StringIO(text)))
    assert {len(row) for row in rows} == {257}
    assert [row[:3] + row[-1:] for row in rows[:3]] == [
        [A, B, "", "rp"],
        ["57", "100", "0", "1"],
        ["0", "9", "0", "'=a,b"],
    ]
    scans = read(text, positive_signals=MAGNITUDE).scans
    assert levels(scans) == [{A: -57, B: -100}, {B: -9}, {A: -57, B: -100}]
    assert [scan.label.rp for scan in scans] == ["1", "=a,b", "1"]
