"""Emptying a webhook's outbox: in order, at least once, and signed as Standard Webhooks."""

import asyncio
import base64
import hmac
import json
import logging
import socket
import ssl
import threading
import time
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from fingerpost.clock import DAY_MS, now_ms, to_iso
from fingerpost.errors import FingerpostError
from fingerpost.service.chores import Chore
from fingerpost.service.integrations import destinations
from fingerpost.service.integrations.crew import crew_chore
from fingerpost.service.integrations.outages import cause_of
from fingerpost.service.integrations.webhooks import SECRET_PREFIX
from fingerpost.site.zone import Event
from fingerpost.store import events, webhooks
from fingerpost.store.database import Database
from fingerpost.store.leases import Lease
from fingerpost.store.webhooks import Message, State, Webhook

if TYPE_CHECKING:
    import httpx

logger = logging.getLogger(__name__)

TIMEOUT_S = 10
GIVE_UP_MS = DAY_MS
MAX_REFUSALS = 5  # A message that the receiver will not take must not hold up the rest for a day.
_CONNECT_S = 4
_BATCH, _BATCH_S = 200, 5  # With the timeout, well inside a lease.
_MOST_ANSWER_BYTES = 2**16
_BUSY = (408, 425, 429)


class _Attempt(NamedTuple):
    message: Message
    time_ms: int
    status: int | None
    result: str

    @property
    def state(self) -> State:
        if self.status is not None and self.status < 300:
            return "delivered"
        if self.message.event_id is None:  # A receiver that chokes on a test must still get events.
            return "failed"
        if self.status is None or self.status >= 500 or self.status in _BUSY:
            return "pending"
        # One refusal after an outage may be a receiver that is still starting.
        again = self.result == self.message.result
        return "failed" if again and self.message.attempts + 1 >= MAX_REFUSALS else "pending"


def chore(db: Database) -> Chore:
    return crew_chore("webhooks", db, webhooks.due, webhooks.take, _deliver)


def signature(secret: str, message_id: str, time_s: int, body: bytes) -> str:
    key = base64.b64decode(secret.removeprefix(SECRET_PREFIX))
    digest = hmac.digest(key, f"{message_id}.{time_s}.".encode() + body, "sha256")
    return "v1," + base64.b64encode(digest).decode()


def _deliver(db: Database, lease: Lease, stopping: threading.Event) -> None:
    while True:
        with db.read() as tx:
            hook, messages = webhooks.find(tx, lease.id), webhooks.pending(tx, lease.id, _BATCH)
            found = events.with_ids(tx, [m.event_id for m in messages if m.event_id])
        if hook is None:
            return
        # A message whose event has just been erased is gone too.
        bodies = {m: _body(m, found) for m in messages if m.event_id is None or m.event_id in found}
        attempts = asyncio.run(_send(hook, bodies, stopping))

        with db.write() as tx:
            for attempt in attempts:
                webhooks.note_attempt(
                    tx, attempt.message.id, attempt.state, attempt.time_ms, attempt.result
                )
            if any(attempt.state == "delivered" for attempt in attempts) and not lease.renew(tx):
                return
            if attempts and (last := attempts[-1]).state != "delivered":
                webhooks.give_up(tx, hook.id, now_ms() - GIVE_UP_MS, f"gave up: {last.result}")
                if lease.fail(tx, last.result) == 1:
                    logger.warning("webhook %d is failing: %s", hook.id, last.result)
                return
            if stopping.is_set() or not attempts or len(attempts) == len(messages) < _BATCH:
                lease.release(tx)
                return


def _body(message: Message, found: dict[int, Event]) -> bytes:
    kind, time_ms, data = "test", message.created_ms, {}
    if message.event_id:
        event = found[message.event_id]
        kind, time_ms, data = f"zone.{event.kind}", event.time_ms, event.fields()
    return json.dumps({"type": kind, "timestamp": to_iso(time_ms), "data": data}).encode()


async def _send(
    hook: Webhook, bodies: dict[Message, bytes], stopping: threading.Event
) -> list[_Attempt]:
    """Up to the first failure. It is asynchronous only so that each attempt has a deadline."""
    import httpx

    attempts, deadline = [], time.monotonic() + _BATCH_S
    # No proxy from the environment, which would look the name up for itself.
    client = httpx.AsyncClient(
        verify=_trust(), trust_env=False, timeout=httpx.Timeout(None, connect=_CONNECT_S)
    )
    async with client:
        for message, body in bodies.items():
            time_ms, status = now_ms(), None
            headers = _headers(hook, message, time_ms // 1000, body)
            try:
                async with asyncio.timeout(TIMEOUT_S):
                    status = await _post(client, httpx.URL(hook.url), headers, body)
                result = f"HTTP {status}" + "; redirects are not followed" * (300 <= status < 400)
            except FingerpostError as error:
                result = f"not sent: {error}"
            except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
                result = cause_of(error)
            attempts.append(_Attempt(message, time_ms, status, result))
            if (
                attempts[-1].state != "delivered"
                or stopping.is_set()
                or time.monotonic() > deadline
            ):
                break
    return attempts


def _headers(hook: Webhook, message: Message, time_s: int, body: bytes) -> dict[str, str]:
    message_id = f"msg_{message.created_ms}_{message.id}"  # The same for every attempt.
    return {
        "content-type": "application/json",
        "user-agent": "Fingerpost",
        "webhook-id": message_id,
        "webhook-timestamp": str(time_s),
        "webhook-signature": signature(hook.secret, message_id, time_s, body),
    }


async def _post(
    client: "httpx.AsyncClient", url: "httpx.URL", headers: dict[str, str], body: bytes
) -> int:
    """Connects to the very addresses that were checked, so a name cannot change meaning between."""
    import httpx

    host = url.raw_host.decode()
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    *addresses, last = dict.fromkeys(str(entry[4][0]) for entry in found)
    destinations.require_allowed([*addresses, last])

    async def post_to(address: str) -> int:
        async with client.stream(
            "POST",
            url.copy_with(host=address),
            headers=headers | {"host": url.netloc.decode()},
            content=body,
            extensions={"sni_hostname": host},
        ) as answer:
            async for _ in answer.aiter_raw():  # Reading to the end lets the connection be reused.
                if answer.num_bytes_downloaded > _MOST_ANSWER_BYTES:
                    break
            return answer.status_code

    for address in addresses:
        with suppress(httpx.ConnectError, httpx.ConnectTimeout):
            return await post_to(address)
    return await post_to(last)


@cache
def _trust() -> ssl.SSLContext:
    return ssl.create_default_context()
