"""Which server the scanner sends to, and how it knows that server."""

import re
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import parse_qs

import httpx

from fingerpost.errors import FingerpostError
from fingerpost.site.access import ALLOWED, Action, Role
from fingerpost.site.names import DEFAULT_SITE


@dataclass(frozen=True, slots=True)
class Address:
    """`pin` is the SHA-256 of the server's certificate, and then the only thing that is trusted."""

    url: str
    pin: str | None = None

    def is_same_server(self, other: "Address") -> bool:
        return self.url == other.url or (self.pin is not None and self.pin == other.pin)


@dataclass(frozen=True, slots=True)
class Pairing:
    address: Address
    key: str = field(repr=False)
    device: str
    site: str = DEFAULT_SITE
    role: str | None = None  # Unknown until the server has been reached.

    def __str__(self) -> str:
        return f"site {self.site!r} at {self.address.url}"

    @property
    def may_survey(self) -> bool:
        """A role that is not known yet is left to the server to judge."""
        return self.role not in ALLOWED or Action.SURVEY in ALLOWED[Role(self.role)]

    @property
    def is_one_device(self) -> bool:
        return self.role in ALLOWED and Role(self.role).is_one_device

    def is_same_site(self, other: "Pairing") -> bool:
        return self.site == other.site and self.address.is_same_server(other.address)


def parse_link(link: str, allow_plain_http: bool) -> tuple[Address, str]:
    """The address and the one-time code in a pairing link."""
    start, _, query = link.strip().partition("?")
    fields = {name: values[0] for name, values in parse_qs(query).items()}
    if start.rstrip("/") != "fingerpost://pair" or not {"url", "code"} <= fields.keys():
        raise FingerpostError("expected the whole link that `fingerpost pair` prints, in quotes")
    return checked_address(fields["url"], fields.get("pin"), allow_plain_http), fields["code"]


def checked_address(url: str, pin: str | None, allow_plain_http: bool) -> Address:
    url = url.strip().rstrip("/")
    try:
        parsed = httpx.URL(url)
    except httpx.InvalidURL:
        parsed = httpx.URL()
    if parsed.scheme not in ("http", "https") or not parsed.host or (parsed.port or 0) > 65535:
        raise FingerpostError(f"{url!r} is not an address such as https://192.168.1.20:8000")
    if pin is not None:
        pin = re.sub(r"[\s:]", "", pin.lower())
        if not re.fullmatch(r"[0-9a-f]{64}", pin) or parsed.scheme != "https":
            raise FingerpostError("a pin is 64 hexadecimal digits, and goes with an https address")
    if parsed.scheme == "http" and not allow_plain_http and not _is_loopback(parsed.host):
        raise FingerpostError(
            f"{url} is not encrypted, so others on the network could read the key and where you "
            "are; give --plain-http to accept that"
        )
    return Address(url, pin)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
