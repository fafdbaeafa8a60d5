"""Phones that keep posting to real servers, and remember what was acknowledged."""

import threading
from collections import Counter

import httpx

from fingerpost.service.locating import positions
from tests.support.corridor import scan
from tests.support.waiting import eventually

MOST_SCANS_EACH = 5000


def client_of(server, headers):
    client = httpx.Client(base_url=server.url, headers=headers, timeout=30, trust_env=False)
    client.get("/ready")
    return client


def logged(db):
    fixes = positions.logged(db, "default", None, positions.Period())
    return Counter((fix.device, fix.id) for fix in fixes)


class Fleet:
    """Like the app, each phone sends a scan again until it is acknowledged."""

    def __init__(self, url, headers, phones=6):
        self.url, self.acknowledged, self.refusals = url, [], Counter()
        self._client = httpx.Client(headers=headers, timeout=30, trust_env=False)
        self._stopping = threading.Event()
        self._threads = [
            threading.Thread(target=self._post, args=(f"p{n}",)) for n in range(phones)
        ]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        for thread in self._threads:
            thread.join()
        self._client.close()

    def wait_for_more(self, count=60):
        target = len(self.acknowledged) + count
        eventually(lambda: len(self.acknowledged) >= target)

    def check(self, db):
        """Nothing acknowledged is lost, and nothing is stored twice."""
        stored = logged(db)
        assert set(self.acknowledged) <= stored.keys()
        assert set(stored.values()) == {1}

    def _post(self, device):
        for number in range(MOST_SCANS_EACH):
            body = {"device": device, "scans": [scan(number % 4, id=str(number))]}
            while (status := self._send(body)) != 200:
                self.refusals[status] += 1
                if self._stopping.wait(0.05):
                    return
            self.acknowledged.append((device, str(number)))
            if self._stopping.is_set():
                return

    def _send(self, body):
        try:
            answer = self._client.post(f"{self.url}/scans", json=body)
        except httpx.TransportError:
            return "no answer"
        return (
            answer.status_code if answer.is_success or "Retry-After" in answer.headers else "fault"
        )
