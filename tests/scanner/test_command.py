"""`fingerpost scan` against a real server process, with a script in place of the radio."""

import json
import os
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from fingerpost.cli.main import main
from fingerpost.demo.server import running_server
from fingerpost.scanner.server import Server, UnreachableError
from fingerpost.service.access import keys, pairing
from fingerpost.service.access.address import Address
from fingerpost.service.access.certificate import own_certificate, pin_of
from fingerpost.site.access import Role
from fingerpost.store.database import configured_url
from fingerpost.store.migrate import open_database
from tests.formats.test_tool_output import OUTPUTS
from tests.support import corridor
from tests.support.api import install


class RealServer:
    def __init__(self, home):
        self._home, self._port, self._running = home, 0, ExitStack()
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("FINGERPOST_HOME", str(home))
            self._certificate, self._key = own_certificate("elsewhere.invalid")
            self.db = open_database(configured_url())

    def start(self):
        arguments = ["--port", self._port, "--certificate", self._certificate]
        arguments += ["--certificate-key", self._key]
        running = running_server(self._home, list(map(str, arguments)))
        self._server = self._running.enter_context(running)
        self._port = urlsplit(self._server.url).port
        self.address = Address(self._server.url, pin_of(self._certificate))

    def kill(self):
        self._server.process.kill()
        self._running.close()

    def new_site(self, site, role="surveyor"):
        """A pairing link."""
        install(self.db, corridor.model(), site)
        return pairing.offer(self.db, site, Role(role), None, self.address).link

    def survey(self, site):
        export = ["export", "--site", site, "--format", "jsonl"]
        result = CliRunner().invoke(main, export, env={"FINGERPOST_HOME": str(self._home)})
        return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = RealServer(tmp_path_factory.mktemp("server"))
    server.start()
    yield server
    server.kill()
    server.db.close()


@pytest.fixture
def scan(fingerpost, program):
    """Runs the command where iw hears RP 2 of the corridor, and one AP of long ago."""
    blocks = [
        f"BSS {r['bssid']}(on wlan0)\n\tsignal: {r['rssi']}.00 dBm\n\tlast seen: 0 ms ago\n"
        for r in corridor.readings(2)
    ]
    stale = "BSS 00:11:22:33:44:55(on wlan0)\n\tsignal: -30.00 dBm\n\tlast seen: 25000 ms ago"
    program("iw", f"cat <<'END'\n{''.join(blocks)}{stale}\nEND")
    return lambda *arguments, **checks: fingerpost(
        "scan", "--tool", "iw", "--interface", "wlan0", *arguments, **checks
    )


def test_pair_then_track(server, scan):
    paired = scan("--pair", server.new_site("track", "phone"), "--device", "laptop")
    assert "This is 'laptop', sending to site 'track'" in paired.stderr
    fixes = [json.loads(line) for line in scan("--count", 3, "--json").stdout.splitlines()]
    assert [(fix["device"], fix["rp"]) for fix in fixes] == [("laptop", "rp2")] * 3
    assert "RP rp2  floor 1  (4.0, 0.0)" in scan("--count", 1).stdout
    assert "needs a surveyor's key" in scan("--rp", "hall", status=1).stderr
    assert "belongs to the device 'laptop'" in scan("--device", "other", status=1).stderr
    assert "belongs to the site 'track'" in scan("--site", "other", status=1).stderr


def test_a_survey_outlives_a_dead_server_and_a_lost_answer_and_is_stored_once(
    server, scan, monkeypatch
):
    scan("--pair", server.new_site("outage"))
    server.kill()
    try:
        offline = scan("--rp", "hall", "--direction", "north", "--count", 3)
        scan("--x", 1.5, "--y", -2, "--floor", -1, "--count", 2)
        scan("--send", status=1)
    finally:
        server.start()
    assert "Kept in the queue for the next run, or for --send: 3" in offline.stderr

    def store_but_lose_the_answer(*arguments, post=Server.post_scans):
        post(*arguments)
        raise UnreachableError("connection lost")

    with monkeypatch.context() as patch:
        patch.setattr(Server, "post_scans", store_but_lose_the_answer)
        scan("--send", status=1)
    scan("--send")
    stored = server.survey("outage")
    assert [(s.get("direction"), s.get("x"), len(s["readings"])) for s in stored] == [
        *[("north", None, 4)] * 3,
        *[(None, 1.5, 4)] * 2,
    ]


def test_undo_takes_back_only_the_last_capture(server, scan):
    scan("--pair", server.new_site("undo"), "--rp", "hall", "--count", 2)
    scan("--rp", "wrong", "--count", 3)
    assert "taken back: 3" in scan("--undo").stderr
    assert "taken back: 0" in scan("--undo").stderr
    assert [stored["rp"] for stored in server.survey("undo")] == ["hall"] * 2


def test_a_rejected_capture_is_kept_and_blocks_nothing(server, scan, home):
    scan("--pair", server.new_site("rejected"), "--rp", "a", "--x", 0, "--y", 0, "--count", 1)
    assert "RP 'a' is at" in scan("--rp", "a", "--x", 9, "--y", 9, "--count", 2, status=1).stderr
    assert len((home / "rejected-scans.jsonl").read_text().splitlines()) == 2
    scan("--send")


def test_a_revoked_key_loses_nothing_and_waiting_scans_change_site_only_by_consent(
    server, scan, monkeypatch
):
    server.new_site("old")
    key = keys.create(server.db, Role.SURVEYOR, "old", None)
    scan("--server", server.address.url, "--pin", server.address.pin, "--key", key, "--send")
    with monkeypatch.context() as patch:
        patch.setattr(Server, "me", lambda _: {"role": "surveyor", "site": "old", "device": None})
        keys.revoke(server.db, keys.authenticate(server.db, key).id, None)
        assert "Kept in the queue" in scan("--rp", "hall", "--count", 2, status=1).stderr
    assert "were taken for site 'old'" in scan("--pair", server.new_site("new"), status=1).stderr
    scan("--pair", server.new_site("old"))
    assert len(server.survey("old")) == 2


def test_scans_taken_under_a_name_in_use_follow_the_new_name(server, scan):
    link = server.new_site("taken")
    keys.create(server.db, Role.PHONE, "taken", "pi")
    refused = scan("--pair", link, "--device", "pi", "--rp", "hall", "--count", 2, status=1)
    assert "Kept in the queue" in refused.stderr
    scan("--device", "pi-2", "--send")
    assert [stored["device"] for stored in server.survey("taken")] == ["pi-2"] * 2


def test_pairing_again_keeps_the_device_name(server, scan):
    scan("--pair", server.new_site("again", "phone"), "--device", "laptop", "--count", 1)
    scan("--pair", server.new_site("again"), "--rp", "hall", "--count", 1)
    assert [stored["device"] for stored in server.survey("again")] == ["laptop"]


def test_the_saved_key_is_not_offered_to_another_address(server, scan):
    scan("--pair", server.new_site("moved"))
    assert "needs --key" in scan("--server", "https://127.0.0.1:1", status=1).stderr


def test_saved_output_is_sent_once_with_the_time_of_its_file(server, fingerpost, tmp_path):
    path = tmp_path / "hall.txt"
    path.write_text(OUTPUTS["netsh"], encoding="utf-16")  # As PowerShell's > writes it.
    os.utime(path, (1_700_000_000, 1_700_000_000))
    fingerpost("scan", "--pair", server.new_site("saved"), "--rp", "hall", path)
    assert "repeats an earlier scan" in fingerpost("scan", "--rp", "attic", path, status=1).stderr
    (stored,) = server.survey("saved")
    assert (stored["rp"], stored["time"]) == ("hall", "2023-11-14T22:13:20Z")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("No scan results\n", "found no networks"),
        (OUTPUTS["iw"] * 2, "a file of its own"),
        (OUTPUTS["adb"].replace("0.810", "95.810").replace("0,000", "95.0"), "only cached"),
    ],
    ids=["empty", "two scans", "cached"],
)
def test_unusable_saved_output(fingerpost, tmp_path, text, message):
    (tmp_path / "out.txt").write_text(text)
    assert message in fingerpost("scan", "out.txt", status=1).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "no server yet"),
        (["--floor", "2"], "needs an rp, or x and y"),
        (["--x", "nan", "--y", "1"], "positions in metres"),
    ],
)
def test_mistakes(fingerpost, arguments, message):
    assert message in fingerpost("scan", *arguments, status=1).stderr
