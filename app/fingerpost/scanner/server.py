"""The scanner's requests to the server, and what each kind of failure means for the queue."""

import gzip
import json
import ssl
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any

import httpx

from fingerpost.errors import FingerpostError, ForbiddenError, InvalidKeyError, UnavailableError
from fingerpost.scanner.pairing import Address

Json = dict[str, Any]

_TIMEOUT = httpx.Timeout(30, connect=4)


class UnreachableError(UnavailableError):
    """No answer that can be trusted came back, so the request must be made again."""

    def __init__(self, message: str, retry_after_s: float = 0) -> None:
        super().__init__(message)
        self.retry_after_s = retry_after_s


class CertificateError(FingerpostError):
    """Whoever answered is not the paired server. Nothing was sent."""


class RefusedError(FingerpostError):
    """The server will never take this body, though it may take a part of it."""


class Server:
    def __init__(self, address: Address, key: str | None = None, site: str | None = None) -> None:
        if key and not (key.isascii() and key.isprintable()):
            raise InvalidKeyError("this is not a key; `fingerpost keys create` makes one")
        self._url = address.url
        self._http = httpx.Client(
            base_url=address.url,
            headers={"Authorization": f"Bearer {key}"} if key else None,
            params={"site": site} if site else None,
            timeout=_TIMEOUT,
            verify=_pinned_context(address.pin) if address.pin else True,
            # A proxy would see plain HTTP, and an HTTPS one would bypass the pinned socket.
            trust_env=address.pin is None and httpx.URL(address.url).scheme == "https",
        )

    def close(self) -> None:
        self._http.close()

    def pair(self, code: str) -> Json:
        return self._call("POST", "/pair", {"code": code}, expected=("key", "role", "site"))

    def me(self) -> Json:
        return self._call("GET", "/me", None, expected=("role", "site", "device"))

    def post_scans(self, device: str, scans: Sequence[Json]) -> list[Json]:
        """One fix for each scan, which is the server's word that it has dealt with that scan."""
        answer = self._call("POST", "/scans", {"device": device, "scans": scans}, ("fixes",))
        fixes: list[Json] = answer["fixes"]
        with suppress(KeyError, TypeError):
            if len(fixes) == len(scans) and all(
                fix["status"] == "rejected" or fix["id"] == scan["id"]
                for fix, scan in zip(fixes, scans, strict=True)
            ):
                return fixes
        raise UnreachableError(f"{self._url} did not answer for each scan")

    def undo(self, device: str, ids: Sequence[str]) -> int:
        body = {"device": device, "ids": ids}
        return int(self._call("POST", "/survey/undo", body, ("removed",))["removed"])

    def _call(self, method: str, path: str, body: Json | None, expected: Sequence[str]) -> Json:
        content = body and gzip.compress(json.dumps(body).encode())
        headers = {"Content-Type": "application/json", "Content-Encoding": "gzip"}
        try:
            response = self._http.request(
                method, path, content=content or None, headers=headers if body else None
            )
        except httpx.HTTPError as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                raise CertificateError(
                    f"no public authority vouches for the certificate of {self._url}; "
                    "pair with a link, or give --pin"
                ) from None
            raise UnreachableError(f"cannot reach {self._url}: {error}") from None
        with suppress(KeyError, TypeError, ValueError):
            if response.is_success and all(name in response.json() for name in expected):
                return dict(response.json())
        raise self._failure(response)

    def _failure(self, response: httpx.Response) -> FingerpostError:
        status, message = response.status_code, None
        with suppress(KeyError, TypeError, ValueError):
            message = str(response.json()["error"]["message"])
        # Only Fingerpost's own word condemns a scan: a proxy or a login page may say anything.
        if status == 413 or (message and status in (400, 409, 422)):
            return RefusedError(message or "too large for the server")
        if message and status in (401, 403, 404):
            return (InvalidKeyError if status == 401 else ForbiddenError)(message)
        wait = response.headers.get("Retry-After", "")
        cause = message or f"HTTP {status}, and not from Fingerpost"
        return UnreachableError(
            f"{self._url} answered: {cause}", float(wait) if wait.isdecimal() else 0
        )


def _pinned_context(pin: str) -> ssl.SSLContext:
    class PinnedSocket(ssl.SSLSocket):
        def do_handshake(self, block: bool = False) -> None:
            super().do_handshake(block)
            if sha256(self.getpeercert(binary_form=True) or b"").hexdigest() != pin:
                raise CertificateError(
                    "the server's certificate is not the pinned one, so nothing was sent; "
                    "if the server has a new one, pair again"
                )

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    context.sslsocket_class = PinnedSocket
    return context
