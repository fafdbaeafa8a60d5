"""The fields of scans or RPs as text, read a whole column at a time.

One cell seldom says whether 01/02 is in January or 1,234 is near one, but its column often does.
"""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from fingerpost.errors import FingerpostError
from fingerpost.formats.cells import as_number, composed, is_blank, parse_name
from fingerpost.formats.report import location, problem
from fingerpost.site.names import checked_name

T = TypeVar("T")

_WHOLE_FLOAT = re.compile(r"-?\d{1,15}(?:\.0+|,00?|(?:\.\d+)?[eE]\+0?\d)")


class Records:
    def __init__(self) -> None:
        self.origins: list[tuple[str, int]] = []  # The file and row of each record.
        self.headings: dict[str, str] = {}
        self.comma_separated = False
        self.verbatim = False  # JSON strings are not altered by spreadsheets.
        self._fields: list[Mapping[str, str]] = []

    def __len__(self) -> int:
        return len(self._fields)

    def add(self, file: str, row: int, fields: Mapping[str, str]) -> None:
        self.origins.append((file, row))
        self._fields.append(fields)

    def where(self, index: int, field: str | None = None) -> str:
        return location(*self.origins[index], field and self.headings.get(field, field))

    def texts(self, field: str) -> list[str]:
        return [fields.get(field, "").strip() for fields in self._fields]

    def parsed(self, field: str, parse: Callable[[str], T], texts: list[str]) -> list[T]:
        """Parse each distinct text once, and say where the first that fails stands."""
        values: dict[str, T] = {}
        for text in dict.fromkeys(texts):
            try:
                values[text] = parse(text)
            except FingerpostError as error:
                raise problem(self.where(texts.index(text), field), error) from None
        return [values[text] for text in texts]

    def names(self, field: str) -> list[str | None]:
        texts = self.texts(field)
        read = composed if self.verbatim else parse_name
        # pandas and NumPy write floor 2 as 2.0, but room 2.0 beside room 2.1 is a name.
        floats = field == "floor" or all(is_blank(t) or _is_whole_float(t) for t in set(texts))

        def parse(text: str) -> str | None:
            name = read(text)
            if floats and not self.verbatim and _is_whole_float(text):
                name = f"{as_number(text):.0f}"
            return checked_name(name, field) if name else None

        return self.parsed(field, parse, texts)


def _is_whole_float(text: str) -> bool:
    return bool(_WHOLE_FLOAT.fullmatch(text)) and (as_number(text) or 0.0).is_integer()
