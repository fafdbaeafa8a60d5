"""The sheets of an xlsx workbook, as tables of text."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZipFile

from fingerpost.errors import FingerpostError
from fingerpost.formats import limits
from fingerpost.formats.report import listed, problem, quoted
from fingerpost.formats.table import Row, Table

ZIP_MAGIC = b"PK\x03\x04"


def workbook_table(
    data: bytes, file: str, wanted: Callable[[Table], bool], sheet: str | None = None
) -> Table:
    """The named sheet, or else the only one that holds what is `wanted`."""
    from openpyxl import load_workbook  # Slow to import, and most files are text.

    with _reading(file):
        size = sum(member.file_size for member in ZipFile(BytesIO(data)).infolist())
        limits.require_within(size, limits.MAX_FILE_BYTES, "bytes", file)
        tables = {}
        for page in load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets:
            page.reset_dimensions()  # Some writers get them wrong.
            name = f"{file}, sheet {quoted(page.title)}"
            tables[page.title] = Table(name, _rows(page.iter_rows(values_only=True), file))
    if sheet is not None and sheet not in tables:
        raise problem(file, f"no sheet is called {quoted(sheet)}; there are {listed(tables)}")
    found = [sheet] if sheet else [title for title, table in tables.items() if wanted(table)]
    found = found or [title for title, table in tables.items() if table.sample]
    if len(found) != 1:
        cause = f"the sheets {listed(found)} could each be meant; choose one with --sheet"
        raise problem(file, cause if found else "the workbook is empty")
    tables[found[0]].report.notes.append(f"sheet: {quoted(found[0])}")
    return tables[found[0]]


def _rows(values: Iterable[tuple[object, ...]], file: str) -> Iterator[Row]:
    """Rows down to the last that holds anything, padded as a spreadsheet pads CSV."""
    width = last = cell_count = 0
    for row, cells in enumerate(_guarded(iter(values), file), 1):
        # A cell far to the right costs a few bytes in the file, but a whole row here.
        cell_count += len(cells)
        limits.require_within(cell_count, limits.MAX_CELLS, "cells", file)
        limits.require_within(row, limits.MAX_ROWS, "rows", file)
        texts = ["" if cell is None else str(cell) for cell in cells]
        if any(texts):
            width = max(width, len(texts))
            cell_count += (row - last) * width - len(cells)
            limits.require_within(cell_count, limits.MAX_CELLS, "cells", file)
            yield from ((empty, [""] * width) for empty in range(last + 1, row))
            yield row, texts + [""] * (width - len(texts))
            last = row


def _guarded(values: Iterator[tuple[object, ...]], file: str) -> Iterator[tuple[object, ...]]:
    while True:
        with _reading(file):
            cells = next(values, None)
        if cells is None:
            return
        yield cells


@contextmanager
def _reading(file: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions.
            yield
    except FingerpostError:
        raise
    except Exception:  # openpyxl has no error of its own for damaged content.
        raise problem(file, "this is a damaged workbook, or a zip file that is not xlsx") from None
