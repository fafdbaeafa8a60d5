"""What wide and long tables share: columns that hold a scan's fields."""

import shlex
from collections.abc import Collection, Sequence

from fingerpost.errors import FingerpostError
from fingerpost.formats.cells import as_number
from fingerpost.formats.draft import Draft
from fingerpost.formats.headings import Synonyms, axis_in, find_fields, require_chosen
from fingerpost.formats.options import ReadOptions
from fingerpost.formats.report import listed, location, problem, quoted
from fingerpost.formats.table import Table

_FEW_FLOORS = 20


def field_columns(
    table: Table, synonyms: Synonyms, chosen: tuple[tuple[str, str], ...] = ()
) -> dict[str, int]:
    try:
        require_chosen(table.header, chosen)
        return find_fields(table.header, synonyms, chosen)
    except FingerpostError as error:
        raise problem(location(table.file, max(table.header_row, 1)), error) from None


def describe_columns(
    table: Table, fields: dict[str, int], aps: Collection[int], draft: Draft
) -> None:
    draft.records.headings = {field: table.header[column] for field, column in fields.items()}
    used = {*fields.values(), *aps}
    unused = [column for column, name in enumerate(table.header) if name and column not in used]
    describe_headings([table.header[column] for column in unused], draft)
    refuse_unread_floors(table, fields, unused, draft.options)


def describe_headings(unused: Sequence[str], draft: Draft) -> None:
    headings, report = draft.records.headings, draft.report
    if headings:
        pairs = (f"{field} = {quoted(name)}" for field, name in headings.items())
        report.notes.append(f"columns: {', '.join(pairs)}")
    if unused:
        report.notes.append(f"ignored columns: {listed(unused)}")
    refuse_unread_axes(draft.name, headings, unused, draft.options)


def refuse_unread_floors(
    table: Table, fields: Collection[str], unused: Sequence[int], options: ReadOptions
) -> None:
    if "x" not in fields or "floor" in fields or ("floor", "") in options.column:
        return
    if name := next((table.header[i] for i in unused if _could_be_floors(table, i)), None):
        raise problem(
            table.file,
            f"no column is known to give a floor; if {quoted(name)} tells floors apart, give "
            f"--column {shlex.quote(f'floor={name}')}, or else --column floor= to go without",
        )


def refuse_unread_axes(
    file: str, fields: Collection[str], unused: Sequence[str], options: ReadOptions
) -> None:
    axes = {axis_in(name): name for name in reversed(unused)}
    if "x" not in fields and ("x", "") not in options.column and axes.keys() >= {"x", "y"}:
        raise problem(
            file,
            f"if {quoted(axes['x'])} and {quoted(axes['y'])} are positions in metres, give "
            "--column x=HEADING --column y=HEADING, or else --column x= to go without",
        )


def _could_be_floors(table: Table, column: int) -> bool:
    """A few small numbers, such as heights, or floors under a heading in another language."""
    values = set(map(as_number, table.first_values(column)))
    return 0 < len(values) <= _FEW_FLOORS and all(v is not None and -15 < v < 500 for v in values)
