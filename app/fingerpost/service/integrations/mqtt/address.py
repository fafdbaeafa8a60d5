"""Where a broker is."""

import re
from urllib.parse import urlsplit

from fingerpost.errors import FingerpostError
from fingerpost.store.brokers import Settings

_PORTS = {"mqtt": 1883, "mqtts": 8883}


def address(url: str) -> tuple[str, int, bool]:
    """The host, the port, and whether to use TLS."""
    try:
        parts = urlsplit(url)
        extras = "@" in parts.netloc or parts.path.strip("/") or parts.query or parts.fragment
        host = (parts.hostname or "").encode("idna").decode()
        if re.fullmatch(r"[\w.:-]+", host) and url.isprintable() and not extras:
            return host, parts.port or _PORTS[parts.scheme], parts.scheme == "mqtts"
    except (KeyError, ValueError):
        pass
    raise FingerpostError(
        "the broker must look like mqtt://host:1883 or mqtts://host:8883, with the username and "
        "password given apart from it",
        "url",
    )


def same_topics(old: Settings, new: Settings | None) -> bool:
    """Whether the new settings keep up what the old ones had retained.

    Another port is another broker, unless it comes with a change to or from TLS.
    """
    if new is None or (old.prefix, old.discovery_prefix) != (new.prefix, new.discovery_prefix):
        return False
    (host, port, secure), (new_host, new_port, new_secure) = address(old.url), address(new.url)
    return host == new_host and (port == new_port or secure != new_secure)
