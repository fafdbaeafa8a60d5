"""The address at which phones can reach this server."""

import ipaddress
import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass
from urllib.parse import urlsplit

import ifaddr
from filelock import BaseFileLock, FileLock, Timeout

from fingerpost.errors import FingerpostError
from fingerpost.home import home_folder

_FILE = "address.json"
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")


@dataclass(frozen=True)
class Address:
    url: str
    pin: str | None = None  # The SHA-256 of a certificate that phones would not otherwise trust.

    @property
    def is_loopback(self) -> bool:
        return is_loopback(urlsplit(self.url).hostname or "")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def checked_url(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url.rstrip("/")
    raise FingerpostError("an address looks like https://host:port", "url")


def url_for(host: str, port: int, https: bool) -> str:
    if host in ("0.0.0.0", "::"):
        host = _lan_address()
    return f"{'https' if https else 'http'}://{f'[{host}]' if ':' in host else host}:{port}"


@contextmanager
def advertising(address: Address) -> Iterator[None]:
    """For as long as the server runs."""
    (home_folder() / _FILE).write_text(json.dumps(asdict(address)))
    with ExitStack() as held:
        with suppress(Timeout):  # Another server shares this home.
            held.enter_context(_serving_lock())
        yield


def is_serving() -> bool:
    with suppress(Timeout), _serving_lock():
        return False
    return True


def _serving_lock() -> BaseFileLock:
    return FileLock(home_folder() / "serving.lock", timeout=0, mode=0o600)


def advertised(url: str | None = None) -> Address:
    """What the server last announced, with `url` in place of its own guess if one is given."""
    path = home_folder() / _FILE
    last = Address(**json.loads(path.read_text())) if path.exists() else None
    if url:
        return Address(checked_url(url), last.pin if last and url.startswith("https") else None)
    if last is None:
        raise FingerpostError("start `fingerpost serve --host 0.0.0.0` first, or give --url")
    return last


def _lan_address() -> str:
    """The IPv4 address likeliest to be on the Wi-Fi: a private one on a real adapter."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not ip.is_private, str(ip))
        for adapter in ifaddr.get_adapters()
        for ip in (
            ipaddress.ip_address(entry.ip) for entry in adapter.ips if isinstance(entry.ip, str)
        )
        if not (ip.is_loopback or ip.is_link_local)
    ]
    return min(found, key=lambda entry: entry[:2])[2] if found else "127.0.0.1"
