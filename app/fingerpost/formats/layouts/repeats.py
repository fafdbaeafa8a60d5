"""Finding where scans end when a file does not say: a scan hears each AP once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from fingerpost.formats import limits


@dataclass(slots=True)
class Line:
    """One reading. A row that only says that a scan heard nothing has no BSSID."""

    row: int
    bssid: int | None
    signal: float
    cells: list[str] = field(default_factory=list)


def require_few_rows(scan: Sequence[Line], file: str) -> None:
    """A scan may have a row for each AP, heard or not, as it may have a column for each."""
    limits.require_within(len(scan), limits.MAX_COLUMNS, "rows for one scan", file)


def run_together(blocks: Sequence[Sequence[Line]]) -> bool:
    """Whether blocks hold several scans each: one may list the odd AP twice, but not many."""
    count = sum(map(len, blocks))
    repeats = count - sum(len({line.bssid for line in block}) for block in blocks)
    return repeats > 0 and repeats >= min(count / 4, 2 + count / 20)


def join_until_repeat(blocks: Iterable[Sequence[Line]], file: str) -> Iterator[list[Line]]:
    """Scans, each made of as many blocks as fit without an AP being heard again."""
    scan, heard = list[Line](), set[int | None]()
    for block in blocks:
        if any(line.bssid in heard for line in block):
            yield scan
            scan, heard = [], set()
        scan += block
        require_few_rows(scan, file)
        heard.update(line.bssid for line in block)
    if scan:
        yield scan
