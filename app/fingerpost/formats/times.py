"""When each scan of a file was taken."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo

from dateutil import parser

from fingerpost.clock import to_ms
from fingerpost.errors import FingerpostError
from fingerpost.formats.cells import as_number, is_blank
from fingerpost.formats.options import ReadOptions
from fingerpost.formats.records import Records
from fingerpost.formats.report import Report, problem, quoted

_SHORT_DATE = re.compile(
    r"(?<![\d:./-])(?<!-\d\d[ _T])(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])"
)
_COMPACT = re.compile(r"(20\d\d[01]\d[0-3]\d)(?:([0-2]\d[0-5]\d)(?:(\d\d)(\d{3})?)?)?")
_ODD_CLOCK = re.compile(r"(?<=\d)[ _T](\d\d)([.-])(\d\d)\2(\d\d)$")  # Finnish, or from a file name.
# JavaScript, Java and Go add the zone's name to its offset.
_ZONE_AFTER_OFFSET = re.compile(r"(\dZ|:\d\d[^-+]*[+-]\d\d:?\d\d) ?(?:\[.*\]|\(.*\)|[A-Z]{3,5})$")
_EAST_ASIAN_DATE = re.compile(r"^(\d{4})[年년] ?(\d\d?)[月월] ?(\d\d?)[日일]")
_CLOCK_ONLY = re.compile(r"\d\d?:\d\d(:\d\d)?([.,]\d+)?( ?[ap]m)?", re.IGNORECASE)
_ROUNDED_BY_SPREADSHEET = re.compile(r"\d[.,]\d{1,5}E\+\d\d")
_UNIX_SECONDS = range(1_000_000_000, 4_000_000_000)  # 2001 to 2096.
_SPREADSHEET_DAYS = range(36_526, 73_051)  # 2000 to 2099.
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001
_NO_DATE = datetime(1, 1, 1)  # noqa: DTZ001


def read_times(records: Records, options: ReadOptions, report: Report) -> list[int | None]:
    if ("time", "") in options.column and not dict(options.column).get("date"):
        return [None] * len(records)  # A separate date is part of the time.
    field = "time" if "time" in records.headings or "date" not in records.headings else "date"
    texts = list(map(_joined, records.texts("date"), records.texts("time")))
    given = {text for text in texts if text}
    if sum(map(_has_no_date, given)) * 2 > len(given):
        first = next(index for index, text in enumerate(texts) if text and _has_no_date(text))
        cause = f"{quoted(texts[first])} does not give a date, so the times were left out"
        report.warnings.append(f"{records.where(first, field)}: {cause}")
        return [None] * len(texts)

    order = options.date_order or _date_order(given)
    if order is None:
        first = next(index for index, text in enumerate(texts) if _SHORT_DATE.search(text))
        doubt = "the day or the month first; give --date-order dmy or mdy"
        if _year_could_lead(_short_dates(given)):
            doubt = "the year first or last; give --date-order ymd, dmy or mdy"
        raise problem(records.where(first, field), f"{quoted(texts[first])} could have {doubt}")
    notes = {f"date order: {order}": None} if any(map(_SHORT_DATE.search, given)) else {}

    def parse(text: str) -> int | None:
        if not text:
            return None
        moment = _moment(text, order)
        if moment.tzinfo is None:
            notes[f"times with no zone: {options.time_zone or 'UTC'}"] = None
            moment = moment.replace(tzinfo=options.time_zone)
        return to_ms(moment)

    times = records.parsed(field, parse, texts)
    report.notes.extend(notes)
    return times


def _joined(date: str, time: str) -> str:
    date, time = ("" if is_blank(text) or text == "0" else text for text in (date, time))
    if date and time and _CLOCK_ONLY.fullmatch(time):
        return f"{date.removesuffix(' 00:00:00')} {time}"  # A workbook's dates carry midnight.
    return date if date and (not time or _has_no_date(time)) else time


def _has_no_date(text: str) -> bool:
    """A time of day, a counter, or a Unix time that a spreadsheet has cut to a few digits."""
    if _CLOCK_ONLY.fullmatch(text) or _ROUNDED_BY_SPREADSHEET.fullmatch(text):
        return True
    number = as_number(text)
    return number is not None and not _COMPACT.fullmatch(text) and _from_number(number) is None


def _date_order(texts: Collection[str]) -> str | None:
    """None when the dates could be read either way."""
    dates = _short_dates(texts)
    if _year_could_lead(dates):
        return None
    if any(int(date[1]) > 12 for date in dates):
        return "dmy"
    if any(int(date[3]) > 12 for date in dates):
        return "mdy"
    # Nobody who writes dates with dots puts the month first.
    return "dmy" if all(d[2] == "." or int(d[1]) == int(d[3]) for d in dates) else None


def _short_dates(texts: Collection[str]) -> list[re.Match[str]]:
    return [date for text in texts if (date := _SHORT_DATE.search(text))]


def _year_could_lead(dates: list[re.Match[str]]) -> bool:
    """As in 26-03-14, or where the last number changes more often than the first."""
    if not dates or any(len(date[1]) != 2 or len(date[4]) != 2 for date in dates):
        return False
    return dates[0][2] == "-" or len({d[4] for d in dates}) > len({d[1] for d in dates}) == 1


def _moment(text: str, order: str) -> datetime:
    with suppress(ValueError):
        if compact := _COMPACT.fullmatch(text):
            return datetime.fromisoformat("{}T{:0>4}{:0>2}.{}".format(*compact.groups("0")))
    with suppress(ValueError, ArithmeticError):
        number = as_number(text)
        moment = _from_words(text, order) if number is None else _from_number(number)
        if moment and 1970 <= moment.year < 9999:
            return moment
    raise FingerpostError(f"{quoted(text)} is not a time such as 2027-01-02T09:30:00Z")


def _from_number(number: float) -> datetime | None:
    for per_second in (1, 1e3, 1e6, 1e9):
        if int(number / per_second) in _UNIX_SECONDS:
            return datetime.fromtimestamp(number / per_second, UTC)
    if int(number) in _SPREADSHEET_DAYS:
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400, 3))
    return None


def _from_words(text: str, order: str) -> datetime:
    text = _ZONE_AFTER_OFFSET.sub(r"\1", text[:100])
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    text = _EAST_ASIAN_DATE.sub(r"\1-\2-\3 ", text)
    text = _ODD_CLOCK.sub(r" \1:\3:\4", text)
    short = _SHORT_DATE.search(text)
    # dateutil would read GMT+2 as POSIX does, two hours behind.
    text = re.sub(r"(?:GMT|UTC)(?=[+-])", "", text)
    moment = parser.parse(
        text,
        default=_NO_DATE,
        dayfirst=bool(short) and order == "dmy",
        yearfirst=bool(short) and order == "ymd",
        tzinfos=_zone,
    )
    # It also swaps day and month silently where the order given cannot be right.
    if short and moment.month != int(short[1] if order == "mdy" else short[3]):
        raise ValueError(text)
    return moment


def _zone(name: str | None, offset_s: int | None) -> tzinfo | None:
    if offset_s is None and name:
        raise ValueError(name)  # CST alone is three different zones.
    return None if offset_s is None else timezone(timedelta(seconds=offset_s))
