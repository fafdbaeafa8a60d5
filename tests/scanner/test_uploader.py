"""The queue against answers that a healthy server never gives."""

import gzip
import json
import sqlite3
import ssl
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from fingerpost.errors import FingerpostError, ForbiddenError, InvalidKeyError
from fingerpost.formats.reader import read_scans
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.scanner import outbox as outbox_module
from fingerpost.scanner.outbox import Outbox
from fingerpost.scanner.pairing import Address, checked_address, parse_link
from fingerpost.scanner.server import CertificateError, Server, UnreachableError
from fingerpost.scanner.tools import seconds_since_boot
from fingerpost.scanner.uploader import Uploader, backoff_s
from fingerpost.service.access.certificate import own_certificate, pin_of
from fingerpost.site.place import Label

HALL = Label("hall")


def accept(scans):
    return 200, {"fixes": [{"id": scan["id"], "status": "unknown"} for scan in scans]}


def error(status):
    return status, {"error": {"code": "any", "message": "no", "field": None}}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = gzip.decompress(self.rfile.read(int(self.headers["Content-Length"])))
        scans = json.loads(body)["scans"]
        self.server.batches.append([scan["id"] for scan in scans])
        status, answer = self.server.answer(scans)
        self.send_response(status)
        self.send_header("Retry-After", "7")
        self.end_headers()
        self.wfile.write((answer if isinstance(answer, str) else json.dumps(answer)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def mock(home):
    certificate, key = own_certificate("elsewhere.invalid")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.address = Address(f"https://127.0.0.1:{server.server_port}", pin_of(certificate))
        server.batches, server.answer = [], accept
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def outbox(tmp_path):
    return Outbox(tmp_path)


def queue(outbox, ids, label=None):
    for scan_id in ids:
        scan = Scan(make_readings([(1, -50, 0, 0)]), "laptop", 1_798_882_200_000, scan_id, label)
        outbox.add(scan, "capture", seconds_since_boot() - 60)


def send(outbox, address):
    with closing(Server(address, "key", "default")) as server:
        Uploader(outbox, server, print, print).send_all()


@pytest.mark.parametrize(
    ("answer", "failure"),
    [
        ((200, "<h1>Welcome to the hotel</h1>"), UnreachableError),
        ((200, {"fixes": []}), UnreachableError),
        ((200, {"fixes": [{"id": "other", "status": "ok"}]}), UnreachableError),
        ((302, ""), UnreachableError),
        ((400, "a proxy's page"), UnreachableError),
        (error(500), UnreachableError),
        (error(401), InvalidKeyError),
        (error(403), ForbiddenError),
    ],
)
def test_only_an_acknowledgement_empties_the_queue(mock, outbox, answer, failure):
    queue(outbox, "a")
    mock.answer = lambda _: answer
    with pytest.raises(failure):
        send(outbox, mock.address)
    mock.answer = accept
    send(outbox, mock.address)
    assert (mock.batches, len(outbox)) == ([["a"], ["a"]], 0)


def test_it_waits_as_long_as_it_is_asked_to(mock, outbox):
    queue(outbox, "a")
    mock.answer = lambda _: error(429)
    with pytest.raises(UnreachableError) as caught:
        send(outbox, mock.address)
    assert 7.5 <= backoff_s(0, caught.value.retry_after_s) <= 8
    assert 4 <= backoff_s(3) <= 8
    assert 30 <= backoff_s(10_000) <= 60


def test_a_batch_that_is_too_large_is_split_in_order(mock, outbox):
    queue(outbox, "abcde")
    mock.answer = lambda scans: (413, "too large") if len(scans) > 2 else accept(scans)
    send(outbox, mock.address)
    assert [batch for batch in mock.batches if len(batch) <= 2] == [["a", "b"], ["c"], ["d", "e"]]
    assert len(outbox) == 0


def test_a_refused_scan_blocks_nothing_and_can_still_be_imported(mock, outbox):
    queue(outbox, "abc", HALL)
    mock.answer = lambda scans: error(422) if "b" in [s["id"] for s in scans] else accept(scans)
    send(outbox, mock.address)
    assert (mock.batches[-1], len(outbox)) == (["c"], 0)
    (kept,) = read_scans(outbox.rejected_path).scans
    assert (kept.id, kept.device, kept.label) == ("b", "laptop", HALL)


def test_survey_scans_that_the_key_may_not_send_wait_while_tracking_goes_on(mock, outbox):
    queue(outbox, "a", HALL)
    queue(outbox, "b")
    mock.answer = lambda scans: error(403) if "rp" in scans[0] else accept(scans)
    with pytest.raises(ForbiddenError):
        send(outbox, mock.address)
    assert (mock.batches, len(outbox)) == ([["a"], ["b"]], 1)


def test_the_background_thread_retries_by_itself(mock, outbox, monkeypatch):
    monkeypatch.setattr("fingerpost.scanner.uploader.backoff_s", lambda *_: 0)
    mock.answer = lambda scans: error(503) if len(mock.batches) < 3 else accept(scans)
    queue(outbox, "a")
    fixed, said = threading.Event(), []
    with closing(Server(mock.address, "key")) as server:
        uploader = Uploader(outbox, server, lambda _: fixed.set(), said.append)
        with uploader.in_background():
            assert fixed.wait(60)
    assert (len(mock.batches), len(said), len(outbox)) == (3, 1, 0)


@pytest.mark.parametrize("pin", ["0" * 64, None])
def test_nothing_is_sent_to_a_server_with_another_certificate(mock, outbox, pin):
    queue(outbox, "a")
    with pytest.raises(CertificateError):
        send(outbox, Address(mock.address.url, pin))
    assert (mock.batches, len(outbox)) == ([], 1)


def test_a_full_queue_drops_the_oldest_tracking_scans_and_no_survey_scan(mock, tmp_path):
    outbox = Outbox(tmp_path, max_tracking_scans=2)
    queue(outbox, "abc", HALL)
    queue(outbox, "defg")
    send(outbox, mock.address)
    assert mock.batches == [["a", "b", "c"], ["f", "g"]]


def test_a_scan_carries_its_age_until_the_computer_restarts(tmp_path, monkeypatch):
    monkeypatch.setattr(outbox_module, "_boot_id", lambda: "first")
    queue(Outbox(tmp_path), "a")
    (before,) = Outbox(tmp_path).oldest(("track", "laptop"), 1)
    assert before.scan["age_ms"] >= 60_000
    assert "time" not in before.scan
    monkeypatch.setattr(outbox_module, "_boot_id", lambda: "second")
    (after,) = Outbox(tmp_path).oldest(("track", "laptop"), 1)
    assert (after.scan["time"], after.scan.get("age_ms")) == ("2027-01-02T09:30:00Z", None)


def test_the_queue_is_private_and_versioned(outbox, tmp_path):
    assert (tmp_path / "scanner.sqlite").stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(tmp_path / "scanner.sqlite")) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(FingerpostError, match="newer Fingerpost"):
        Outbox(tmp_path)


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("fingerpost://pair?url=https%3A%2F%2Fhost.invalid", "the whole link"),
        ("fingerpost://pair?url=http%3A%2F%2Fhost.invalid&code=1", "--plain-http"),
        ("fingerpost://pair?url=https%3A%2F%2Fhost.invalid&code=1&pin=abc", "64 hexadecimal"),
        ("fingerpost://pair?url=host.invalid&code=1", "not an address"),
    ],
)
def test_unusable_links(link, message):
    with pytest.raises(FingerpostError, match=message):
        parse_link(link, allow_plain_http=False)


def test_a_fingerprint_may_be_typed_as_it_is_shown():
    address = checked_address("https://host.invalid/", " ".join(["AB12"] * 16), False)
    assert address == Address("https://host.invalid", "ab12" * 16)
