"""The one reader behind import, predict, evaluate and the console."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from fingerpost.formats.access_points import AccessPoints
from fingerpost.formats.draft import Draft
from fingerpost.formats.headings import LONG, chosen_among, mac_in, names_an_ap
from fingerpost.formats.labels import labels_of, warn_of_lookalikes
from fingerpost.formats.layouts import json_scans
from fingerpost.formats.layouts.columns import field_columns
from fingerpost.formats.layouts.listing import is_listing, read_folder, read_listing
from fingerpost.formats.layouts.long import read_long
from fingerpost.formats.layouts.wide import read_wide
from fingerpost.formats.options import DEFAULT_OPTIONS, ReadOptions
from fingerpost.formats.report import Report, location, problem
from fingerpost.formats.side_tables import (
    place_table,
    read_ap_names,
    read_bssids,
    read_labels,
    read_places,
)
from fingerpost.formats.source import decode, read_bytes
from fingerpost.formats.table import Table, text_table
from fingerpost.formats.times import read_times
from fingerpost.formats.workbook import ZIP_MAGIC, workbook_table
from fingerpost.radio.scan import Scan

__all__ = ["ScanFile", "read_bssids", "read_labels", "read_places", "read_scans"]


@dataclass(frozen=True, eq=False)
class ScanFile:
    """Scans in file order. `notes` say how the file was understood; always show `warnings`."""

    scans: list[Scan]
    notes: list[str]
    warnings: list[str]
    origins: list[tuple[str, int]]

    def where(self, index: int) -> str:
        """The file and row of a scan, for an error message."""
        return location(*self.origins[index])


def read_scans(
    path: Path, options: ReadOptions = DEFAULT_OPTIONS, report: Report | None = None
) -> ScanFile:
    """`report` is that of a side table that has been read already."""
    report = report or Report()
    places = place_table(options, report)
    macs = read_ap_names(options.macs, options, report) if options.macs else {}
    draft = Draft(path.name or str(path), options, AccessPoints(macs), report)
    if path.is_dir():
        read_folder(path, draft, places)
    elif table := _read_unless_table(path, draft):
        _read_table(table, draft)
    records = draft.records
    if not records:
        raise problem(draft.name, "found no scans")

    devices = records.names("device")
    warn_of_lookalikes(devices, records, report)
    columns = zip(
        draft.readings(),
        devices,
        read_times(records, options, report),
        records.names("id"),
        labels_of(records, options, report, places),
        strict=True,
    )
    scans = [Scan(*fields) for fields in columns]
    for index, motion in draft.motion.items():
        scans[index].motion = motion
    return ScanFile(scans, report.notes, list(dict.fromkeys(report.warnings)), records.origins)


def _read_unless_table(path: Path, draft: Draft) -> Table | None:
    file, options = draft.name, draft.options
    data = read_bytes(path)
    if data.startswith(ZIP_MAGIC):
        return workbook_table(data, file, _holds_scans, options.sheet)
    text = decode(data, file, options.encoding, draft.report)
    del data
    if json_scans.is_json(text):
        first = next(json_scans.entries(text, file), None)
        if first and not json_scans.holds_readings(first[1]):
            return json_scans.flat_table(lambda: json_scans.entries(text, file), file)
        draft.options = _own_options(first[1] if first else (), draft)
        json_scans.read_json(json_scans.entries(text, file), draft)
        return None
    table = text_table(text, file)
    options = _own_options(table.header, draft)
    if not _has_more_than_readings(table, options) and is_listing(text, file):
        read_listing(text, path, draft)
        return None
    return table


def _read_table(table: Table, draft: Draft) -> None:
    if not any(any(cells) for _, cells in table.sample):
        return
    draft.options = _own_options(table.header, draft)
    draft.records.comma_separated = table.separator == ","
    (read_long if _is_long(table, draft.options.column) else read_wide)(table, draft)
    draft.report.notes.extend(table.report.notes)
    draft.report.warnings.extend(table.report.warnings)


def _own_options(headings: Iterable[str], draft: Draft) -> ReadOptions:
    """Without the `--column` choices that were meant for a side table alone."""
    chosen = draft.options.column
    foreign = draft.report.answered.difference(chosen_among(headings, chosen))
    return replace(draft.options, column=tuple(pair for pair in chosen if pair not in foreign))


def _has_more_than_readings(table: Table, options: ReadOptions) -> bool:
    """Whether the header tells of more than a MAC and a signal, in words known to us or not."""
    if len(table.header) <= 2:
        return _ap_headings(table) == 2
    widths = {len(cells) for _, cells in table.sample if any(map(mac_in, cells))}
    # Between spaces, a title is as likely as a header to have a word for each column.
    heads_columns = widths == {len(table.header)} and table.separator != " "
    is_header = heads_columns and not any(map(mac_in, table.header))
    return is_header or _ap_headings(table) > 1 or _is_long(table, options.column)


def _holds_scans(table: Table) -> bool:
    return _ap_headings(table) > 0 or _is_long(table)


def _is_long(table: Table, chosen: tuple[tuple[str, str], ...] = ()) -> bool:
    return (
        _ap_headings(table) < 2 and {"bssid", "rssi"} <= field_columns(table, LONG, chosen).keys()
    )


def _ap_headings(table: Table) -> int:
    return sum(map(names_an_ap, table.header))
