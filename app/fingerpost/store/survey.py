"""Survey scans: the fingerprint database."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Text, case, delete, func, insert, null, select, update

from fingerpost.motion.samples import decode_motion, encode_motion
from fingerpost.radio.encoding import decode_readings, encode_readings
from fingerpost.radio.readings import any_usable
from fingerpost.radio.scan import Scan
from fingerpost.site.place import Label
from fingerpost.store.database import Transaction
from fingerpost.store.schema.core import floors, rps
from fingerpost.store.schema.core import survey_scans as scans

ERASED = "erased-"  # Begins the alias that an erased device's survey scans carry.

_LABELLED = (
    select(
        *scans.c["id", "rp_id", "readings", "device", "time_ms", "scan_id"],
        rps.c.name,
        floors.c.name,
        *rps.c["x", "y"],
        *scans.c["direction", "session"],
    )
    .select_from(scans.join(rps).outerjoin(floors))
    .order_by(scans.c.id)
)


@dataclass(frozen=True, slots=True)
class SurveyScan:
    """`scan.label` describes the RP as it is now."""

    id: int
    rp_id: int
    scan: Scan


@dataclass(frozen=True, slots=True)
class Selection:
    """The survey scans of a site that meet every condition given."""

    site_id: int
    ids: Collection[int] | None = None
    rp_id: int | None = None
    session: str | None = None
    device: str | None = None
    scan_ids: Collection[str] | None = None

    def conditions(self) -> list[ColumnElement[bool]]:
        equal = {name: getattr(self, name) for name in ("site_id", "rp_id", "session", "device")}
        among = {"id": self.ids, "scan_id": self.scan_ids}
        return [scans.c[name] == value for name, value in equal.items() if value is not None] + [
            scans.c[name].in_(values) for name, values in among.items() if values is not None
        ]


def add(tx: Transaction, site_id: int, labelled: Sequence[tuple[Scan, int]]) -> None:
    """Each scan comes with the id of its RP."""
    usable = any_usable([scan.readings for scan, _ in labelled]).tolist()
    rows = [
        {
            "site_id": site_id,
            "rp_id": rp_id,
            "device": scan.device,
            "scan_id": scan.id,
            "time_ms": scan.time_ms,
            "session": scan.label and scan.label.session,
            "direction": scan.label and scan.label.direction,
            "readings": encode_readings(scan.readings),
            "heard": heard,
            "motion": scan.motion and encode_motion(scan.motion),
        }
        for (scan, rp_id), heard in zip(labelled, usable, strict=True)
    ]
    if rows:
        tx.execute(insert(scans), rows)


def find(
    tx: Transaction,
    selection: Selection,
    after_id: int = 0,
    limit: int | None = None,
    with_motion: bool = False,
) -> list[SurveyScan]:
    """Motion is most of a walked survey's size, so it is read only when asked for."""
    query = _LABELLED.add_columns(scans.c.motion if with_motion else null())
    query = query.where(*selection.conditions(), scans.c.id > after_id).limit(limit)
    found = []
    for id, rp_id, readings, device, time_ms, name, *label, motion in tx.execute(query):
        scan = Scan(decode_readings(readings), device, time_ms, name, Label(*label))
        scan.motion = decode_motion(motion) if motion else None
        found.append(SurveyScan(id, rp_id, scan))
    return found


def counts(tx: Transaction, site_id: int) -> dict[int, dict[str | None, int]]:
    """How many scans with usable readings each RP has in each direction.

    An RP whose scans have none is listed too, with a count of 0.
    """
    heard = func.count().filter(scans.c.heard).label("scans")
    query = select(*scans.c["rp_id", "direction"], heard).where(scans.c.site_id == site_id)
    by_rp: dict[int, dict[str | None, int]] = {}
    for row in tx.execute(query.group_by(scans.c.rp_id, scans.c.direction)):
        by_rp.setdefault(row.rp_id, {}).setdefault(None, 0)
        if row.scans:
            by_rp[row.rp_id][row.direction] = row.scans
    return by_rp


def relabel(tx: Transaction, selection: Selection, rp_id: int) -> int:
    return tx.execute(update(scans).where(*selection.conditions()).values(rp_id=rp_id)).rowcount


def remove(tx: Transaction, selection: Selection) -> list[int]:
    """The RP of each scan that was removed."""
    return list(tx.scalars(delete(scans).where(*selection.conditions()).returning(scans.c.rp_id)))


def anonymise(tx: Transaction, site_id: int, device: str) -> int:
    """Put an alias in place of a device's name, in its sessions too, and drop ids and times.

    Motion goes too: a gait can identify a person, and without times it teaches little.
    """
    alias = ERASED + secrets.token_hex(4)
    theirs = update(scans).where(*Selection(site_id, device=device).conditions())
    session = case(
        (scans.c.session == device, alias),
        (
            func.substr(scans.c.session, 1, len(device) + 1) == f"{device}-",
            alias + func.substr(scans.c.session, len(device) + 1, type_=Text),
        ),
        else_=scans.c.session,
    )
    return tx.execute(
        theirs.values(device=alias, session=session, scan_id=None, time_ms=None, motion=None)
    ).rowcount
