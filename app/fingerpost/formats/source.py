"""A file's bytes, text and lines."""

import gzip
import re
import zlib
from collections.abc import Iterator
from io import BufferedIOBase, BytesIO
from pathlib import Path

from bs4.dammit import UnicodeDammit

from fingerpost.formats import limits
from fingerpost.formats.report import Report, location, problem

_GZIP_MAGIC = b"\x1f\x8b"
_LINE = re.compile(r"[^\r\n]+\r?\n?|\r\n?|\n")
_SEAMS = "\ufeff\x1a"  # Where files were joined by `cat`, or by Windows' `copy`.


def read_bytes(path: Path) -> bytes:
    """The content, inflated if it is gzipped."""
    try:
        with path.open("rb") as file:
            gzipped = file.peek().startswith(_GZIP_MAGIC)
            stream = file if file.seekable() else BytesIO(file.read(limits.MAX_FILE_BYTES + 1))
            return _measured(gzip.GzipFile(fileobj=stream) if gzipped else stream, path.name)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise problem(path.name, "this gzip file is damaged or cut short") from None
    except OSError as error:
        raise problem(str(path), error.strerror) from None


def _measured(stream: BufferedIOBase, file: str) -> bytes:
    # A JSON document may be all on one line.
    size = limits.measure(stream, (b"\n", b"\r"), limits.MAX_ROWS, limits.MAX_JSON_BYTES, file)
    stream.seek(0)
    return stream.read(size)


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
        if match.end() - match.start() > limits.MAX_ROW_CHARACTERS:
            limits.require_short_row(match.end() - match.start(), location(file, row))
        yield match[0].strip(_SEAMS)
