"""A row per reading."""

from functools import lru_cache
from itertools import pairwise
from unicodedata import normalize

from fingerpost.errors import FingerpostError
from fingerpost.formats.cells import is_blank
from fingerpost.formats.draft import Draft
from fingerpost.formats.headings import LONG, READING
from fingerpost.formats.layouts.columns import describe_columns, field_columns
from fingerpost.formats.report import location, problem
from fingerpost.formats.table import Table


def read_long(table: Table, draft: Draft) -> None:
    fields = field_columns(table, LONG, draft.options.column)
    draft.report.notes.append("layout: a row per reading")
    describe_columns(table, fields, (), draft)
    of_scan = {field: column for field, column in fields.items() if field not in READING}
    dividers = (field for field in ("scan", "time") if _divides_scans(table, fields, field))
    divider = "scan" if dict(draft.options.column).get("scan") else next(dividers, None)
    if divider is None:
        draft.report.warnings.append(
            f"{table.file}: no column tells scans apart, so a new one starts where an AP repeats; "
            "if a column does, give --column scan=HEADING"
        )
    key_columns = [i for f, i in of_scan.items() if f == divider or f not in ("scan", "time")]

    scan_of: dict[tuple[str, ...], int] = {}
    key: tuple[str, ...] = ()
    scan, heard = None, set[int | None]()
    for row, cells in table.rows():
        bssid, signal = _reading(table, row, cells, fields, draft)
        # Merged cells, and people, give a scan's fields on its first row only.
        if any(given := tuple([_folded(cells[i]) for i in key_columns])) and given != key:
            key, scan, heard = given, scan_of.get(given) if divider else None, set()
            first = cells
        if scan is None or (bssid in heard and divider != "scan"):
            source = cells if any(given) or not key else first
            scan = draft.add_scan(table.file, row, {f: source[i] for f, i in of_scan.items()})
            scan_of[key], heard = scan, set()
        heard.add(bssid)
        if bssid is not None and signal:
            details = (cells[fields[f]] if f in fields else "" for f in ("frequency", "age_ms"))
            draft.add_reading(scan, bssid, signal, (table.file, row), *details)


@lru_cache(maxsize=1 << 10)
def _folded(cell: str) -> str:
    """A row typed a little differently still belongs to its scan."""
    return normalize("NFKC", cell).casefold().strip()


def _reading(
    table: Table, row: int, cells: list[str], fields: dict[str, int], draft: Draft
) -> tuple[int | None, float]:
    """A row with neither AP nor signal stands for a scan that heard nothing."""
    name = cells[fields["bssid"]]
    signal = draft.signal(cells[fields["rssi"]], table.file, row, table.header[fields["rssi"]])
    try:
        return None if not signal and is_blank(name) else draft.access_points.bssid(name), signal
    except FingerpostError as error:
        raise problem(location(table.file, row, table.header[fields["bssid"]]), error) from None


def _divides_scans(table: Table, fields: dict[str, int], field: str) -> bool:
    """False for a row number, or a time of each reading: those change along with the AP."""
    if field not in fields:
        return False
    column, ap = fields[field], fields["bssid"]
    rows = [cells for _, cells in table.sample if len(cells) > max(column, ap) and cells[ap]]
    values = {cells[column].strip() for cells in rows} - {""}
    if len(values) * 4 <= len(rows) * 3 or len(rows) < 4:
        return bool(values)
    return sum(a[ap] != b[ap] for a, b in pairwise(rows)) * 2 < len(rows)
