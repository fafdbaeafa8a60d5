"""Making, checking and revoking keys."""

import hashlib
import secrets
from collections.abc import Callable

from fingerpost.clock import now_ms
from fingerpost.errors import FingerpostError, ForbiddenError, InvalidKeyError, NotFoundError
from fingerpost.site.access import Key, Role
from fingerpost.site.names import DEFAULT_SITE
from fingerpost.store import devices, keys, sites, survey
from fingerpost.store.database import Database, Transaction

REFUSED = "this key is unknown or has been revoked"


def digest(secret: str) -> str:
    # Secrets are random, not chosen by people, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()


def create(
    db: Database, role: Role, site: str | None, device: str | None = None, name: str | None = None
) -> str:
    """The new secret. Without a site, an admin gets the whole server and others the default."""
    with db.write() as tx:
        return issue(tx, role, site, device, name)


def issue(
    tx: Transaction, role: Role, site: str | None, device: str | None, name: str | None
) -> str:
    require_device_role(role, device)
    whole_server = role is Role.ADMIN and site is None
    site_id = None if whole_server else sites.get(tx, site or DEFAULT_SITE).id
    secret = secrets.token_hex(20)  # Lower case, since some clients lower-case what they send.
    keys.add(tx, digest(secret), role, site_id, device, name, now_ms())
    return secret


def require_device_role(role: Role, device: str | None) -> None:
    if device is not None and not role.is_one_device:
        raise FingerpostError("only phone and surveyor keys belong to a device", "device")


def create_first_admin(db: Database, deliver: Callable[[str], None]) -> None:
    """Make the server's admin key if it never had one. It counts only once delivered."""
    with db.write() as tx:
        sites.lock(tx, DEFAULT_SITE)  # Replicas that start together take turns here.
        if not any(key.site is None for key in keys.every(tx)):
            deliver(issue(tx, Role.ADMIN, None, None, "first admin"))


def authenticate(db: Database, secret: str) -> Key:
    with db.read() as tx:
        key = keys.with_digest(tx, digest(secret))
    if key is None or key.revoked_ms is not None:
        raise InvalidKeyError(REFUSED)
    return key


def every(db: Database, site: str | None) -> list[Key]:
    """A site's keys, or with no site all keys."""
    with db.read() as tx:
        return [key for key in keys.every(tx) if site in (None, key.site)]


def revoke(db: Database, key_id: int, site: str | None) -> None:
    if key_id not in {key.id for key in every(db, site)}:
        raise NotFoundError(f"there is no key with the id {key_id}")
    with db.write() as tx:
        keys.revoke(tx, key_id, now_ms())


def claim_device(tx: Transaction, key: Key, site_name: str, device: str) -> None:
    """Bind a key at its first use. Taking a name in use would move someone else's device."""
    site = sites.lock_briefly(tx, site_name)
    if bound := keys.live_devices(tx, [key.digest]).get(key.digest):
        require_own_device(bound, device)
        return
    if (
        keys.of_device(tx, site.id, device)
        or devices.find_id(tx, site.id, device)
        or survey.find(tx, survey.Selection(site.id, device=device), limit=1)
    ):
        raise ForbiddenError(
            f"the device name {device!r} is in use; choose another, or have an admin make a key "
            "for it with --device",
            "device",
        )
    keys.bind(tx, key.id, device)


def require_own_device(bound: str, device: str) -> None:
    if bound != device:
        raise ForbiddenError(f"this key belongs to the device {bound!r}", "device")
