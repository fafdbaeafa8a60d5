"""A real webhook receiver and a real Mosquitto, both on loopback."""

import getpass
import json
import shutil
import socket
import ssl
import subprocess
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from fingerpost.service.access.certificate import own_certificate
from tests.support.programs import program
from tests.support.waiting import eventually

USERNAME, PASSWORD = "fingerpost", "correct horse"


class Receiver:
    """Answers with `status`, once `answering` is set."""

    def __init__(self, tls=None):
        self.status, self.requests, self.port, self._tls = 200, [], 0, tls
        self.answering = threading.Event()
        self.answering.set()
        self.start()
        self.url = f"http{'s' if tls else ''}://127.0.0.1:{self.port}/hook/token-in-path"

    def start(self):
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body, status = self.rfile.read(int(self.headers["content-length"])), receiver.status
                receiver.requests.append(
                    SimpleNamespace(path=self.path, headers=self.headers, body=body, status=status)
                )
                receiver.answering.wait()
                self.send_response(status)
                self.send_header("Location", "/moved")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        if self._tls:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*self._tls)
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def accepted(self):
        return [json.loads(request.body) for request in self.requests if request.status == 200]


class Mosquitto:
    """It wants a password. Across a restart it keeps sessions only if `persistent`."""

    def __init__(self):
        self._program = program("mosquitto", "mosquitto", "/usr/sbin")
        self._folder, self._process, self._listeners = Path(tempfile.mkdtemp()), None, []
        passwords = self._folder / "passwords"
        add_user = [program("mosquitto_passwd", "mosquitto"), "-b", "-c", passwords]
        subprocess.run([*add_user, USERNAME, PASSWORD], check=True)
        with (
            socket.create_server(("127.0.0.1", 0)) as a,
            socket.create_server(("127.0.0.1", 0)) as b,
        ):
            self.port, self.tls_port = a.getsockname()[1], b.getsockname()[1]
        self.certificate, self._key = own_certificate("127.0.0.1")
        self.settings = {
            "url": f"mqtt://127.0.0.1:{self.port}",
            "username": USERNAME,
            "password": PASSWORD,
        }

    def start(self, persistent=False):
        lines = [
            f"user {getpass.getuser()}",
            f"password_file {self._folder}/passwords",
            f"persistence {str(persistent).lower()}",
            f"persistence_location {self._folder}/",
            f"listener {self.port} 127.0.0.1",
            f"listener {self.tls_port} 127.0.0.1",
            f"certfile {self.certificate}",
            f"keyfile {self._key}",
        ]
        (self._folder / "conf").write_text("\n".join(lines) + "\n")
        command = [self._program, "-c", self._folder / "conf"]
        with (self._folder / "log").open("w") as log:
            self._process = subprocess.Popen(command, stderr=log)
        eventually(lambda: " running" in self.log() or self._process.poll() is not None)
        assert self._process.poll() is None, self.log()

    def log(self):
        return (self._folder / "log").read_text()

    def stop(self):
        if self._process:
            self._process.terminate()
            self._process.wait()

    def remove(self):
        for listener in self._listeners:
            listener.disconnect()
            listener.loop_stop()
        self.stop()
        shutil.rmtree(self._folder)

    def listen(self):
        """A subscriber to everything, which keeps its session and comes back by itself."""
        heard, subscribed = Heard(), threading.Event()
        name = f"listener{len(self._listeners)}"
        client = Client(CallbackAPIVersion.VERSION2, name, clean_session=False)
        client.username_pw_set(USERNAME, PASSWORD)
        client.reconnect_delay_set(0.1, 0.1)
        client.on_connect = lambda *_: client.subscribe("#", qos=1)
        client.on_subscribe = lambda *_: subscribed.set()
        client.on_message = lambda _, __, message: heard.append(message)
        client.connect("127.0.0.1", self.port)
        client.loop_start()
        self._listeners.append(client)
        assert subscribed.wait(60)
        # Retained messages come before anything published after the subscription.
        client.publish(name, "ready", qos=1)
        heard.wait_for(name, "ready")
        return heard

    def retained(self):
        return {m.topic: m.payload.decode() for m in self.listen() if m.retain}


class Heard(list):
    def on(self, topic):
        return [message.payload.decode() for message in self if message.topic == topic]

    def wait_for(self, topic, payload):
        eventually(lambda: self.on(topic)[-1:] == [payload])
