import gzip
import os
import tracemalloc
from pathlib import Path

import pytest

from fingerpost.formats import limits
from fingerpost.formats.reader import read_scans
from tests.formats.samples import A, contents
from tests.formats.test_tables import CLEAN, EXPECTED, HEADER, SHEET, edited, workbook


@pytest.mark.parametrize(
    ("limit", "value", "data"),
    [
        ("MAX_FILE_BYTES", 100, gzip.compress(CLEAN.encode())),
        ("MAX_FILE_BYTES", 6000, workbook(Data=SHEET)),
        ("MAX_CELLS", 20, workbook(Data=SHEET)),
        ("MAX_CELLS", 5, HEADER + ",,Hall\n" * 2),
        ("MAX_COLUMNS", 7, CLEAN),
        ("MAX_ROWS", 2, CLEAN),
        ("MAX_ROW_CHARACTERS", 55, CLEAN),
        ("MAX_SCANS", 1, CLEAN),
        ("MAX_FILE_READINGS", 2, CLEAN),
        ("MAX_JSON_BYTES", 10, '[\n{"readings": []}]'),
        ("MAX_JSON_VALUES", 4, "[{},{},{}]"),
        ("MAX_ROW_CHARACTERS", 100, HEADER + '"\n",' * 50),
        ("MAX_ROW_CHARACTERS", 50, workbook(Data=SHEET)),
        ("MAX_COLUMNS", 5, "scan,bssid,rssi\n" + f"1,{A},-50\n" * 6),
        ("MAX_COLUMNS", 5, "rp,ap,rssi\n" + "".join(f"a,AP{n},-50\n" for n in range(6))),
        ("MAX_SHEET_ROWS", 4, workbook(Data=SHEET)),
        ("MAX_XML_BYTES", 20_000, edited(workbook(Data=SHEET), b"</cellXfs>", b"<xf/>" * 5000)),
        ("MAX_XML_BYTES", 20_000, edited(workbook(Data=SHEET[:1]), b"</row>", b"<c/>" * 200_000)),
    ],
    ids=lambda value: str(value)[:18],
)
def test_limits(refusal, monkeypatch, limit, value, data):
    monkeypatch.setattr(limits, limit, value)
    assert f"over the limit of {value:,}" in refusal(data)


def test_a_scan_has_at_most_2000_readings(refusal):
    text = ",".join(f"AP{n}" for n in range(2001)) + "\n" + ",".join(["-50"] * 2001)
    assert "row 2: over the limit of 2,000 readings" in refusal(text)


@pytest.mark.parametrize("unit", [b"Hall,-50\n", b"\n", b"x"])
def test_a_file_that_inflates_hugely_is_refused_without_being_kept(refusal, monkeypatch, unit):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 20_000_000)
    data = gzip.compress(unit * 1_000_000) * 100
    tracemalloc.start()
    try:
        assert "over the limit" in refusal(data)
        assert tracemalloc.get_traced_memory()[1] < 3_000_000
    finally:
        tracemalloc.stop()


def test_a_pipe_is_read_although_it_cannot_be_measured_first():
    reading, writing = os.pipe()
    os.write(writing, gzip.compress(CLEAN.encode()))
    os.close(writing)
    with os.fdopen(reading):
        assert contents(read_scans(Path(f"/dev/fd/{reading}")).scans) == EXPECTED
