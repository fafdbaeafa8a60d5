"""What wide and long tables share: columns that hold a scan's fields."""

from collections.abc import Collection

from fingerpost.errors import FingerpostError
from fingerpost.formats.draft import Draft
from fingerpost.formats.headings import Synonyms, find_fields, require_chosen, split_unit
from fingerpost.formats.report import listed, location, problem, quoted
from fingerpost.formats.table import Table

_HEIGHTS = {"z", "posz", "height", "altitude", "alt"}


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
    notes = draft.report.notes
    if fields:
        pairs = (f"{field} = {quoted(name)}" for field, name in draft.records.headings.items())
        notes.append(f"columns: {', '.join(pairs)}")
    used = {*fields.values(), *aps}
    ignored = [name for column, name in enumerate(table.header) if name and column not in used]
    if ignored:
        notes.append(f"ignored columns: {listed(ignored)}")
    heights = [name for name in ignored if split_unit(name)[0] in _HEIGHTS]
    if heights and "x" in fields and "floor" not in fields:
        draft.report.warnings.append(
            f"{table.file}: no column gives a floor, so every scan is on the same one; "
            f"if {quoted(heights[0])} tells floors apart, give --column floor={heights[0]}"
        )
