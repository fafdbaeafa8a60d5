"""Survey scans counted by session and by capture."""

from typing import NamedTuple

from sqlalchemy import distinct, func, select

from fingerpost.radio.encoding import decode_readings
from fingerpost.radio.readings import Readings
from fingerpost.store.database import Transaction
from fingerpost.store.schema.core import survey_scans as scans
from fingerpost.store.survey import Selection

_CAPTURE = scans.c["rp_id", "session", "device", "direction"]


class Session(NamedTuple):
    name: str | None
    rps: int
    devices: int
    scans: int
    first_ms: int | None
    last_ms: int | None


class Capture(NamedTuple):
    """What one device took at one RP, in one session and facing one way."""

    rp_id: int
    session: str | None
    device: str | None
    direction: str | None


class Progress(NamedTuple):
    sessions: int
    last_ms: int | None


def sessions(tx: Transaction, site_id: int) -> list[Session]:
    """In the order that they were added."""
    query = select(
        scans.c.session,
        func.count(distinct(scans.c.rp_id)),
        func.count(distinct(scans.c.device)),
        func.count(),
        func.min(scans.c.time_ms),
        func.max(scans.c.time_ms),
    ).where(scans.c.site_id == site_id)
    rows = tx.execute(query.group_by(scans.c.session).order_by(func.min(scans.c.id)))
    return [Session(*row) for row in rows]


def progress(tx: Transaction, site_id: int) -> dict[int, Progress]:
    """By the id of each RP that has scans with usable readings."""
    query = select(scans.c.rp_id, func.count(distinct(scans.c.session)), func.max(scans.c.time_ms))
    rows = tx.execute(
        query.where(scans.c.site_id == site_id, scans.c.heard).group_by(scans.c.rp_id)
    )
    return {rp_id: Progress(*rest) for rp_id, *rest in rows}


def members(tx: Transaction, selection: Selection) -> dict[Capture, list[tuple[int, int | None]]]:
    """The id and time of each capture's scans. One with no usable readings at all is left out."""
    query = select(*scans.c["id", "time_ms", "heard"], *_CAPTURE).where(*selection.conditions())
    found: dict[Capture, list[tuple[int, int | None]]] = {}
    heard: set[Capture] = set()
    for scan_id, time_ms, usable, *capture in tx.execute(query.order_by(scans.c.id)):
        found.setdefault(Capture(*capture), []).append((scan_id, time_ms))
        if usable:
            heard.add(Capture(*capture))
    return {capture: theirs for capture, theirs in found.items() if capture in heard}


def readings(tx: Transaction, site_id: int) -> list[tuple[int, Readings, Capture]]:
    """Of the scans that have usable ones."""
    query = select(*scans.c["id", "readings"], *_CAPTURE).where(scans.c.site_id == site_id)
    rows = tx.execute(query.where(scans.c.heard).order_by(scans.c.id))
    return [(row[0], decode_readings(row[1]), Capture(*row[2:])) for row in rows]


def extent(tx: Transaction, site_id: int) -> tuple[int, int | None]:
    """The number of scans and their highest id."""
    query = select(func.count(), func.max(scans.c.id)).where(scans.c.site_id == site_id)
    count, highest = tx.execute(query).one()
    return count, highest
