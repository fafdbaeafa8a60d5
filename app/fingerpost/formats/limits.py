"""How large a file may be. The UJIIndoorLoc survey is 43 MB, with 20,000 scans."""

from fingerpost.errors import TooLargeError

MAX_FILE_BYTES = 512_000_000  # Once inflated; for a folder, its files together.
MAX_JSON_CHARACTERS = 64_000_000  # Parsed in one piece, unlike JSON Lines.
MAX_ROW_CHARACTERS = 1_000_000
MAX_COLUMNS = 20_000
MAX_ROWS = 10_000_000
MAX_CELLS = 100_000_000  # Of a workbook, or left out of short rows: they take no room.
MAX_SCANS = 1_000_000
MAX_FILE_READINGS = 30_000_000


def require_within(count: int, limit: int, what: str, where: str) -> None:
    if count > limit:
        raise TooLargeError(f"{where}: over the limit of {limit:,} {what}")
