"""Telling the user how a file was understood."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import islice

from fingerpost.errors import FingerpostError

_LISTED = 5
_QUOTED_CHARACTERS = 40


@dataclass(frozen=True, slots=True)
class Report:
    """Notes are shown on request, and warnings always."""

    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    # The `--column` choices that a side table answered, and that the scans therefore need not.
    answered: set[tuple[str, str]] = field(default_factory=set)


def location(file: str, row: int, column: str | None = None) -> str:
    return f"{file}, row {row}" + (f", column {quoted(column)}" if column else "")


def problem(where: str, cause: object) -> FingerpostError:
    return FingerpostError(f"{where}: {cause}")


def quoted(text: str) -> str:
    return repr(text if len(text) <= _QUOTED_CHARACTERS else text[:_QUOTED_CHARACTERS] + "...")


def listed(names: Collection[str]) -> str:
    more = f" and {len(names) - _LISTED:,} more" if len(names) > _LISTED else ""
    return ", ".join(map(quoted, islice(names, _LISTED))) + more
