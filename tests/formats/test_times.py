from zoneinfo import ZoneInfo

import pytest

from fingerpost.clock import to_iso
from tests.formats.samples import A


def table(*times):
    return f"time;{A}\n" + "".join(f"{time};-50\n" for time in times)


def times(file):
    return [scan.time_ms and to_iso(scan.time_ms) for scan in file.scans]


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-14T15:30:00Z",
        "2027-03-14 15:30",
        "2027-03-14T21:00:00+05:30",
        "2027-03-14 15:30:00 UTC",
        "2027/03/14 15:30:00",
        "14/03/2027 15:30",
        "3/14/27 3:30 PM",
        "14.03.2027 15:30:00",
        "14-Mar-2027 15:30",
        "March 14, 2027 3:30 pm",
        "Sun Mar 14 17:30:00 GMT+02:00 2027",
        "14.3.2027 15.30.00",
        "2027-03-14_15-30-00",
        "202703141530",
        "2027年3月14日 15:30",
        "2027-03-14T16:30+01:00[Europe/Paris]",
        "2027-03-14 16:30:00 +0100 CET",
        "Sun Mar 14 2027 10:30:00 GMT-0500 (Eastern Standard Time)",
        "20270314153000",
        "20270314153000000",
        "1805038200",
        "1805038200,0",
        "1805038200000",
        "1805038200000000",
        "1805038200000000000",
        "46460.6458333333",
    ],
)
def test_spellings(read, text):
    assert times(read(table(text))) == ["2027-03-14T15:30:00Z"]


def test_day_and_month_are_settled_by_the_column_or_by_the_user(read, refusal):
    assert times(read(table("01/02/2027", "13/02/2027")))[0] == "2027-02-01T00:00:00Z"
    assert times(read(table("01/02/2027", "01/13/2027")))[0] == "2027-01-02T00:00:00Z"
    assert refusal(table("01/02/2027")) == (
        "survey.csv, row 2, column 'time': '01/02/2027' could have the day or the month first; "
        "give --date-order dmy or mdy"
    )
    assert times(read(table("01/02/2027"), date_order="mdy")) == ["2027-01-02T00:00:00Z"]
    assert times(read(table("27/01/02"), date_order="ymd")) == ["2027-01-02T00:00:00Z"]


@pytest.mark.parametrize("dates", [["26-03-14"], ["26/03/14", "26/03/15"]])
def test_a_short_year_could_come_first(read, refusal, dates):
    assert "could have the year first or last" in refusal(table(*dates))
    assert times(read(table(*dates), date_order="ymd"))[0] == "2026-03-14T00:00:00Z"


@pytest.mark.parametrize(
    "bad", ["02/13/2027", "soon", "14 March", "2027-03-14 15:30 CST", "17", "1:" + "9" * 30 + ".5"]
)
def test_a_time_that_does_not_fit_its_column_is_refused(refusal, bad):
    assert f"row 4, column 'time': {bad!r} is not a time" in refusal(
        table("13/02/2027", "14/02/2027", bad)
    )


def test_a_time_zone_applies_only_to_times_without_one(read):
    file = read(table("2027-07-01 12:00", "2027-07-01T12:00Z"), time_zone=ZoneInfo("Asia/Seoul"))
    assert times(file) == ["2027-07-01T03:00:00Z", "2027-07-01T12:00:00Z"]


def test_date_and_time_may_be_two_columns(read):
    assert times(read(f"Date,Time,{A}\n14.03.2027,15:30,-50\n")) == ["2027-03-14T15:30:00Z"]


@pytest.mark.parametrize("text", ["12.5", "15:30:00", "1.80504E+12"])
def test_times_without_a_date_are_left_out_with_a_warning(read, text):
    file = read(table(text))
    assert times(file) == [None]
    assert "does not give a date" in file.warnings[0]
