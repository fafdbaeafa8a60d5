"""What FIND3's clients ask of a site. Their `family` is its name."""

from collections.abc import Sequence

from fingerpost.errors import ForbiddenError, NotFoundError
from fingerpost.radio.readings import Readings
from fingerpost.service.locating import positions
from fingerpost.site.access import Action, Key
from fingerpost.site.fix import Fix
from fingerpost.site.names import checked_name
from fingerpost.store import roster, sites
from fingerpost.store.database import Database


def site_of(db: Database, key: Key, family: str, action: Action) -> str:
    """FIND3 ignores case, and its Android app cannot send capitals."""
    family = checked_name(family, "family").lower()
    if key.site is not None and key.site.lower() != family:
        raise ForbiddenError(
            f"the family is the site, and this key's is {key.site!r}; use that family, or make a "
            f"key for the site {family!r}"
        )
    site = key.site or _spelling_of(db, family)
    key.require(action, site)
    return site


def _spelling_of(db: Database, family: str) -> str:
    with db.read() as tx:
        names = [site.name for site in sites.every(tx) if site.name.lower() == family]
    return family if family in names or not names else names[0]


def device_names(db: Database, site: str) -> list[str]:
    with db.read() as tx:
        return roster.names(tx, sites.get(tx, site).id)


def newest(db: Database, site: str, device: str) -> Fix:
    """Devices that report to FIND3's routes are in lower case, and others need not be."""
    device = checked_name(device, "device")
    try:
        return positions.newest(db, site, device)
    except NotFoundError:
        return positions.newest(db, site, device.lower())


def with_readings(db: Database, site: str, fixes: Sequence[Fix]) -> list[tuple[Fix, Readings]]:
    with db.read() as tx:
        site_id = sites.get(tx, site).id
        return [(fix, roster.readings_behind(tx, site_id, fix)) for fix in fixes]
