"""Other uses of one-time codes than pairing a phone."""

import secrets

from fingerpost.clock import DAY_MS, now_ms
from fingerpost.errors import InvalidCodeError
from fingerpost.service.pairing import _digest
from fingerpost.site.access import Role
from fingerpost.store import keys, sites
from fingerpost.store.database import Database


def console_link(db: Database, site: str, url: str) -> str:
    """Signs one browser in as the site's admin. Browsers send no fragment, so none is logged."""
    code = secrets.token_hex(10)
    with db.write() as tx:
        site_id = sites.get(tx, site).id
        keys.add_pairing(tx, _digest(code), Role.ADMIN, site_id, None, now_ms() + DAY_MS)
    return f"{url}/#/live?code={code}"


def require_live(db: Database, code: str) -> None:
    with db.read() as tx:
        if not keys.has_pairing(tx, _digest(code)):
            raise InvalidCodeError("this code is wrong, used or expired; ask for a new one", "code")
