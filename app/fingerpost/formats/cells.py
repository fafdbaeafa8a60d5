"""Numbers and names as spreadsheets and scripts write them."""

import math
import re
from functools import lru_cache
from unicodedata import normalize

from fingerpost.errors import FingerpostError
from fingerpost.formats.report import quoted

_LONGEST_TEXT = 1000  # Far beyond any name or number. Normalising can take quadratic time.
_NO_VALUE = {"", "-", "--", "na", "n/a", "#n/a", "nan", "none", "null", "\\n", "-inf", "-infinity"}
_NO_NAME = {"NA", "N/A", "#N/A", "NaN", "nan", "NULL", "null"}  # Exact: a person may be called Nan.
_DASHES = str.maketrans("−–\u2014", "---")
_NUMBER = re.compile(r"([+-]?[.,]?\d[\d.,' ]{0,40}?(?:e[+-]?\d+)?) ?(?:dbm?|[mg]hz|ms?|%)?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*")
_NEGATIVE_NUMBER = re.compile(r"-\d+(\.\d+)?")
_ODD_SPACES = re.compile(r"[\t\r\n\xa0]+")
_FORMULA = re.compile(r"\s*[=+\-@]")
_SPREADSHEET_ERROR = re.compile(r"#(?:REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!)")
_KEPT_AS_TEXT = re.compile(r'="([^"]+)"')  # How scripts stop Excel from turning 007 into 7.
_UNCALCULATED = "<uncalculated>"


def composed(text: str) -> str:
    """With each accent as part of its letter, where macOS may write the two apart."""
    return normalize("NFC", text.strip()[:_LONGEST_TEXT])


@lru_cache(maxsize=1 << 12)
def folded(text: str) -> str:
    """The same for any case, and for any way to type one letter."""
    return normalize("NFKC", text.strip()[:_LONGEST_TEXT]).casefold()


def is_blank(text: str) -> bool:
    return text.strip().translate(_DASHES).lower() in _NO_VALUE


def parse_number(text: str, decimal_mark: str | None = None) -> float | None:
    """None for a blank. Unless told otherwise, the last point or comma is the decimal mark."""
    if is_blank(text):
        return None
    number = as_number(text, decimal_mark)
    if number is None:
        require_calculated(text)
        raise FingerpostError(f"{quoted(text)} is not a number")
    return number


@lru_cache(maxsize=1 << 12)
def as_number(text: str, decimal_mark: str | None = None) -> float | None:
    """None for anything but a finite number."""
    digits = _digits(text)
    mark = decimal_mark or _last_mark(digits)
    whole, _, fraction = digits.partition(mark) if mark else (digits, "", "")
    if grouped := _GROUPED.fullmatch(whole):
        whole = whole.replace(grouped[1], "")
    try:
        number = float(f"{whole}.{fraction}" if fraction else whole)
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def decimal_mark_of(text: str) -> tuple[str, bool]:
    """The decimal mark, if any, and whether it could be a thousands mark instead, as in 1,234."""
    digits = _digits(text)
    return _last_mark(digits), bool(_GROUPED.fullmatch(digits))


def formula_text(formula: str) -> str:
    """What stands for a workbook's formula that has no saved value. Only a column in use fails."""
    return formula if _KEPT_AS_TEXT.fullmatch(formula) else _UNCALCULATED + formula


def require_calculated(text: str) -> None:
    if text.startswith(_UNCALCULATED):
        formula = quoted(text.removeprefix(_UNCALCULATED))
        raise FingerpostError(f"the formula {formula} has no value yet; open and save the workbook")


def parse_name(text: str) -> str | None:
    require_calculated(text)
    text = _ODD_SPACES.sub(" ", composed(text))
    if text.startswith("'") and _needs_shield(text):
        return text[1:]
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise FingerpostError(f"{text} is a spreadsheet's error, and not a name")
    if kept_as_text := _KEPT_AS_TEXT.fullmatch(text):
        return kept_as_text[1]
    return text if text and text not in _NO_NAME else None


def shielded(text: str) -> str:
    """Put an apostrophe before what would be taken for a formula or a missing value."""
    return f"'{text}" if _needs_shield(text) and not _NEGATIVE_NUMBER.fullmatch(text) else text


def _needs_shield(text: str) -> bool:
    bare = text.lstrip("'")
    return bare in _NO_NAME or bool(_FORMULA.match(bare) or _SPREADSHEET_ERROR.fullmatch(bare))


def _digits(text: str) -> str:
    match = _NUMBER.fullmatch(folded(text).translate(_DASHES))
    return match[1] if match else ""


def _last_mark(digits: str) -> str:
    marks = re.findall(r"[.,]", digits)
    return marks[-1] if marks and marks.count(marks[-1]) == 1 else ""
