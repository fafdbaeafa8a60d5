"""Publishing to a site's own MQTT broker."""

import threading

from fingerpost.service.chores import Chore
from fingerpost.service.integrations.crew import crew_chore
from fingerpost.store import brokers
from fingerpost.store.database import Database
from fingerpost.store.leases import Lease


def chore(db: Database) -> Chore:
    return crew_chore("MQTT", db, brokers.due, brokers.take, _attend)


def _attend(db: Database, lease: Lease, stopping: threading.Event) -> None:
    # Most servers never need paho.
    from fingerpost.service.integrations.mqtt.publisher import attend

    attend(db, lease, stopping)
