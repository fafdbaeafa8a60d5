"""Text that stays text in a spreadsheet, and comes back unchanged."""

import re

_PLAIN_NUMBER = re.compile(r"-\d+(\.\d+)?")
_FORMULA = re.compile(r"'*\s*[=+\-@]")


def shielded(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula."""
    return f"'{text}" if _FORMULA.match(text) and not _PLAIN_NUMBER.fullmatch(text) else text


def unshielded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
