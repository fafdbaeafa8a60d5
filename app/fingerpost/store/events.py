"""Zone events, and the visits that they begin and end."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, delete, func, insert, select, update

from fingerpost.site.presence import Crossing
from fingerpost.site.usage import Visit
from fingerpost.site.zone import Event
from fingerpost.store.database import Transaction
from fingerpost.store.schema.core import devices, sites
from fingerpost.store.schema.integrations import zone_events as events
from fingerpost.store.schema.integrations import zones

_ONGOING = 2**62  # As `until_ms`, so that one index finds both present and recent visits.

_EVENTS: Select[*tuple[Any, ...]] = select(
    *events.c["id", "kind"],
    sites.c.name,
    zones.c.name,
    devices.c.name,
    *events.c["time_ms", "recorded_ms", "reason", "dwell_ms"],
).select_from(
    events.join(sites)
    .join(zones, zones.c.id == events.c.zone_id)
    .join(devices, devices.c.id == events.c.device_id)
)
_END_VISIT = update(events).where(
    events.c.zone_id == bindparam("zone"),
    events.c.until_ms == _ONGOING,
    events.c.device_id == bindparam("device"),
)


@dataclass(frozen=True)
class Selection:
    zone_id: int | None = None
    device_id: int | None = None
    since_ms: int = 0
    until_ms: int = _ONGOING
    newest_first: bool = False
    past_id: int | None = None  # Only those that follow this one in that order.


class Occupant(NamedTuple):
    zone_id: int
    device: str
    entered_ms: int


def add(
    tx: Transaction, site_id: int, crossings: Sequence[tuple[int, Crossing]], now_ms: int
) -> None:
    """Each crossing comes with its device's id."""
    rows, ended, begun = [], [], {}
    for device_id, (zone_id, kind, reason, time_ms, dwell_ms) in crossings:
        row: dict[str, object] = {"site_id": site_id, "zone_id": zone_id, "device_id": device_id}
        row |= {"kind": kind, "reason": reason, "time_ms": time_ms, "recorded_ms": now_ms}
        row |= {"dwell_ms": dwell_ms, "until_ms": _ONGOING if kind == "enter" else None}
        rows.append(row)
        if kind == "enter":
            begun[zone_id, device_id] = row
        elif entry := begun.pop((zone_id, device_id), None):
            entry["until_ms"] = time_ms
        else:
            ended.append({"zone": zone_id, "device": device_id, "until_ms": time_ms})
    if ended:
        tx.execute(_END_VISIT, ended)
    tx.execute(insert(events), rows)


def last_id(tx: Transaction, site_id: int) -> int:
    """One worker at a time adds a site's events, so no lower id can still appear."""
    return tx.scalar(select(func.max(events.c.id)).where(events.c.site_id == site_id)) or 0


def page(tx: Transaction, site_id: int, selection: Selection, limit: int) -> list[Event]:
    query = _EVENTS.where(
        events.c.site_id == site_id,
        events.c.time_ms.between(selection.since_ms, selection.until_ms - 1),
    )
    if selection.zone_id:
        query = query.where(events.c.zone_id == selection.zone_id)
    if selection.device_id:
        query = query.where(events.c.device_id == selection.device_id)
    if selection.newest_first:
        query = query.where(events.c.id < (selection.past_id or _ONGOING))
        query = query.order_by(events.c.id.desc())
    else:
        query = query.where(events.c.id > (selection.past_id or 0)).order_by(events.c.id)
    return [Event(*row) for row in tx.execute(query.limit(limit))]


def with_ids(tx: Transaction, ids: Collection[int]) -> dict[int, Event]:
    return {row[0]: Event(*row) for row in tx.execute(_EVENTS.where(events.c.id.in_(ids)))}


def occupants(tx: Transaction, zone_ids: Collection[int]) -> list[Occupant]:
    """In order of entry."""
    query = (
        select(events.c.zone_id, devices.c.name, events.c.time_ms)
        .join_from(events, devices)
        .where(events.c.zone_id.in_(zone_ids), events.c.until_ms == _ONGOING)
    )
    return [Occupant(*row) for row in tx.execute(query.order_by(*events.c["time_ms", "id"]))]


def visits(tx: Transaction, zone_id: int, since_ms: int, until_ms: int) -> Iterator[Visit]:
    """Those that touch the period. One that is still going on ends in the far future."""
    query = select(devices.c.name, *events.c["time_ms", "until_ms"]).join_from(events, devices)
    query = query.where(
        events.c.zone_id == zone_id, events.c.until_ms >= since_ms, events.c.time_ms < until_ms
    )
    for row in tx.execute(query.execution_options(yield_per=2000)):
        yield Visit(*row)


def remove_oldest(tx: Transaction, recorded_before_ms: int, limit: int) -> int:
    """Their deliveries go with them. An entry is kept while its visit lasts."""
    expired = select(events.c.id).where(
        events.c.recorded_ms < recorded_before_ms, events.c.until_ms.is_distinct_from(_ONGOING)
    )
    return tx.execute(delete(events).where(events.c.id.in_(expired.limit(limit)))).rowcount
