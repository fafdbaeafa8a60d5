"""A BSSID (an access point's MAC address) is a 48-bit integer everywhere but at the edges."""

import re
from functools import lru_cache

_OCTETS = re.compile(r"[0-9a-f]{1,2}(?:[:\-. ][0-9a-f]{1,2}){5}")
_SEPARATOR = re.compile(r"[:\-. ]")
_TWELVE_DIGITS = re.compile(r"[0-9a-f]{12}")
MAX_BSSID_LENGTH = 32


@lru_cache(maxsize=1 << 16)
def parse_bssid(text: str) -> int | None:
    """Read a MAC address in any case and with any usual separator; None if it is not one."""
    text = text.strip().lower()
    if _OCTETS.fullmatch(text):  # macOS leaves out leading zeros.
        digits = "".join(octet.zfill(2) for octet in _SEPARATOR.split(text))
    else:
        digits = _SEPARATOR.sub("", text)
    return int(digits, 16) if _TWELVE_DIGITS.fullmatch(digits) else None


def format_bssid(bssid: int) -> str:
    return bssid.to_bytes(6).hex(":")
