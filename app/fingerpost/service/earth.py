"""Placing a site on Earth."""

from fingerpost.errors import FingerpostError
from fingerpost.site.anchor import Anchor, Landmark
from fingerpost.site.place import MAX_COORDINATE_M
from fingerpost.store import sites
from fingerpost.store.database import Database

NOT_ANCHORED = "this site is not anchored on Earth; see `fingerpost anchor set`"
_MAX_LATITUDE = 89  # At a pole there is no east.


def anchor_of(db: Database, site: str) -> Anchor | None:
    with db.read() as tx:
        return sites.get(tx, site).anchor


def required_anchor(db: Database, site: str) -> Anchor:
    if anchor := anchor_of(db, site):
        return anchor
    raise FingerpostError(NOT_ANCHORED)


def set_anchor(db: Database, site: str, first: Landmark, second: Landmark) -> Anchor:
    for point in first, second:
        if not (abs(point.latitude) <= _MAX_LATITUDE and abs(point.longitude) <= 180):
            raise FingerpostError(
                f"latitude must be within ±{_MAX_LATITUDE} degrees and longitude within ±180; "
                "are they swapped?",
                "points",
            )
        if not (abs(point.x) <= MAX_COORDINATE_M and abs(point.y) <= MAX_COORDINATE_M):
            raise FingerpostError("x and y must be the site's coordinates, in metres", "points")
    anchor = Anchor.between(first, second)
    with db.write() as tx:
        sites.set_anchor(tx, sites.lock(tx, site).id, anchor)
    return anchor


def remove_anchor(db: Database, site: str) -> None:
    with db.write() as tx:
        sites.set_anchor(tx, sites.lock(tx, site).id, None)
