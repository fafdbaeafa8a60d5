"""What a broker retains: bringing it up to date, and clearing it."""

import logging
from collections.abc import Mapping
from contextlib import closing

from fingerpost.service.integrations.mqtt.connection import Connection
from fingerpost.service.integrations.mqtt.topics import Subject, Topics
from fingerpost.service.integrations.outages import cause_of
from fingerpost.store.brokers import Broker

logger = logging.getLogger(__name__)

_LISTEN_S = 0.25  # Nothing in MQTT says that the retained messages have all been sent.


class Retained:
    def __init__(self, connection: Connection, topics: Topics) -> None:
        self._connection, self._topics = connection, topics
        self._shown: dict[Subject, str | None] = {}  # None for what an earlier connection left.

    def show(self, states: Mapping[Subject, str]) -> None:
        """Publish what has changed, and clear what is left of erased devices and deleted zones."""
        topics, connection = self._topics, self._connection
        while connection.retained_topics:
            self._shown.setdefault(topics.subject(connection.retained_topics.pop()), None)
        for subject in self._shown.keys() - states.keys():
            connection.retain(topics.discovery(subject, exists=False) | topics.state(subject, ""))
        for subject, state in states.items():
            if (shown := self._shown.get(subject)) is None:
                connection.retain(topics.discovery(subject, exists=True))
            if shown != state:
                connection.retain(topics.state(subject, state))
        self._shown = dict(states)

    def clear(self) -> None:
        self._connection.retain({self._topics.status: ""})
        while True:
            self.show({})
            self._connection.flush()
            self._connection.idle(_LISTEN_S)
            if not self._connection.retained_topics:
                return


def clear_unattended(broker: Broker) -> None:
    """For a broker that is given up while no server is connected to clear it."""
    topics = Topics(broker.site, broker.settings)
    try:
        with closing(Connection(broker.settings, topics)) as connection:
            connection.open()
            Retained(connection, topics).clear()
            connection.leave()
    except OSError as error:
        logger.warning(
            "%s may still retain rooms under %s/: %s",
            broker.settings.url,
            topics.root,
            cause_of(error),
        )
