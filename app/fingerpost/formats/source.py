"""A file's bytes, text and lines."""

import gzip
import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from bs4.dammit import UnicodeDammit

from fingerpost.formats import limits
from fingerpost.formats.report import Report, location, problem

_GZIP_MAGIC = b"\x1f\x8b"
_CHUNK_BYTES = 1 << 20
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


def read_bytes(path: Path) -> bytes:
    """The content, inflated if it is gzipped."""
    data = BytesIO()
    try:
        with path.open("rb") as file:
            stream = gzip.open(file) if file.peek().startswith(_GZIP_MAGIC) else file  # noqa: SIM115
            while chunk := stream.read(_CHUNK_BYTES):
                data.write(chunk)
                limits.require_within(data.tell(), limits.MAX_FILE_BYTES, "bytes", path.name)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise problem(path.name, "this gzip file is damaged or cut short") from None
    except OSError as error:
        raise problem(str(path), error.strerror) from None
    return data.getvalue()


def decode(data: bytes, file: str, encoding: str | None, report: Report) -> str:
    if not data:
        return ""
    decoded = UnicodeDammit(data, user_encodings=[encoding or "utf-8", "utf-8", "windows-1252"])
    text, used = decoded.unicode_markup or "", str(decoded.original_encoding)
    if "\0" in text[:1000]:
        raise problem(
            file, "this is not text or xlsx; save it as CSV or xlsx, or give its --encoding"
        )
    if not used.startswith("utf") and used != (encoding or "").lower():
        report.warnings.append(f"{file}: read as {used}; if names look wrong, give --encoding")
    return text


def lines(text: str, file: str) -> Iterator[str]:
    """Lines with their ends, without a second copy of the whole text."""
    for row, match in enumerate(_LINE.finditer(text), 1):
        length = match.end() - match.start()
        if row > limits.MAX_ROWS or length > limits.MAX_ROW_CHARACTERS:
            limits.require_within(row, limits.MAX_ROWS, "rows", file)
            where = location(file, row)
            limits.require_within(length, limits.MAX_ROW_CHARACTERS, "characters in a row", where)
        yield match[0]
