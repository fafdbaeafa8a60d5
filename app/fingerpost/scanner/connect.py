"""Settling the server, key, site and device from what the user gives and what was saved."""

import socket
from contextlib import closing, suppress
from dataclasses import dataclass, replace

from fingerpost.errors import FingerpostError
from fingerpost.scanner.pairing import Pairing, checked_address, parse_link
from fingerpost.scanner.server import Server, UnreachableError
from fingerpost.site.names import DEFAULT_SITE, checked_name


@dataclass(frozen=True, slots=True)
class Given:
    """Each field is the command-line option of the same name."""

    pair: str | None = None
    server: str | None = None
    code: str | None = None
    key: str | None = None
    pin: str | None = None
    plain_http: bool = False
    site: str | None = None
    device: str | None = None


def connect(given: Given, saved: Pairing | None) -> Pairing:
    """Checked with the server if it can be reached. Only trading a code needs it to be."""
    device = given.device or (saved.device if saved else socket.gethostname())
    pairing = _pairing(given, saved, checked_name(device, "device"))
    # Unless told or known, the site is the key's own.
    site = given.site or (pairing.site if pairing.role else None)
    with closing(Server(pairing.address, pairing.key, site)) as server, suppress(UnreachableError):
        me = server.me()
        if me["device"] and given.device and me["device"] != pairing.device:
            raise FingerpostError(f"this key belongs to the device {me['device']!r}", "device")
        pairing = replace(pairing, role=me["role"], device=me["device"] or pairing.device)
        site = site or me["site"]
    return replace(pairing, site=site or pairing.site)


def _pairing(given: Given, saved: Pairing | None, device: str) -> Pairing:
    code = given.code
    if given.pair:
        address, code = parse_link(given.pair, given.plain_http)
    elif given.server:
        address = checked_address(given.server, given.pin, given.plain_http)
        if saved and address.url == saved.address.url and not address.pin:
            address = saved.address
    elif saved:
        url = saved.address.url
        address = checked_address(url, given.pin or saved.address.pin, allow_plain_http=True)
    else:
        raise FingerpostError(
            "no server yet: give --pair with the link that `fingerpost pair` prints, "
            "or --server and --key"
        )

    if code:
        with closing(Server(address)) as server:
            granted = server.pair(code)
        return Pairing(
            address, granted["key"], device, granted["site"] or DEFAULT_SITE, granted["role"]
        )
    key = given.key and given.key.strip()
    # The saved key is never offered to another server.
    known = saved if saved and address.is_same_server(saved.address) else None
    if known and key in (None, known.key):
        return replace(known, address=address, device=device)
    if not key:
        raise FingerpostError("a new server needs --key or --code")
    return Pairing(address, key, device, known.site if known else DEFAULT_SITE)
