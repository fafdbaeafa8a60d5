"""Where a webhook may point. These are decisions only: nothing here touches the network.

Loopback and private addresses are allowed, since that is where people's own receivers live.
"""

import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from fingerpost.errors import FingerpostError

MAX_URL_LENGTH = 2000

# Clouds hand out credentials at link-local addresses, and two of them at these.
_METADATA = {ip_address("fd00:ec2::254"), ip_address("100.100.100.200")}
_NAT64 = ip_network("64:ff9b::/96")


def checked_url(url: str) -> str:
    """A name is not looked up here: what it means is checked each time that it is used."""
    import httpx

    url = url.strip()
    try:
        parsed = httpx.URL(url)
        usable = parsed.scheme in ("http", "https") and parsed.host and urlsplit(url).port != 0
        host = parsed.raw_host.decode().encode("idna")
    except (httpx.InvalidURL, ValueError):
        usable = False
    if not usable or len(url) > MAX_URL_LENGTH or b"%" in host:
        raise FingerpostError("the address must look like https://host/path", "url")
    with suppress(socket.gaierror):  # The system reads numbers in more ways than one would think.
        numeric = socket.getaddrinfo(host, None, flags=socket.AI_NUMERICHOST)
        require_allowed(str(found[4][0]) for found in numeric)
    return url


def require_allowed(addresses: Iterable[str]) -> None:
    for address in map(_unwrapped, addresses):
        special = address.is_link_local or address.is_multicast or address.is_unspecified
        if special or address in _METADATA:
            raise FingerpostError(
                f"{address} is a link-local, metadata, multicast or unspecified address", "url"
            )


def origin(url: str) -> str:
    """What may be shown of an address. Any other part of it may be a password."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"


def _unwrapped(text: str) -> IPv4Address | IPv6Address:
    address = ip_address(text.partition("%")[0])
    if isinstance(address, IPv6Address) and (address.ipv4_mapped or address in _NAT64):
        return IPv4Address(address.packed[-4:])
    return address
