"""A loopback cable between phone and server, which can be pulled at a chosen moment."""

import select
import socket
import socketserver
import threading
from contextlib import suppress
from urllib.parse import urlsplit

# More than a handshake or any small request, and less than a full batch.
_BATCH_BYTES = 6_000


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        # An address that the server's certificate does not name.
        super().__init__(("127.0.0.2", 0), _Connection)
        self.url = "https://{}:{}".format(*self.server_address)
        self.port = None
        self.moment, self.batches_to_spare, self.blow = None, 0, None
        self.struck = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def plug(self, server):
        self.port = urlsplit(server.url).port

    def unplug(self):
        self.port = None

    def strike(self, moment, blow, batches_to_spare=0):
        """Call `blow` and unplug: during a batch's "upload", or as its "answer" comes back."""
        self.struck.clear()
        self.moment, self.blow, self.batches_to_spare = moment, blow, batches_to_spare

    def strikes_at(self, moment):
        if moment != self.moment:
            return False
        self.batches_to_spare -= 1
        if self.batches_to_spare >= 0:
            return False
        self.moment = None
        self.unplug()
        self.blow()
        self.struck.set()
        return True


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        if port := self.server.port:
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as upstream:
                self._carry(self.request, upstream)

    def _carry(self, phone, upstream):
        uploaded = 0
        while True:
            source = select.select([phone, upstream], [], [])[0][0]
            data = source.recv(1024)
            if not data or self.server.port is None:
                return
            if source is phone:
                uploaded += len(data)
                if uploaded > _BATCH_BYTES and self.server.strikes_at("upload"):
                    return
                upstream.sendall(data)
            else:
                if uploaded > _BATCH_BYTES and self.server.strikes_at("answer"):
                    return
                uploaded = 0
                phone.sendall(data)
