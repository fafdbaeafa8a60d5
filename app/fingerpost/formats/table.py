"""Finding the header and the data among a table's rows."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from fingerpost.formats import limits
from fingerpost.formats.cells import as_number, is_blank
from fingerpost.formats.headings import names_a_field, names_an_ap, plain
from fingerpost.formats.report import Report, location, problem
from fingerpost.formats.source import lines

Row = tuple[int, list[str]]  # Its number, as an editor or a spreadsheet shows it, and its cells.

_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar", " ": "space"}
_ROWS_FOR_SEPARATOR = 30
_CHARACTERS_FOR_SEPARATOR = 2000
_SAMPLE_ROWS = 200
_SAMPLE_CELLS = 1_000_000
_UNITS = {"m", "cm", "mm", "ft", "dbm", "mhz", "ms", "s", "utc", "deg"}
_SUMMARIES = {"total", "totals", "sum", "average", "mean"}


class Table:
    """A header and the rows below it, which can be gone through once. `sample` is the first few."""

    def __init__(self, file: str, rows: Iterable[Row], header: Sequence[str] | None = None) -> None:
        self.file = file
        self.report = Report()
        self._rest = iter(rows)
        self.sample = self._first = list(_first_rows(self._rest))
        self.header_row = 0
        self.separator: str | None = None
        if header is None and (found := _header_of(self.sample)):
            self.header_row, header = found
            self.sample = [row for row in self.sample if row[0] > self.header_row]
            self.report.notes.append(f"header: row {self.header_row}")
        self._header_cells = header
        self.header = [heading.strip() for heading in header or []]
        # NumPy and gnuplot write the header as a comment, so its mark may head no column.
        widest = max((len(cells) for _, cells in self.sample if cells != header), default=0)
        if self.header[:1] in (["#"], ["%"]) and widest == len(self.header) - 1:
            del self.header[0]

    def assume_header(self, header: list[str]) -> None:
        """For a table whose first row is already data."""
        self.header, self.header_row, self._header_cells = header, 0, None
        self.sample = self._first

    def first_values(self, column: int) -> list[str]:
        cells = (cells[column] for _, cells in self.sample if column < len(cells))
        return [cell for cell in cells if not is_blank(cell)]

    def all_rows(self) -> Iterator[Row]:
        """Every row as it stands, titles and header included."""
        return chain(self._first, self._rest)

    def rows(self, keep_empty: bool = False, may_be_short: bool = False) -> Iterator[Row]:
        """The data, each row at least as wide as the header. `keep_empty` keeps bare separators."""
        width, padding = len(self.header), 0
        named_width = max((i + 1 for i, heading in enumerate(self.header) if heading), default=0)
        short: list[int] = []
        summaries: list[Row] = []  # Held back, since only at the end are they not data.
        for row, cells in chain(self.sample, self._rest):
            if not any(map(str.strip, cells)):
                if not keep_empty or len(cells) < max(named_width, 2):
                    continue
            elif cells == self._header_cells or self._is_remark(row, cells):
                continue
            if any(map(str.strip, cells[width:])):
                cause = f"{len(cells)} cells under {width} headings; quote any with the separator"
                raise problem(location(self.file, row), cause)
            if len(cells) < named_width and not (short or may_be_short):
                if self.separator == " " and self.header_row and cells[0].lower() not in _SUMMARIES:
                    cause = "a cell is missing, and spaces do not show which; write NA in it"
                    raise problem(location(self.file, row), cause)
                short.append(row)
            if len(cells) < width:
                padding += width - len(cells)
                limits.require_within(padding, limits.MAX_CELLS, "cells", self.file)
                cells += [""] * (width - len(cells))
            summaries.append((row, cells))
            if cells[0].strip().lower() not in _SUMMARIES:
                yield from summaries
                summaries.clear()
        warn = self.report.warnings.append
        for row in short:
            warn(f"{location(self.file, row)}: fewer cells than headings; the rest count as empty")
        for row, _ in summaries[:1]:
            warn(f"{location(self.file, row)}: left out, as a summary of the rows above")

    def _is_remark(self, row: int, cells: list[str]) -> bool:
        if self.header_row and row == self.header_row + 1 and self._gives_units(cells):
            return True
        if cells[0].startswith("```"):  # Copied along from Markdown.
            return True
        # An RP may be called #12, but then its row is whole.
        return cells[0].startswith("#") and (
            len(cells) != len(self.header) or (cells[0].startswith("# ") and not any(cells[1:]))
        )

    def _gives_units(self, cells: list[str]) -> bool:
        words = [plain(cell) or cell.strip("-–: ") for cell in cells if cell.strip()]
        if any(words):
            return len(words) > 1 and set(words) - {""} <= _UNITS
        # Only dashes: no units, or a rule, unless that is how this file writes "heard nothing".
        return any(map(names_a_field, self.header)) or all("-" not in c for _, c in self.sample[1:])


def text_table(text: str, file: str) -> Table:
    filled = filter(str.strip, lines(text, file))
    first = [line[:_CHARACTERS_FOR_SEPARATOR] for line in islice(filled, _ROWS_FOR_SEPARATOR)]
    separator = max(_SEPARATORS, key=lambda separator: _fit(first, separator))
    table = Table(file, _split(text, separator, file))
    table.separator = separator
    table.report.notes.append(f"separator: {_SEPARATORS[separator]}")
    return table


def is_signal(cell: str) -> bool:
    return -120 <= (as_number(cell) or 0) <= -20


def _fit(first_lines: list[str], separator: str) -> tuple[bool, int]:
    """The right separator yields the most cells that mean something."""
    rows = [
        next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in first_lines
    ]
    cells = [cell for row in rows if len(row) > 1 for cell in row]
    meaningful = sum(not cell or as_number(cell) is not None or _is_heading(cell) for cell in cells)
    # Names, dates and titles have spaces too, so a space separates only where nothing else does.
    divides = sum(len(row) > 1 for row in rows) * 2 >= len(rows)
    return separator != " " and divides and meaningful > 0, meaningful


def _split(text: str, separator: str, file: str) -> Iterator[Row]:
    """The rows, without empty lines."""
    row, characters = 1, 0

    def source() -> Iterator[str]:
        nonlocal characters
        for line in lines(text, file):
            characters += len(line)  # Quoted line breaks spread a row over many lines.
            if characters > limits.MAX_ROW_CHARACTERS:
                limits.require_short_row(characters, location(file, row))
            yield line.strip() + "\n" if separator == " " else line

    reader = csv.reader(source(), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            if cells:
                limits.require_within(len(cells), limits.MAX_COLUMNS, "columns", file)
                yield row, cells
            row, characters = reader.line_num + 1, 0
    except csv.Error as error:
        cause = f"a quote is unclosed or misplaced, or a cell is too long ({error})"
        raise problem(location(file, row), cause) from None


def _first_rows(rows: Iterator[Row]) -> Iterator[Row]:
    """Enough to judge a table by, even where rows of empty cells come first."""
    filled = cell_count = 0
    for count, (row, cells) in enumerate(rows, 1):
        yield row, cells
        filled, cell_count = filled + any(cells), cell_count + len(cells)
        if filled == _SAMPLE_ROWS or (count >= _SAMPLE_ROWS and cell_count > _SAMPLE_CELLS):
            return


def _is_heading(cell: str) -> bool:
    return len(cell) < 200 and (names_a_field(cell) or names_an_ap(cell))


def _header_of(rows: list[Row]) -> Row | None:
    """Of the rows above the first data, the one with most known headings, and then most words."""
    best, best_rank = None, (0, 0)
    for row, cells in rows:
        filled = [cell for cell in cells if not is_blank(cell)]
        known = sum(map(_is_heading, filled))
        numbers = [number for cell in filled if (number := as_number(cell)) is not None]
        if best and best_rank[0] > 1 and len(numbers) > known:
            break
        if _counts_up(numbers):  # The paper's columns may be headed by their numbers.
            return row, cells
        if known < 2 and (len(numbers) > 8 or sum(map(is_signal, filled)) > (not best)):
            break
        if (rank := (known, len(filled) - len(numbers))) > best_rank:
            best, best_rank = (row, cells), rank
    return best


def _counts_up(numbers: list[float]) -> bool:
    return len(numbers) > 8 and all(n - numbers[0] == i for i, n in enumerate(numbers))
