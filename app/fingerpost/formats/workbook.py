"""The sheets of an xlsx workbook, as tables of text."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import islice
from typing import IO, Any
from zipfile import ZipFile, ZipInfo

from fingerpost.errors import FingerpostError
from fingerpost.formats import limits
from fingerpost.formats.cells import formula_text
from fingerpost.formats.report import listed, location, problem, quoted
from fingerpost.formats.table import Row, Table

ZIP_MAGIC = b"PK\x03\x04"

_ROW_MARKS = (b"<row", b":row ", b"<si>", b":si>")  # Of a sheet, and of the list of its texts.
_BATCH_ROWS = 100


class _Archive(ZipFile):
    """Measures each part that openpyxl asks for, since XML takes far more memory once parsed."""

    def __init__(self, data: bytes, file: str) -> None:
        super().__init__(BytesIO(data))
        self._file = file
        size = sum(part.file_size for part in self.infolist())
        limits.require_within(size, limits.MAX_FILE_BYTES, "bytes", file)

    def read(self, name: str | ZipInfo, pwd: bytes | None = None) -> bytes:
        with super().open(name) as part:
            data = part.read(limits.MAX_XML_BYTES + 1)
        limits.require_within(len(data), limits.MAX_XML_BYTES, f"bytes in {name}", self._file)
        return data

    def open(self, name: str | ZipInfo, *_: Any, **__: Any) -> IO[bytes]:
        with super().open(name) as part:
            most = limits.MAX_SHEET_ROWS, limits.MAX_XML_BYTES
            limits.measure(part, _ROW_MARKS, *most, self._file)
        return super().open(name)


def workbook_table(
    data: bytes,
    file: str,
    wanted: Callable[[Table], bool],
    sheet: str | None = None,
    if_wanted: bool = False,
) -> Table:
    """The named sheet, or else the only one that holds what is `wanted`.

    With `if_wanted`, the name may be meant for another table, and counts only if the sheet fits.
    """
    tables = _sheets(data, file)
    if if_wanted and not (sheet in tables and wanted(tables[sheet])):
        sheet = None
    if sheet is not None and sheet not in tables:
        raise problem(file, f"no sheet is called {quoted(sheet)}; there are {listed(tables)}")
    found = [sheet] if sheet else [title for title, table in tables.items() if wanted(table)]
    found = found or [title for title, table in tables.items() if table.sample]
    if len(found) != 1:
        remedy = "choose one with --sheet, or save it as a file of its own"
        cause = f"the sheets {listed(found)} could each be meant; {remedy}"
        raise problem(file, cause if found else "the workbook is empty")
    tables[found[0]].report.notes.append(f"sheet: {quoted(found[0])}")
    return tables[found[0]]


def _sheets(data: bytes, file: str) -> dict[str, Table]:
    from openpyxl.reader.excel import ExcelReader  # Slow to import, and most files are text.

    with _reading(file):
        archive = _Archive(data, file)
        # Formulas that a script wrote have no values yet, and must not pass for empty cells.
        calculated = b'fullCalcOnLoad="1"' not in archive.read("xl/workbook.xml")
        reader = ExcelReader(BytesIO(data), read_only=True, data_only=calculated, keep_links=False)
        reader.archive = archive
        reader.read()
        tables = {}
        for page in reader.wb.worksheets:
            page.reset_dimensions()  # Some writers get them wrong.
            name = f"{file}, sheet {quoted(page.title)}"
            tables[page.title] = Table(name, _rows(page.iter_rows(), name))
    return tables


def _rows(values: Iterable[tuple[Any, ...]], file: str) -> Iterator[Row]:
    """Rows down to the last that holds anything, padded as a spreadsheet pads CSV."""
    width = last = cell_count = characters = 0
    for row, cells in enumerate(_guarded(iter(values), file), 1):
        limits.require_within(row, limits.MAX_SHEET_ROWS, "rows", file)
        if not cells:
            continue
        # A cell far to the right costs a few bytes in the file, but a whole row here.
        cell_count += len(cells)
        limits.require_within(cell_count, limits.MAX_CELLS, "cells", file)
        texts = ["" if cell.value is None else _text(cell) for cell in cells]
        # Cells can share one long text, which the file holds only once.
        if length := sum(map(len, texts)):
            limits.require_short_row(length, location(file, row))
            characters += length
            limits.require_within(characters, limits.MAX_FILE_BYTES, "characters", file)
            width = max(width, len(texts))
            cell_count += (row - last) * width - len(cells)
            limits.require_within(cell_count, limits.MAX_CELLS, "cells", file)
            yield from ((empty, [""] * width) for empty in range(last + 1, row))
            yield row, texts + [""] * (width - len(texts))
            last = row


def _text(cell: Any) -> str:
    if cell.data_type == "f":  # An array formula is an object.
        return formula_text(str(getattr(cell.value, "text", cell.value)))
    return str(cell.value)


def _guarded(values: Iterator[tuple[Any, ...]], file: str) -> Iterator[tuple[Any, ...]]:
    while True:
        with _reading(file):
            batch = list(islice(values, _BATCH_ROWS))
        if not batch:
            return
        yield from batch


@contextmanager
def _reading(file: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions.
            yield
    except Exception as error:  # openpyxl has no error of its own for damaged content.
        # It also wraps any ValueError, and so ours.
        ours = [cause for cause in (error, error.__cause__) if isinstance(cause, FingerpostError)]
        damaged = problem(file, "this is a damaged workbook, or a zip file that is not xlsx")
        raise ours[0] if ours else damaged from None
