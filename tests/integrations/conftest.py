import pytest

from fingerpost.store import leases
from tests.integrations.peers import Mosquitto, Receiver


@pytest.fixture
def brief_pauses(monkeypatch):
    monkeypatch.setattr(leases, "FIRST_PAUSE_MS", 1)
    monkeypatch.setattr(leases, "LONGEST_PAUSE_MS", 200)


@pytest.fixture
def receiver(brief_pauses):
    receiver = Receiver()
    yield receiver
    receiver.close()


@pytest.fixture
def mosquitto(brief_pauses):
    broker = Mosquitto()
    yield broker
    broker.remove()
