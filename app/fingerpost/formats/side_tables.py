"""The small tables that go with scans or a model: RPs, true positions, and MACs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from fingerpost.formats import limits
from fingerpost.formats.access_points import looks_like_mac
from fingerpost.formats.cells import as_number
from fingerpost.formats.headings import (
    LONG,
    PLACE,
    POSITION,
    Synonyms,
    chosen_among,
    mac_in,
    names_a_field,
    names_an_ap,
    plain,
)
from fingerpost.formats.labels import PlaceTable, labels_of
from fingerpost.formats.layouts.columns import (
    field_columns,
    refuse_unread_axes,
    refuse_unread_floors,
)
from fingerpost.formats.options import DEFAULT_OPTIONS, ReadOptions
from fingerpost.formats.records import Records
from fingerpost.formats.report import Report, listed, location, problem, quoted
from fingerpost.formats.source import decode, read_bytes
from fingerpost.formats.table import Table, text_table
from fingerpost.formats.workbook import ZIP_MAGIC, workbook_table
from fingerpost.radio.bssid import format_bssid
from fingerpost.site.place import Label, Place

_NAME_THEM = "change the headings, or give --column FIELD=HEADING for rp, x, y or floor"


def read_places(
    path: Path,
    options: ReadOptions = DEFAULT_OPTIONS,
    report: Report | None = None,
    beside_scans: bool = False,
) -> list[Place]:
    """A row per RP, in file order: its name, and any of x, y, floor and building.

    `beside_scans`, `--column` and `--sheet` may be meant for those, and count only where they fit.
    """
    table = _open(path, options, partial(_lists_places, options=options), beside_scans)
    named = chosen_among(table.header, options.column)
    if not table.header or any(as_number(heading) is not None for heading in table.header):
        table.assume_header(["rp", "x", "y", "floor"])
    elif len(table.header) == 1 and not (named or names_a_field(table.header[0])):
        table.assume_header(["rp"])
    chosen = named if beside_scans else options.column
    fields = _fields(table, PLACE, chosen, options)
    if "rp" not in fields or (len(fields) == 1 and any(table.header[1:]) and not chosen):
        cause = "expected the columns rp, x and y, and perhaps floor"
        raise problem(table.file, f"{cause}; {_NAME_THEM}")
    records = _records(table, fields)
    places: dict[str, Place] = {}
    for index, label in enumerate(labels_of(records, options, table.report)):
        if label is None or label.rp is None:
            raise problem(records.where(index, "rp"), "this RP has no name")
        if label.rp in places:
            raise problem(records.where(index, "rp"), f"RP {quoted(label.rp)} is listed twice")
        places[label.rp] = Place(label.rp, label.floor, label.x, label.y)
    if not places:
        raise problem(table.file, "found no RPs")
    _pass_on(table, report)
    return list(places.values())


def place_table(options: ReadOptions, report: Report | None) -> PlaceTable | None:
    if options.rps is None:
        return None
    return PlaceTable(read_places(options.rps, options, report, beside_scans=True))


def read_labels(
    path: Path, options: ReadOptions = DEFAULT_OPTIONS, report: Report | None = None
) -> list[Label]:
    """Where each scan of another file was taken: a row per scan, with rp, or x, y and floor."""
    table = _open(path, options, partial(_lists_places, options=options))
    fields = _fields(table, POSITION, chosen_among(table.header, options.column), options)
    if not fields.keys() & {"rp", "x"}:
        cause = "expected a header with rp, or with x, y and perhaps floor"
        raise problem(table.file, f"{cause}; {_NAME_THEM}")
    records = _records(table, fields)
    labels = labels_of(records, options, table.report, place_table(options, report))
    _pass_on(table, report)
    if None in labels:
        raise problem(records.where(labels.index(None)), "expected an rp, or x and y")
    return list(filter(None, labels))


def read_bssids(path: Path) -> list[int]:
    """The MACs in a file, in order: one to a line, in one row, or in a column of a table."""
    bssids: dict[int, None] = {}
    for where, macs, _ in _rows_with_macs(_open(path, DEFAULT_OPTIONS, _lists_macs)):
        for bssid in macs:
            if bssid in bssids:
                raise problem(where, f"{format_bssid(bssid)} is listed twice")
            bssids[bssid] = None
    return list(bssids)


def read_ap_names(path: Path, options: ReadOptions, report: Report) -> dict[str, int]:
    """Rows of a name and its MAC. In a bare list of MACs, the nth is column n, or WAPn."""
    bssids: dict[str, int] = {}
    table = _open(path, options, _lists_macs)
    rows = _rows_with_macs(table)
    _pass_on(table, report)
    if not any(names for _, _, names in rows):
        in_order = enumerate((bssid for _, macs, _ in rows for bssid in macs), 1)
        return {f"{prefix}{n}": bssid for n, bssid in in_order for prefix in ("", "ap", "wap")}
    for where, macs, names in rows:
        if len(macs) != 1 or not names:
            raise problem(where, "expected an AP's name and its MAC address")
        if bssids.setdefault(plain(names[0]), macs[0]) != macs[0]:
            raise problem(where, f"{quoted(names[0])} is given two MAC addresses")
    return bssids


def _rows_with_macs(table: Table) -> list[tuple[str, list[int], list[str]]]:
    """Where each row with a MAC is, its MACs, and its other cells."""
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


def _fields(
    table: Table, synonyms: Synonyms, chosen: tuple[tuple[str, str], ...], options: ReadOptions
) -> dict[str, int]:
    """Such a table has few columns, and any that is not understood may be the floor."""
    fields = field_columns(table, synonyms, chosen)
    table.report.answered.update(pair for pair in chosen if pair[0] in fields)
    columns = [i for i, name in enumerate(table.header) if name and i not in fields.values()]
    unused = [table.header[column] for column in columns]
    refuse_unread_axes(table.file, fields, unused, options)
    refuse_unread_floors(table, fields, columns, options)
    if unused:
        cause = f"the columns {listed(unused)} were ignored"
        table.report.warnings.append(f"{table.file}: {cause}; if they give places, {_NAME_THEM}")
    return fields


def _pass_on(table: Table, report: Report | None) -> None:
    if report:
        report.warnings.extend(table.report.warnings)
        report.answered.update(table.report.answered)


def _records(table: Table, fields: dict[str, int]) -> Records:
    records = Records()
    records.headings = {field: table.header[column] for field, column in fields.items()}
    records.comma_separated = table.separator == ","
    for row, cells in table.rows(may_be_short=not table.header_row):
        records.add(table.file, row, {field: cells[column] for field, column in fields.items()})
        limits.require_within(len(records), limits.MAX_SCANS, "rows", table.file)
    return records


def _open(
    path: Path, options: ReadOptions, wanted: Callable[[Table], bool], beside_scans: bool = True
) -> Table:
    data, decoding = read_bytes(path), Report()
    if data.startswith(ZIP_MAGIC):
        return workbook_table(data, path.name, wanted, options.sheet, if_wanted=beside_scans)
    table = text_table(decode(data, path.name, options.encoding, decoding), path.name)
    table.report.warnings.extend(decoding.warnings)
    return table


def _lists_places(table: Table, options: ReadOptions) -> bool:
    fields = field_columns(table, LONG | PLACE, chosen_among(table.header, options.column))
    return "x" in fields and "bssid" not in fields and not any(map(names_an_ap, table.header))


def _lists_macs(table: Table) -> bool:
    fields = field_columns(table, LONG)
    return "bssid" in fields and "rssi" not in fields
