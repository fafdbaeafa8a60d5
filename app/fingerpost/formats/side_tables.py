"""The small tables that go with scans or a model: RPs, true positions, and MACs."""

from collections.abc import Callable
from pathlib import Path

from fingerpost.formats import limits
from fingerpost.formats.access_points import looks_like_mac
from fingerpost.formats.cells import as_number
from fingerpost.formats.headings import (
    LONG,
    PLACE,
    POSITION,
    mac_in,
    names_a_field,
    names_an_ap,
    plain,
)
from fingerpost.formats.labels import PlaceTable, labels_of
from fingerpost.formats.layouts.columns import field_columns
from fingerpost.formats.options import DEFAULT_OPTIONS, ReadOptions
from fingerpost.formats.records import Records
from fingerpost.formats.report import Report, listed, location, problem, quoted
from fingerpost.formats.source import decode, read_bytes
from fingerpost.formats.table import Table, text_table
from fingerpost.formats.workbook import ZIP_MAGIC, workbook_table
from fingerpost.radio.bssid import format_bssid
from fingerpost.site.place import Label, Place


def read_places(path: Path, options: ReadOptions = DEFAULT_OPTIONS) -> list[Place]:
    """A row per RP, in file order: its name, and any of x, y, floor and building."""
    table = _open(path, options, _lists_places)
    if not table.header or any(as_number(heading) is not None for heading in table.header):
        table.assume_header(["rp", "x", "y", "floor"])
    elif len(table.header) == 1 and not names_a_field(table.header[0]):
        table.assume_header(["rp"])
    fields = field_columns(table, PLACE)
    if "rp" not in fields or (len(fields) == 1 and any(table.header[1:])):
        raise problem(table.file, "expected the columns rp, x and y, and perhaps floor")
    records = _records(table, fields)
    places: dict[str, Place] = {}
    for index, label in enumerate(labels_of(records, options, Report())):
        if label is None or label.rp is None:
            raise problem(records.where(index, "rp"), "this RP has no name")
        if label.rp in places:
            raise problem(records.where(index, "rp"), f"RP {quoted(label.rp)} is listed twice")
        places[label.rp] = Place(label.rp, label.floor, label.x, label.y)
    if not places:
        raise problem(table.file, "found no RPs")
    return list(places.values())


def place_table(options: ReadOptions) -> PlaceTable | None:
    return PlaceTable(read_places(options.rps, options)) if options.rps else None


def read_labels(path: Path, options: ReadOptions = DEFAULT_OPTIONS) -> list[Label]:
    """Where each scan of another file was taken: a row per scan, with rp, or x, y and floor."""
    table = _open(path, options, _lists_places)
    # `--column` may be meant for the file of scans, so here a heading need not exist.
    chosen = tuple((f, h) for f, h in options.column if plain(h) in map(plain, table.header))
    fields = field_columns(table, POSITION, chosen)
    if not fields.keys() & {"rp", "x"}:
        raise problem(table.file, "expected a header with rp, or with x, y and perhaps floor")
    records = _records(table, fields)
    labels = labels_of(records, options, Report(), place_table(options))
    if None in labels:
        raise problem(records.where(labels.index(None)), "expected an rp, or x and y")
    return list(filter(None, labels))


def read_bssids(path: Path) -> list[int]:
    """The MACs in a file, in order: one to a line, in one row, or in a column of a table."""
    bssids: dict[int, None] = {}
    for where, macs, _ in _rows_with_macs(path, DEFAULT_OPTIONS):
        for bssid in macs:
            if bssid in bssids:
                raise problem(where, f"{format_bssid(bssid)} is listed twice")
            bssids[bssid] = None
    return list(bssids)


def read_ap_names(path: Path, options: ReadOptions) -> dict[str, int]:
    """Rows of a name and its MAC. In a bare list of MACs, the nth is column n, or WAPn."""
    bssids: dict[str, int] = {}
    rows = _rows_with_macs(path, options)
    if not any(names for _, _, names in rows):
        in_order = enumerate((bssid for _, macs, _ in rows for bssid in macs), 1)
        return {f"{prefix}{n}": bssid for n, bssid in in_order for prefix in ("", "ap", "wap")}
    for where, macs, names in rows:
        if len(macs) != 1 or not names:
            raise problem(where, "expected an AP's name and its MAC address")
        if bssids.setdefault(plain(names[0]), macs[0]) != macs[0]:
            raise problem(where, f"{quoted(names[0])} is given two MAC addresses")
    return bssids


def _rows_with_macs(path: Path, options: ReadOptions) -> list[tuple[str, list[int], list[str]]]:
    """Where each row with a MAC is, its MACs, and its other cells."""
    table = _open(path, options, _lists_macs)
    found: list[tuple[str, list[int], list[str]]] = []
    for row, cells in table.all_rows():
        macs = [mac for cell in cells if (mac := mac_in(cell)) is not None]
        names = [cell.strip() for cell in cells if cell.strip() and mac_in(cell) is None]
        where = location(table.file, row)
        # A skipped row would shift every later column of a model.
        if any(map(looks_like_mac, names)) or (found and names and not macs):
            raise problem(where, f"expected a MAC address, not {listed(names)}")
        if macs:
            found.append((where, macs, names))
    if not found:
        raise problem(table.file, "found no MAC addresses")
    return found


def _records(table: Table, fields: dict[str, int]) -> Records:
    records = Records()
    records.headings = {field: table.header[column] for field, column in fields.items()}
    records.comma_separated = table.separator == ","
    for row, cells in table.rows():
        records.add(table.file, row, {field: cells[column] for field, column in fields.items()})
        limits.require_within(len(records), limits.MAX_SCANS, "rows", table.file)
    return records


def _open(path: Path, options: ReadOptions, wanted: Callable[[Table], bool]) -> Table:
    data = read_bytes(path)
    if data.startswith(ZIP_MAGIC):
        return workbook_table(data, path.name, wanted)
    return text_table(decode(data, path.name, options.encoding, Report()), path.name)


def _lists_places(table: Table) -> bool:
    fields = field_columns(table, LONG | PLACE)
    return "x" in fields and "bssid" not in fields and not any(map(names_an_ap, table.header))


def _lists_macs(table: Table) -> bool:
    fields = field_columns(table, LONG)
    return "bssid" in fields and "rssi" not in fields
