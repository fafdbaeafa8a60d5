"""Settling the server, key, site and device from what the user gives and what was saved."""

import secrets
import socket
from contextlib import closing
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
    device = given.device or (saved.device if saved else _new_device_name())
    pairing = _pairing(given, saved, checked_name(device, "device"))
    pairing = replace(pairing, site=given.site or pairing.site)
    with closing(Server(pairing.address, pairing.key, pairing.site)) as server:
        try:
            me = server.me()
        except UnreachableError:
            return pairing
    for field, asked in (("site", given.site), ("device", given.device)):
        if asked and me[field] not in (None, asked):
            raise FingerpostError(f"this key belongs to the {field} {me[field]!r}", field)
    site, device = me["site"] or pairing.site, me["device"] or pairing.device
    return replace(pairing, role=me["role"], site=site, device=device)


def _new_device_name() -> str:
    """Many computers are called raspberrypi, and a name belongs to one key."""
    return f"{socket.gethostname().partition('.')[0]}-{secrets.token_hex(2)}"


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

    # The saved key is never offered to another server.
    known = saved if saved and address.is_same_server(saved.address) else None
    if code:
        # Handing in the old key revokes it, which frees this device's name for the new one.
        old_key = known.key if known and known.address.pin == address.pin else None
        with closing(Server(address, old_key)) as server:
            granted = server.pair(code)
        return Pairing(
            address, granted["key"], device, granted["site"] or DEFAULT_SITE, granted["role"]
        )
    key = given.key and given.key.strip()
    if known and key in (None, known.key):
        return replace(known, address=address, device=device)
    if not key:
        raise FingerpostError("a new server needs --key or --code")
    return Pairing(address, key, device, known.site if known else DEFAULT_SITE)
