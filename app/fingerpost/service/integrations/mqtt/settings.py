"""Choosing a site's broker."""

import re
import ssl
from dataclasses import dataclass

from fingerpost.errors import FingerpostError
from fingerpost.service.integrations.mqtt.address import address, same_topics
from fingerpost.store import brokers, events, sites
from fingerpost.store.brokers import Broker, Settings
from fingerpost.store.database import Database

_PREFIX = re.compile(r"[\w.-]{1,64}(?:/[\w.-]{1,64}){0,7}")
_MAX_CREDENTIAL_LENGTH = 4096


@dataclass(frozen=True)
class BrokerStatus:
    url: str
    username: str | None
    has_password: bool
    has_ca_certificate: bool
    prefix: str
    discovery_prefix: str | None
    connected: bool
    problem: str | None


def status(db: Database, site: str) -> BrokerStatus | None:
    with db.read() as tx:
        broker = brokers.of_site(tx, sites.get(tx, site).id)
    if broker is None:
        return None
    settings = broker.settings
    return BrokerStatus(
        settings.url,
        settings.username,
        bool(settings.password),
        bool(settings.ca_certificate),
        settings.prefix,
        settings.discovery_prefix,
        broker.connected,
        broker.problem,
    )


def save(db: Database, site: str, settings: Settings) -> None:
    _check(settings)
    with db.write() as tx:
        site_id = sites.lock(tx, site).id
        old = brokers.of_site(tx, site_id)
        brokers.save(tx, site_id, settings, events.last_id(tx, site_id))
    _clear_if_abandoned(old, settings)


def remove(db: Database, site: str) -> None:
    with db.write() as tx:
        site_id = sites.lock(tx, site).id
        old = brokers.of_site(tx, site_id)
        brokers.remove(tx, site_id)
    _clear_if_abandoned(old, None)


def _clear_if_abandoned(old: Broker | None, new: Settings | None) -> None:
    """A server that is connected sees the change, and clears the topics itself."""
    if old and not old.connected and not same_topics(old.settings, new):
        from fingerpost.service.integrations.mqtt.retained import clear_unattended  # It loads paho.

        clear_unattended(old)


def _check(settings: Settings) -> None:
    *_, secure = address(settings.url)
    for field in "prefix", "discovery_prefix":
        if (prefix := getattr(settings, field)) is not None and not _PREFIX.fullmatch(prefix):
            raise FingerpostError("a prefix is letters, digits, . _ and -, in / levels", field)
    for field in "username", "password":
        text = getattr(settings, field) or ""
        if len(text) > _MAX_CREDENTIAL_LENGTH or not text.isprintable():
            raise FingerpostError(f"the {field} is too long, or has control characters", field)
    if settings.password and not settings.username:
        raise FingerpostError("a password needs a username", "username")
    if settings.ca_certificate is not None:
        if not secure:
            raise FingerpostError("a CA certificate needs an mqtts:// address", "url")
        if "\0" in settings.ca_certificate or not _holds_certificates(settings.ca_certificate):
            raise FingerpostError("that is not a certificate in PEM", "ca_certificate")


def _holds_certificates(pem: str) -> bool:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=pem)
    except (ssl.SSLError, TypeError, ValueError):
        return False
    return True
