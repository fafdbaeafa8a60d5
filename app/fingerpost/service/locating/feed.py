"""The one stream of fixes, read from the log by whoever follows it.

A reader holds nothing but a number. So it sees every replica's scans, resumes where it stopped,
and cannot hold up ingestion however slow it is.
"""

from dataclasses import dataclass

from fingerpost.store import log, sites
from fingerpost.store.database import Database
from fingerpost.store.log import Arrival

PAGE = 2000


@dataclass(frozen=True)
class Page:
    arrivals: list[Arrival]
    cursor: int  # Where to read on from.
    more: bool


def now(db: Database) -> int:
    """The cursor from which only scans still to come are read."""
    with db.read() as tx:
        return log.horizon(tx)


def read(
    db: Database, site_name: str, cursor: int, limit: int = PAGE, through: int | None = None
) -> Page:
    """The site's fixes that arrived after the cursor, with none skipped and none repeated.

    `through` is an answer of `now`, for a caller that has one: asking makes writers wait.
    """
    through = now(db) if through is None else through
    with db.read() as tx:
        site = sites.get(tx, site_name)
        found = log.between(tx, site.id, cursor, through, limit)
    if site.anchor:
        found = [arrival._replace(fix=arrival.fix.anchored(site.anchor)) for arrival in found]
    more = len(found) == limit
    return Page(found, found[-1].id if more else through, more)
