"""Telling Wi-Fi readings from those of other kinds, which are left out."""

import re
from collections.abc import Sequence
from functools import lru_cache

from fingerpost.formats.cells import is_blank
from fingerpost.formats.headings import MAC, READING, plain
from fingerpost.radio.bssid import parse_bssid
from fingerpost.radio.readings import WIFI

# Any other word before a MAC may be a network's name.
_OTHERS = "ble|rtt|receiver|bluetooth|bt|i?beacon|eddystone|ftm|uwb|zigbee"
_PREFIX = re.compile(rf"\W*({_OTHERS})\s*:", re.IGNORECASE)
_WORD = re.compile(rf"(?<![\w-])({_OTHERS})(?![\w-])\W*$", re.IGNORECASE)
_WIFI_WORDS = {WIFI, "wlan", *READING["bssid"], *READING["rssi"]}


@lru_cache(maxsize=1 << 14)
def other_kind(name: str, stated: str = "") -> str | None:
    """The kind that is `stated`, or that starts a name such as `ble:MAC`; None for Wi-Fi."""
    if not is_blank(stated) and plain(stated) != WIFI:
        return stated.strip().lower()
    prefix = _PREFIX.match(name)
    return prefix[1].lower() if prefix else None


def other_kind_on(line: str) -> str | None:
    """In a line of text, the kind starts the line or comes just before the MAC."""
    mac = MAC.search(line)
    word = _PREFIX.match(line) or (mac and _WORD.search(line[: mac.start()][-40:]))
    return word[1].lower() if word else None


def other_kinds_among(headings: Sequence[str]) -> dict[int, str]:
    """By column. Beside bare MACs, any `WORD:MAC` names a kind, and not a network."""
    any_bare = any(parse_bssid(heading) is not None for heading in headings)
    kinds = {}
    for column, heading in enumerate(headings):
        word, _, rest = heading.partition(":")
        prefixed = word.isalpha() and len(word) > 2 and parse_bssid(rest) is not None
        stated = word if any_bare and prefixed and plain(word) not in _WIFI_WORDS else ""
        if kind := other_kind(heading, stated):
            kinds[column] = kind
    return kinds
