"""The real server, over HTTPS with its own certificate."""

import re
import ssl
import time
from contextlib import ExitStack

import httpx

from fingerpost.demo.server import running_server
from fingerpost.service.access.certificate import own_certificate
from tests.support.api import bearer


class Server(ExitStack):
    def __init__(self, home, fingerpost, relay):
        super().__init__()
        self._home, self._fingerpost, self._relay = home, fingerpost, relay
        self._admin = bearer(fingerpost("keys", "create", "--role", "admin").stdout.strip())

    def start(self):
        certificate, key = own_certificate("127.0.0.1")
        arguments = ["--certificate", str(certificate), "--certificate-key", str(key)]
        self._running = self.enter_context(running_server(self._home, arguments))
        self.callback(self._running.process.kill)  # A polite stop waits for idle connections.
        trust = ssl.create_default_context(cafile=certificate)
        self.api = self.enter_context(
            httpx.Client(base_url=self._running.url, headers=self._admin, verify=trust, timeout=60)
        )
        self.api.get("/ready").raise_for_status()

    def connect(self):
        self._relay.plug(self._running)

    def kill(self):
        self._running.process.kill()
        self._running.process.wait()

    def invite(self, role):
        """What `fingerpost pair` prints, by heading."""
        printed = self._fingerpost("pair", "--role", role, "--url", self._relay.url).stdout
        return dict(re.findall(r"^(\w+) +(.+)$", printed, re.MULTILINE))

    def train(self):
        job = self.api.post("/training", json={"steps": 150}).raise_for_status().json()
        while (state := self.get(f"/training/{job['id']}"))["state"] == "running":
            time.sleep(0.5)
        assert state["state"] == "done", str(state)

    def get(self, path, **query):
        return self.api.get(path, params=query).raise_for_status().json()
