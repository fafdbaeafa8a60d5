"""How large a file may be. The UJIIndoorLoc survey is 43 MB, with 20,000 scans."""

from collections.abc import Sequence
from io import BufferedIOBase
from typing import IO

from fingerpost.errors import TooLargeError

MAX_FILE_BYTES = 512_000_000  # Once inflated; for a folder, its files together.
MAX_JSON_BYTES = 64_000_000  # A document is parsed in one piece, unlike JSON Lines.
MAX_JSON_VALUES = 10_000_000  # Three bytes of JSON can take seventy of memory.
MAX_ROW_CHARACTERS = 1_000_000
MAX_COLUMNS = 20_000
MAX_ROWS = 10_000_000
MAX_SHEET_ROWS = 1_048_576  # As in Excel.
MAX_XML_BYTES = 4_000_000  # What openpyxl parses in one piece: a row, or a workbook's styles.
MAX_CELLS = 100_000_000  # Of a workbook, or left out of short rows: they take no room.
MAX_SCANS = 1_000_000
MAX_FILE_READINGS = 30_000_000

_CHUNK_BYTES = 1 << 18


def require_within(count: int, limit: int, what: str, where: str) -> None:
    if count > limit:
        raise TooLargeError(f"{where}: over the limit of {limit:,} {what}")


def require_short_row(characters: int, where: str) -> None:
    require_within(characters, MAX_ROW_CHARACTERS, "characters in a row", where)


def measure(
    stream: IO[bytes] | BufferedIOBase,
    row_marks: Sequence[bytes],
    max_rows: int,
    max_row_bytes: int,
    where: str,
) -> int:
    """The stream's size. It keeps nothing, so what is too large is refused in little memory."""
    size = rows = row_bytes = 0
    while chunk := stream.read(_CHUNK_BYTES):
        marks = max(map(chunk.count, row_marks))
        size, rows = size + len(chunk), rows + marks
        row_bytes = 0 if marks else row_bytes + len(chunk)
        require_within(size, MAX_FILE_BYTES, "bytes", where)
        require_within(rows, max_rows, "rows", where)
        require_within(row_bytes, max_row_bytes, "bytes in one row", where)
    return size
