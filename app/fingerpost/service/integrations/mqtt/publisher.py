"""Keeping a broker up to date, from whichever worker holds its lease."""

import logging
import threading
import time
from contextlib import closing, suppress

from pydantic_core import to_json

from fingerpost.clock import DAY_MS, now_ms
from fingerpost.errors import NotFoundError
from fingerpost.service.integrations.mqtt.address import same_topics
from fingerpost.service.integrations.mqtt.board import Board
from fingerpost.service.integrations.mqtt.connection import Connection
from fingerpost.service.integrations.mqtt.retained import Retained
from fingerpost.service.integrations.mqtt.topics import OFFLINE, ONLINE, Topics
from fingerpost.service.integrations.outages import PeerError, cause_of
from fingerpost.service.locating import feed
from fingerpost.store import brokers, events
from fingerpost.store.brokers import Broker, Settings
from fingerpost.store.database import Database
from fingerpost.store.leases import Lease

logger = logging.getLogger(__name__)

REVIEW_S = 5.0  # How often names are read again, and the lease renewed.
_REST_S = 0.25
_EVENTS_AT_ONCE = 500


def attend(db: Database, lease: Lease, stopping: threading.Event) -> None:
    """Publish over one connection, until it fails, the settings change or the server stops."""
    with db.read() as tx:
        broker = brokers.find(tx, lease.id)
    if broker is None:
        return
    try:
        with closing(_Publisher(db, lease, broker)) as publisher:
            publisher.run(stopping)
    except OSError as error:
        problem = cause_of(error)
        with db.write() as tx:
            if lease.fail(tx, problem) == 1:
                logger.warning("the MQTT broker of site %r is failing: %s", broker.site, problem)
    else:
        with db.write() as tx:
            lease.release(tx)


class _Publisher:
    def __init__(self, db: Database, lease: Lease, broker: Broker) -> None:
        self._db, self._lease, self._broker = db, lease, broker
        self._topics = Topics(broker.site, broker.settings)
        self._connection = Connection(broker.settings, self._topics, self._renew_if_due)
        self._board = Board(broker.site_id)
        self._retained = Retained(self._connection, self._topics)
        self._fix_cursor = self._event_cursor = 0
        self._review_at, self._renewed_at = 0.0, time.monotonic()

    def run(self, stopping: threading.Event) -> None:
        self._connection.open()
        self._start()
        while True:
            with self._db.read() as tx:
                current = brokers.find(tx, self._lease.id)
            settings = current.settings if current else None
            if stopping.is_set() or settings != self._broker.settings:
                self._part(settings)
                return
            started = time.monotonic()
            with suppress(NotFoundError):  # The site has just been deleted, and its broker with it.
                self._step()
            # Resting at least as long as it worked leaves scans their turn.
            self._connection.idle(max(_REST_S, time.monotonic() - started))

    def close(self) -> None:
        self._connection.close()

    def _start(self) -> None:
        db, broker = self._db, self._broker
        self._fix_cursor = feed.now(db)
        with db.read() as tx:
            self._board.start(tx)
            # After a restore, ids may start lower.
            self._event_cursor = min(broker.event_cursor, events.last_id(tx, broker.site_id))
        self._connection.retain({self._topics.status: ONLINE})

    def _step(self) -> None:
        self._publish_fixes()
        happened = self._publish_events()
        review = time.monotonic() >= self._review_at
        if happened or review:
            with self._db.read() as tx:
                self._board.read(tx)
        self._retained.show(self._board.states(now_ms()))
        self._connection.flush()
        if happened or review:
            self._review_at = time.monotonic() + REVIEW_S
            self._renew(event_cursor=self._event_cursor)

    def _publish_fixes(self) -> None:
        """Fixes are news: one that a newer one has replaced is not sent."""
        page = feed.read(self._db, self._broker.site, self._fix_cursor, 5 * feed.PAGE)
        fixes = [arrival.fix for arrival in page.arrivals if arrival.newest]
        for fix in fixes:
            self._connection.publish(self._topics.fix(fix.device or ""), to_json(fix.fields()), 0)
            self._board.note(fix, now_ms())
        self._fix_cursor = page.cursor

    def _publish_events(self) -> bool:
        with self._db.read() as tx:
            later = events.Selection(past_id=self._event_cursor)
            found = events.page(tx, self._broker.site_id, later, _EVENTS_AT_ONCE)
        for event in found:
            if event.recorded_ms > now_ms() - DAY_MS:
                self._connection.publish(self._topics.event(event.zone), to_json(event.fields()), 1)
            self._event_cursor = event.id
        return bool(found)

    def _renew_if_due(self) -> None:
        """Thousands of devices on a slow link can take longer to publish than a lease lasts."""
        if time.monotonic() >= self._renewed_at + REVIEW_S:
            self._renew()

    def _renew(self, **values: object) -> None:
        self._renewed_at = time.monotonic()
        with self._db.write() as tx:
            if not self._lease.renew(tx, **values) and brokers.find(tx, self._lease.id):
                raise PeerError("another worker has taken over")

    def _part(self, next_settings: Settings | None) -> None:
        """Leave nothing behind in a place that will not be kept up to date."""
        if same_topics(self._broker.settings, next_settings):
            self._connection.retain({self._topics.status: OFFLINE})
        else:
            self._retained.clear()
        self._connection.leave()
