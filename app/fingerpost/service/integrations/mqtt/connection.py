"""One connection to a broker, driven by the thread that uses it."""

import selectors
import ssl
import time
from collections.abc import Callable, Mapping
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from fingerpost.service.integrations.mqtt.address import address
from fingerpost.service.integrations.mqtt.topics import OFFLINE, Topics
from fingerpost.service.integrations.outages import PeerError
from fingerpost.store.brokers import Settings

_KEEPALIVE_S = 15
_ANSWER_S = 10
_WINDOW = 500  # Unacknowledged messages. MQTT numbers them in 16 bits.


class Connection:
    def __init__(
        self, settings: Settings, topics: Topics, on_progress: Callable[[], None] = lambda: None
    ) -> None:
        """`on_progress` is called now and then during a long run of messages."""
        self._on_progress = on_progress
        self.retained_topics: list[str] = []  # States that the broker held from before.
        self._unconfirmed = 0
        self._verdict: ReasonCode | None = None
        self._settings, self._topics = settings, topics
        # With one id for all replicas, the broker drops a dead one, and publishes its will, before
        # it admits the next. So that will cannot overwrite the successor's "online".
        self._client = Client(
            CallbackAPIVersion.VERSION2, topics.client_id, reconnect_on_failure=False
        )
        self._client.on_connect = self._on_connect
        self._client.on_publish = self._on_publish
        self._client.on_message = self._on_message

    def open(self) -> None:
        settings, client = self._settings, self._client
        host, port, secure = address(settings.url)
        if secure:
            client.tls_set_context(ssl.create_default_context(cadata=settings.ca_certificate))
        if settings.username:
            client.username_pw_set(settings.username, settings.password)
        client.will_set(self._topics.status, OFFLINE, qos=1, retain=True)
        client.connect(host, port, _KEEPALIVE_S)
        self._until(client.is_connected)
        client.subscribe([(topic, 0) for topic in self._topics.states])

    def publish(self, topic: str, payload: str | bytes, qos: int, retain: bool = False) -> None:
        self._unconfirmed += 1
        self._client.publish(topic, payload, qos, retain)
        if self._unconfirmed >= _WINDOW:
            self.flush()
            self._on_progress()

    def retain(self, payloads: Mapping[str, str]) -> None:
        for topic, payload in payloads.items():
            self.publish(topic, payload, qos=1, retain=True)

    def flush(self) -> None:
        """Wait until all is sent and, at QoS 1, acknowledged."""
        self._until(lambda: self._unconfirmed <= 0)

    def idle(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while (left_s := deadline - time.monotonic()) > 0:
            self._exchange(left_s)

    def leave(self) -> None:
        """Without this, the broker answers `close` by publishing the will."""
        self.flush()
        self._client.disconnect()

    def close(self) -> None:
        if sock := self._client.socket():
            sock.close()

    def _until(self, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _ANSWER_S
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError
            self._exchange(0.1)

    def _exchange(self, wait_s: float) -> None:
        """paho's own loop uses select(), which fails in a process with over 1,024 sockets."""
        client, sock = self._client, self._client.socket()
        if sock and not (isinstance(sock, ssl.SSLSocket) and sock.pending()):
            with selectors.DefaultSelector() as selector:
                wanted = selectors.EVENT_READ | selectors.EVENT_WRITE * client.want_write()
                selector.register(sock, wanted)
                selector.select(wait_s)
        if client.loop_read() or client.loop_write() or client.loop_misc():
            if self._verdict is None:
                raise PeerError("it hung up unanswered; is this its port, and is TLS right?")
            if self._verdict.is_failure:
                raise PeerError(f"it refused the connection: {str(self._verdict).lower()}")
            raise PeerError("the connection was lost")

    def _on_connect(self, _: Client, __: Any, ___: Any, verdict: ReasonCode, ____: Any) -> None:
        self._verdict = verdict

    def _on_publish(self, *_: Any) -> None:
        self._unconfirmed -= 1

    def _on_message(self, _: Client, __: Any, message: MQTTMessage) -> None:
        if message.retain:
            self.retained_topics.append(message.topic)
