"""One-time codes that a phone trades for a key of its own."""

import re
import secrets
from dataclasses import dataclass
from urllib.parse import urlencode

from fingerpost.clock import DAY_MS, now_ms
from fingerpost.errors import FingerpostError, InvalidCodeError
from fingerpost.service.access.address import Address
from fingerpost.service.access.keys import digest, issue, require_device_role
from fingerpost.site.access import Role
from fingerpost.store import keys, sites
from fingerpost.store.database import Database, Transaction

LIFETIME_MS = 10 * 60_000
# No 0, 1, I, L or O. Twelve of these are 59 bits: too many to guess in a code's lifetime.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_REFUSED = "this code is wrong, used or expired; ask for a new one"


@dataclass(frozen=True)
class Pairing:
    code: str
    link: str
    expires_ms: int


@dataclass(frozen=True)
class Paired:
    key: str
    role: Role
    site: str


def offer(db: Database, site: str, role: Role, device: str | None, address: Address) -> Pairing:
    if role in (Role.ADMIN, Role.OPERATOR):
        raise FingerpostError("pairing gives phone, surveyor and gateway keys only", "role")
    require_device_role(role, device)
    code = "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(3))
    expires_ms = now_ms() + LIFETIME_MS
    with db.write() as tx:
        keys.add_pairing(tx, _digest(code), role, sites.get(tx, site).id, device, expires_ms)
    query = {"url": address.url, "code": code} | ({"pin": address.pin} if address.pin else {})
    return Pairing(code, f"fingerpost://pair?{urlencode(query)}", expires_ms)


def redeem(db: Database, code: str, old_secret: str | None = None) -> Paired:
    """A phone that pairs again shows its old key, which is revoked and hands its device on."""
    require_live(db, code)  # Anyone may call this, and a wrong guess must not hold up writers.
    with db.write() as tx:
        if not (taken := keys.take_pairing(tx, _digest(code), now_ms())):
            raise InvalidCodeError(_REFUSED, "code")
        role, site, device = taken
        freed = _retire(tx, old_secret, site) if old_secret else None
        device = device or (freed if role.is_one_device else None)
        return Paired(issue(tx, role, site, device, "paired"), role, site)


def require_live(db: Database, code: str) -> None:
    with db.read() as tx:
        if not keys.has_pairing(tx, _digest(code), now_ms()):
            raise InvalidCodeError(_REFUSED, "code")


def console_link(db: Database, site: str, url: str) -> str:
    """Signs one browser in as the site's admin. Browsers send no fragment, so none is logged."""
    code = secrets.token_hex(10)
    with db.write() as tx:
        site_id = sites.get(tx, site).id
        keys.add_pairing(tx, _digest(code), Role.ADMIN, site_id, None, now_ms() + DAY_MS)
    return f"{url}/#/live?code={code}"


def _retire(tx: Transaction, secret: str, site: str) -> str | None:
    """Revoke a phone's old key. Returns its device, unless another key has that now."""
    old = keys.with_digest(tx, digest(secret))
    if not (old and old.role.is_one_device and old.site == site):
        return None
    keys.revoke(tx, old.id, now_ms())
    holders = keys.of_device(tx, sites.get(tx, site).id, old.device or "")
    return old.device if all(holder.revoked_ms for holder in holders) else None


def _digest(code: str) -> str:
    return digest(re.sub(r"[\s-]", "", code).upper())
