"""The tables of zones, webhooks and MQTT."""

from typing import Any

from sqlalchemy import JSON, BigInteger, Column, Double, Index, Integer, Text, UniqueConstraint

from fingerpost.store.schema.base import Id, owner, table


def _lease() -> list[Column[Any]]:
    """For a row that one worker at a time attends to; see store/leases.py."""
    return [
        Column("holder", Text),
        Column("due_ms", BigInteger, nullable=False),
        Column("failures", Integer, nullable=False),
        Column("problem", Text),
    ]


zones = table(
    "zones",
    owner("sites", "site_id"),
    owner("floors", "floor_id", nullable=True),
    Column("name", Text, nullable=False),
    Column("polygon", JSON(none_as_null=True)),
    Column("rp_ids", JSON(none_as_null=True)),
    Column("hold_s", Double, nullable=False),
    Column("away_s", Double, nullable=False),
    UniqueConstraint("site_id", "name"),
)

# How far into the log each site with zones has been followed.
zone_cursors = table(
    "zone_cursors",
    owner("sites", "site_id"),
    Column("cursor", Id, nullable=False),
    UniqueConstraint("site_id"),
)

presences = table(
    "presences",
    owner("sites", "site_id"),
    owner("devices", "device_id"),
    Column("seen_ms", BigInteger, nullable=False),
    Column("heard_ms", BigInteger, nullable=False),
    Column("away_ms", BigInteger),
    # For each zone that the device is in or entering: the zone's id, then the fields of a Stay.
    Column("stays", JSON, nullable=False),
    UniqueConstraint("device_id"),
    Index(None, "site_id", "away_ms"),
)

# An entry's row also stands for the visit that it began, which lasts until `until_ms`.
zone_events = table(
    "zone_events",
    owner("sites", "site_id"),
    owner("zones", "zone_id"),
    owner("devices", "device_id"),
    Column("kind", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("time_ms", BigInteger, nullable=False),
    Column("recorded_ms", BigInteger, nullable=False),
    Column("dwell_ms", BigInteger),
    Column("until_ms", BigInteger),
    Index(None, "site_id", "id"),
    Index(None, "zone_id", "until_ms", "device_id"),
    Index(None, "device_id"),
    Index(None, "recorded_ms"),
)

webhooks = table(
    "webhooks",
    owner("sites", "site_id"),
    Column("name", Text),
    Column("url", Text, nullable=False),
    Column("secret", Text, nullable=False),
    *_lease(),
)

# Both the outbox and the delivery log. A test message has no event.
webhook_messages = table(
    "webhook_messages",
    owner("webhooks", "webhook_id"),
    owner("zone_events", "event_id", nullable=True),
    Column("created_ms", BigInteger, nullable=False),
    Column("state", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("attempted_ms", BigInteger),
    Column("result", Text),
    Index(None, "webhook_id", "state", "id"),
    Index(None, "event_id"),
)

brokers = table(
    "brokers",
    owner("sites", "site_id"),
    Column("url", Text, nullable=False),
    Column("username", Text),
    Column("password", Text),
    Column("ca_certificate", Text),
    Column("prefix", Text, nullable=False),
    Column("discovery_prefix", Text),
    Column("event_cursor", Id, nullable=False),
    *_lease(),
    UniqueConstraint("site_id"),
)
