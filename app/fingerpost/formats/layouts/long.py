"""A row per reading."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice, pairwise
from operator import itemgetter

from fingerpost.errors import FingerpostError
from fingerpost.formats import limits
from fingerpost.formats.cells import folded, is_blank
from fingerpost.formats.draft import Draft
from fingerpost.formats.headings import LONG, READING
from fingerpost.formats.kinds import other_kind
from fingerpost.formats.layouts.columns import describe_columns, field_columns
from fingerpost.formats.layouts.repeats import (
    Line,
    join_until_repeat,
    require_few_rows,
    run_together,
)
from fingerpost.formats.report import location, problem
from fingerpost.formats.table import Table

_Key = tuple[str, ...]

_NO_DIVIDER = "no column tells every scan apart", "if a column does, give --column scan=HEADING"
_NUMBER_REUSED = "a scan's number recurs at another time", "to go by time, give --column scan="


def read_long(table: Table, draft: Draft) -> None:
    fields = field_columns(table, LONG, draft.options.column)
    draft.report.notes.append("layout: a row per reading")
    describe_columns(table, fields, (), draft)
    of_scan = {field: column for field, column in fields.items() if field not in READING}
    dividers = (field for field in ("scan", "time") if _divides_scans(table, fields, field))
    divider = "scan" if dict(draft.options.column).get("scan") else next(dividers, None)
    key_columns = [i for f, i in of_scan.items() if f == divider or f not in ("scan", "time")]
    frequency, age = fields.get("frequency"), fields.get("age_ms")
    # A counter may restart, and then only the time tells two scans with one number apart.
    clock = fields.get("time") if divider == "scan" else None

    latest: dict[_Key, tuple[int, str, set[int | None]]] = {}  # A key's scan, its time and its APs.
    for key, run in groupby(_keyed_lines(table, fields, key_columns, draft), itemgetter(0)):
        for lines in _scans_in(map(itemgetter(1), run), divider, clock, table.file):
            time = _time_of(lines[0], clock)
            bssids = [line.bssid for line in lines] if time or divider != "scan" else []
            scan, began, heard = latest.get(key) or (None, "", set())
            # In a table sorted by AP or by signal, the rows of a scan lie apart.
            if scan is None or not (heard.isdisjoint(bssids) or (time and time == began)):
                given = {field: lines[0].cells[column] for field, column in of_scan.items()}
                scan, began, heard = draft.add_scan(table.file, lines[0].row, given), time, set()
            heard.update(bssids)
            if divider:
                latest[key] = scan, began, heard
            for line in lines:
                if line.bssid is not None and line.signal:
                    megahertz = "" if frequency is None else line.cells[frequency]
                    age_ms = "" if age is None else line.cells[age]
                    at = table.file, line.row
                    draft.add_reading(scan, line.bssid, line.signal, at, megahertz, age_ms)
    if len(latest) != len(draft.records):
        cause, remedy = _NO_DIVIDER if clock is None else _NUMBER_REUSED
        if _sorted_by_ap(table, fields) and len(draft.access_points) > 1:
            raise problem(table.file, f"its rows are sorted by AP, and {cause}; {remedy}")
        draft.report.warnings.append(
            f"{table.file}: {cause}, so a new one starts where an AP repeats; {remedy}"
        )


def _keyed_lines(
    table: Table, fields: dict[str, int], key_columns: list[int], draft: Draft
) -> Iterator[tuple[_Key, Line]]:
    above: list[str] = []
    key: _Key = ()
    for row, cells in table.rows():
        given = [cells[column] for column in key_columns]
        if given != above and (not above or any(map(str.strip, given))):
            # A row typed a little differently still belongs to its scan.
            above, key = given, tuple(map(folded, given))
        elif given != above:  # Merged cells, and people, give these on a scan's first row only.
            for column, cell in zip(key_columns, above, strict=True):
                cells[column] = cell
        yield key, Line(row, *_reading(table, row, cells, fields, draft), cells)


def _scans_in(
    lines: Iterator[Line], divider: str | None, clock: int | None, file: str
) -> Iterable[list[Line]]:
    if divider == "scan":
        return join_until_repeat(_at_one_time(lines, clock, file), file)
    first = list(islice(lines, limits.MAX_COLUMNS + 1))
    # A clock that counts whole seconds can give two scans one time.
    if divider and not run_together([first]):
        require_few_rows(first, file)
        return [first]
    return join_until_repeat(([line] for line in chain(first, lines)), file)


def _at_one_time(lines: Iterator[Line], clock: int | None, file: str) -> Iterator[list[Line]]:
    """Blocks of rows. One that gives no time has that of the row above."""
    block = [next(lines)]
    for line in lines:
        if _time_of(line, clock) not in ("", _time_of(block[0], clock)):
            yield block
            block = []
        block.append(line)
        require_few_rows(block, file)
    yield block


def _time_of(line: Line, clock: int | None) -> str:
    return "" if clock is None else line.cells[clock].strip()


def _reading(
    table: Table, row: int, cells: list[str], fields: dict[str, int], draft: Draft
) -> tuple[int | None, float]:
    """A row with neither AP nor signal stands for a scan that heard nothing."""
    name = cells[fields["bssid"]]
    if kind := _other_kind(cells, fields):
        draft.left_out[kind] += 1
        return -row, 0  # Like no other row's AP, so it never ends its scan as a repeat.
    signal = draft.signal(cells[fields["rssi"]], table.file, row, table.header[fields["rssi"]])
    try:
        return None if not signal and is_blank(name) else draft.access_points.bssid(name), signal
    except FingerpostError as error:
        raise problem(location(table.file, row, table.header[fields["bssid"]]), error) from None


def _other_kind(cells: list[str], fields: dict[str, int]) -> str | None:
    return other_kind(cells[fields["bssid"]], cells[fields["kind"]] if "kind" in fields else "")


def _divides_scans(table: Table, fields: dict[str, int], field: str) -> bool:
    """False for a row number, or a time of each reading: those change along with the AP."""
    if field not in fields:
        return False
    column, ap = fields[field], fields["bssid"]
    rows = [cells for _, cells in table.sample if len(cells) > max(column, ap) and cells[ap]]
    values = {cells[column].strip() for cells in rows} - {""}
    if len(values) * 4 <= len(rows) * 3 or len(rows) < 4:
        return bool(values)
    return _sorted_by_ap(table, fields)


def _sorted_by_ap(table: Table, fields: dict[str, int]) -> bool:
    aps = table.first_values(fields["bssid"])
    if "kind" in fields:  # A beacon is heard many times in a row.
        rows = [cells for _, cells in table.sample if len(cells) > max(fields.values())]
        aps = [cells[fields["bssid"]] for cells in rows if not _other_kind(cells, fields)]
    return sum(a != b for a, b in pairwise(aps)) * 2 < len(aps)
