import csv
import hashlib
import io
import json
import os
import pty
import re
import ssl
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest

from fingerpost.demo.server import running_server
from fingerpost.service.access.certificate import own_certificate
from tests.support import simulated
from tests.support.api import as_posted, bearer, post


def admin(server, home):
    key = (home / "admin.key").read_text().strip()
    return httpx.Client(base_url=server.url, headers=bearer(key), timeout=60, trust_env=False)


def test_the_first_start_alone_makes_an_admin_key_and_keeps_it_from_logs(home, fingerpost):
    with running_server(home) as server:
        assert admin(server, home).get("/me").json()["role"] == "admin"
        assert "in use" in fingerpost("serve", "--port", urlsplit(server.url).port, status=1).stderr
    key_file = home / "admin.key"
    assert key_file.stat().st_mode & 0o077 == 0
    assert key_file.read_text().strip() not in "".join(server.log)
    key_file.unlink()
    with running_server(home):
        assert not key_file.exists()


def test_on_a_terminal_the_first_key_is_shown_and_not_written(home):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "fingerpost", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=terminal) as process, os.fdopen(screen) as shown:
        os.close(terminal)
        first_line = shown.readline()
        process.terminate()
    assert re.search(r"[0-9a-f]{40}", first_line)
    assert not (home / "admin.key").exists()


def test_the_pairing_link_pins_the_certificate_that_is_served(home, fingerpost):
    certificate, key = own_certificate("127.0.0.1")
    with running_server(home, ["--certificate", certificate, "--certificate-key", key]) as server:
        trusting = ssl.create_default_context(cafile=certificate)
        assert httpx.get(f"{server.url}/health", verify=trusting, trust_env=False).is_success
        served = ssl.get_server_certificate(("127.0.0.1", urlsplit(server.url).port))
        assert "not running" not in fingerpost("pair").stderr
    pin = hashlib.sha256(ssl.PEM_cert_to_DER_cert(served)).hexdigest()
    offered = fingerpost("pair")
    assert f"pin={pin}" in offered.stdout
    assert "not running" in offered.stderr
    assert key.stat().st_mode & 0o077 == 0


def test_http_gives_the_same_fixes_as_predict_without_tensorflow(home, fingerpost):
    Path("floor.model").write_bytes(simulated.model().to_bytes())
    fingerpost("models", "upload", "floor.model", "--activate")
    bodies = as_posted(simulated.walk(1, 2, scans=60, devices=1)[0])
    Path("queries.jsonl").write_text("\n".join(map(json.dumps, bodies)))

    with running_server(home) as server:
        client = admin(server, home)
        lone = [client.post("/locate", json=body).json() for body in bodies]
        tracked = post(client, *bodies[:30])
        if sys.platform == "linux":
            assert "tensorflow" not in Path(f"/proc/{server.process.pid}/maps").read_text()
    with running_server(home) as server:  # The track carries on from where it was.
        client = admin(server, home)
        tracked += [post(client, body)[0] for body in bodies[30:]]

    for fixes, options in (lone, []), (tracked, ["--track"]):
        rows = csv.DictReader(io.StringIO(fingerpost("predict", "queries.jsonl", *options).stdout))
        for fix, row in zip(fixes, rows, strict=True):
            assert (fix["status"], fix["rp"] or "") == (row["status"], row["rp"])
            for field in "x", "y", "radius", "confidence":
                assert (fix[field] or 0) == pytest.approx(float(row[field] or 0), abs=0.011)
