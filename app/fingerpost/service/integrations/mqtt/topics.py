"""What is published where, Home Assistant's discovery included."""

import hashlib
import json
import re
from typing import Literal, NamedTuple
from urllib.parse import quote, unquote

from fingerpost.store.brokers import Settings

AWAY = "not_home"  # Home Assistant's word for it.
ELSEWHERE = "elsewhere"
ONLINE, OFFLINE = "online", "offline"


class Subject(NamedTuple):
    """Something with a retained state: a device has a room, and a zone an occupancy."""

    kind: Literal["devices", "zones"]
    name: str


_STATES = {"devices": "room", "zones": "occupancy"}


class Topics:
    def __init__(self, site: str, settings: Settings) -> None:
        self._discovery = settings.discovery_prefix
        self.root = f"{settings.prefix}/{_level(site)}"
        self.status = f"{self.root}/status"
        self.states = [f"{self.root}/{kind}/+/{state}" for kind, state in _STATES.items()]
        self.client_id = _identifier("fingerpost", self.root)

    def fix(self, device: str) -> str:
        return self._of(Subject("devices", device), "fix")

    def event(self, zone: str) -> str:
        return self._of(Subject("zones", zone), "event")

    def subject(self, state_topic: str) -> Subject:
        *_, kind, name, _ = state_topic.split("/")
        return Subject("devices" if kind == "devices" else "zones", unquote(name))

    def state(self, subject: Subject, state: str) -> dict[str, str]:
        """Retained payloads by topic. An empty state makes the broker forget them."""
        payloads = {self._of(subject, _STATES[subject.kind]): state}
        if subject.kind == "devices":
            availability = OFFLINE if state == AWAY else ONLINE
            payloads[self._of(subject, "availability")] = state and availability
        return payloads

    def discovery(self, subject: Subject, exists: bool) -> dict[str, str]:
        """A sensor, since Home Assistant's MQTT device tracker is losing its `state_topic`."""
        if self._discovery is None:
            return {}
        state = _STATES[subject.kind]
        unique_id = _identifier(f"fingerpost_{subject.name}_", self._of(subject, state))
        config = {
            "name": state.capitalize(),
            "unique_id": unique_id,
            "state_topic": self._of(subject, state),
            "availability_topic": self.status,
            "device": {"identifiers": [unique_id], "name": subject.name, "model": "Fingerpost"},
            "origin": {"name": "Fingerpost"},
            "icon": "mdi:map-marker" if subject.kind == "devices" else "mdi:account-group",
        }
        if subject.kind == "zones":
            config["state_class"] = "measurement"
        return {f"{self._discovery}/sensor/{unique_id}/config": json.dumps(config) * exists}

    def _of(self, subject: Subject, leaf: str) -> str:
        return f"{self.root}/{subject.kind}/{_level(subject.name)}/{leaf}"


def _level(name: str) -> str:
    """Percent-encoded, so that no name holds a separator or a wildcard."""
    return quote(name, safe=":@")


def _identifier(label: str, identity: str) -> str:
    """In the few characters that discovery topics allow, and different for each identity."""
    digest = hashlib.sha256(identity.encode()).hexdigest()[:12]
    return re.sub(r"[^A-Za-z0-9_-]", "_", label) + digest
