"""Running the application under uvicorn."""

import errno
import os
import socket
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from uvicorn.supervisors import Multiprocess

from fingerpost.api.logs import log_config
from fingerpost.errors import FingerpostError

# The last is for Android 4, which has TLS 1.2 but none of its newer ciphers.
_CIPHERS = "ECDHE+AESGCM:ECDHE+CHACHA20:ECDHE-RSA-AES128-SHA"
_DRAIN_S = 10


@dataclass(frozen=True)
class Tls:
    certificate: Path
    key: Path


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else str(error)
        hint = "; stop what is using it, or give --port" * (error.errno == errno.EADDRINUSE)
        raise FingerpostError(f"cannot listen on {host} port {port}: {cause}{hint}") from None
    listener.set_inheritable(True)
    return listener


def run(listener: socket.socket, workers: int, tls: Tls | None) -> None:
    config = uvicorn.Config(
        "fingerpost.api.app:create_app",
        factory=True,
        workers=workers,
        ssl_certfile=tls.certificate if tls else None,
        ssl_keyfile=tls.key if tls else None,
        ssl_ciphers=_CIPHERS,
        access_log=False,  # Queries name devices.
        log_config=log_config(),
        server_header=False,
        proxy_headers=False,
        timeout_keep_alive=75,  # Longer than a throttled phone's pause, to spare it a handshake.
        timeout_graceful_shutdown=_DRAIN_S,
    )
    if workers == 1:
        uvicorn.Server(config).run([listener])
        return
    with TemporaryDirectory() as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder  # Where workers pool their metrics.
        Multiprocess(config, sockets=[listener]).run()
