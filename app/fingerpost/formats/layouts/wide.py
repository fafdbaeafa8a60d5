"""A row per scan and a column per AP, the paper's 257 columns included."""

from itertools import compress

from fingerpost.errors import FingerpostError
from fingerpost.formats.access_points import looks_like_mac
from fingerpost.formats.cells import as_number, is_blank
from fingerpost.formats.draft import Draft
from fingerpost.formats.headings import SCAN, axis_in, mac_in, names_a_field, names_an_ap
from fingerpost.formats.kinds import other_kinds_among
from fingerpost.formats.layouts.columns import describe_columns, field_columns
from fingerpost.formats.report import listed, location, problem, quoted
from fingerpost.formats.signals import UJI_FILLER
from fingerpost.formats.table import Table, is_signal
from fingerpost.radio.fingerprint import PAPER_WIDTH


def read_wide(table: Table, draft: Draft) -> None:
    fields = _fields(table, draft)
    others = other_kinds_among(table.header)
    aps = _ap_columns(table, {*fields.values(), *others}, "x" in fields, draft)
    names = [table.header[column] for column in aps]
    bssids = [_bssid(name, table, draft) for name in names]
    draft.report.notes.append(f"layout: a row per scan, and {len(aps):,} columns of APs")
    describe_columns(table, fields, {*aps, *others}, draft)
    draft.marks_absence = False

    # With nothing but APs in a row, bare separators are the only way to write "heard nothing".
    keep_empty = not fields and any(
        any(cells) and "" in cells[aps[0] : aps[-1] + 1] for _, cells in table.sample
    )
    is_ap = [False] * len(table.header)
    for column in aps:
        is_ap[column] = True
    has_twins = len(set(bssids)) < len(bssids)
    empty_rows = []
    for row, cells in table.rows(keep_empty):
        try:
            signals = list(map(draft.signal_of.__getitem__, compress(cells, is_ap)))
        except KeyError:  # A spelling not met before.
            texts = zip(compress(cells, is_ap), names, strict=True)
            signals = [draft.signal(text, table.file, row, name) for text, name in texts]
        if has_twins:
            _require_one_level_each(names, bssids, signals, location(table.file, row))
        scan = draft.add_scan(table.file, row, {f: cells[i] for f, i in fields.items()})
        draft.add_row(scan, compress(bssids, signals), filter(None, signals))
        for column, kind in others.items():
            draft.left_out[kind] += not is_blank(cells[column])
        if keep_empty and not any(cells):
            empty_rows.append(row)
    if empty_rows:
        draft.report.warnings.append(
            f"{location(table.file, empty_rows[0])}: rows of empty cells ({len(empty_rows):,}) "
            "count as scans that heard nothing"
        )


def _require_one_level_each(
    names: list[str], bssids: list[int], signals: list[float], where: str
) -> None:
    """Two columns for one AP may be its mean and its minimum, or its level and its frequency."""
    first: dict[int, int] = {}
    for column in compress(range(len(signals)), signals):
        twin = first.setdefault(bssids[column], column)
        if signals[twin] != signals[column]:
            both = f"{quoted(names[twin])} and {quoted(names[column])}"
            raise problem(where, f"the columns {both} give one AP two signals; remove one")


def _fields(table: Table, draft: Draft) -> dict[str, int]:
    if not table.header:
        width = max(len(cells) for _, cells in table.sample)
        if width not in (PAPER_WIDTH, PAPER_WIDTH + 1):
            raise problem(table.file, "no header row says what the columns hold; add one")
        table.assume_header([str(number) for number in range(1, width + 1)])
    fields = field_columns(table, SCAN, draft.options.column)
    if not fields and len(table.header) == PAPER_WIDTH + 1 and not names_an_ap(table.header[-1]):
        return {"rp": PAPER_WIDTH}
    return fields


def _ap_columns(table: Table, taken: set[int], has_x: bool, draft: Draft) -> list[int]:
    free = {i: name for i, name in enumerate(table.header) if name and i not in taken}
    aps = {
        column
        for column, name in free.items()
        if names_an_ap(name) or looks_like_mac(name) or draft.access_points.is_listed(name)
    }
    axes = {column: axis for column, name in free.items() if (axis := axis_in(name))}
    # `gt_x` and `gt_y` may be the missing coordinates, but `Room X` alone is an AP.
    coordinates = axes if not has_x and len(set(axes.values())) == 2 else {}
    samples = {
        column: _sample(table, column)
        for column, name in free.items()
        if column not in aps
        and column not in coordinates
        and not (names_a_field(name) or name.startswith("bluetooth"))
    }
    signal_like = [i for i, cells in samples.items() if sum(map(is_signal, cells)) * 2 > len(cells)]
    if aps and signal_like:
        draft.report.warnings.append(
            f"{table.file}: the columns {listed([free[i] for i in signal_like])} were ignored; "
            "if they are APs, give their MAC addresses with --macs FILE"
        )
    # APs under names of the user's own: only their values give them away.
    if not aps and not any(_lists_macs(table, column) for column in free):
        aps = set(signal_like) or {i for i, cells in samples.items() if _all_positive(cells)}
        aps |= {column for column, cells in samples.items() if aps and not cells}
    if not aps:
        raise problem(
            location(table.file, max(table.header_row, 1)),
            f"found neither a column per AP nor bssid and rssi among {listed(table.header)}; "
            "name the columns with --column, such as --column rssi=Pegel",
        )
    return sorted(aps)


def _sample(table: Table, column: int) -> list[str]:
    """The column's first cells, without the usual fillers."""
    return [cell for cell in table.first_values(column) if as_number(cell) not in (0, UJI_FILLER)]


def _lists_macs(table: Table, column: int) -> bool:
    """Then the rows are APs or readings, and not scans."""
    return len(set(map(mac_in, table.first_values(column))) - {None}) > 1


def _all_positive(cells: list[str]) -> bool:
    return bool(cells) and all(0 < (as_number(cell) or 0) <= 255 for cell in cells)


def _bssid(name: str, table: Table, draft: Draft) -> int:
    try:
        return draft.access_points.bssid(name)
    except FingerpostError as error:
        raise problem(location(table.file, max(table.header_row, 1)), error) from None
