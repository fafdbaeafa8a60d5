"""The BSSID behind each name that a file gives to an AP."""

import re
from collections.abc import Mapping
from hashlib import sha256

from fingerpost.errors import FingerpostError
from fingerpost.formats.cells import require_calculated
from fingerpost.formats.headings import mac_in, plain
from fingerpost.formats.report import quoted

_DAMAGED_MAC = re.compile(r"\w{1,3}(?:[:-]\w{0,3}){4,7}|\d[.,]\d+E\+\d+", re.IGNORECASE)
_LOCALLY_ADMINISTERED = 0x02 << 40


class AccessPoints:
    def __init__(self, macs: Mapping[str, int]) -> None:
        """`macs` gives the real MAC of names in their `plain` form."""
        self._macs = macs
        self._bssids: dict[str, int] = {}
        self.made_up: dict[int, str] = {}

    def __len__(self) -> int:
        return len(self._bssids)

    def is_listed(self, name: str) -> bool:
        return plain(name) in self._macs

    def bssid(self, name: str) -> int:
        if name not in self._bssids:
            bssid = self._macs.get(plain(name), mac_in(name))
            self._bssids[name] = self._make_up(name.strip()) if bssid is None else bssid
        return self._bssids[name]

    def _make_up(self, name: str) -> int:
        """The same name gives the same BSSID in every file, and in every release."""
        require_calculated(name)
        if not plain(name) or looks_like_mac(name):
            raise FingerpostError(f"{quoted(name)} is not a MAC address")
        digest = sha256(plain(name).encode(errors="replace")).digest()
        bssid = _LOCALLY_ADMINISTERED | int.from_bytes(digest[:5])
        self.made_up[bssid] = name
        return bssid


def looks_like_mac(name: str) -> bool:
    """Also true of a MAC with a typing slip, or one that a spreadsheet took for a number."""
    return bool(_DAMAGED_MAC.fullmatch(name))
