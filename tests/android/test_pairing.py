import re

import pytest

from tests.android.phone import Phone


@pytest.fixture
def phone(classpath, tmp_path):
    with Phone(classpath, tmp_path / "phone") as phone:
        yield phone


def check(phone):
    return phone("perform", "CHECK_CONNECTION")["question"].splitlines()[0]


def track_briefly(phone):
    phone("perform", "START_TRACKING")
    phone("wait", 7_000)
    return phone("perform", "STOP_TRACKING")


def test_only_the_pinned_certificate_is_trusted(phone, server, home):
    invitation = server.invite("phone")
    screen = phone.pair(re.sub(r"pin=\w+", "pin=" + "0" * 64, invitation["Link"]))
    assert screen["question"].startswith("Certificate not trusted")
    screen = phone.pair(re.sub(r"&pin=\w+", "", invitation["Link"]))
    assert screen["question"].startswith("Certificate not trusted")

    # The code is still unused, so neither attempt sent it.
    screen = phone(
        "pair", invitation["Address"].removeprefix("https://"), invitation["Code"].lower()
    )
    assert invitation["Fingerprint"] in screen["question"]
    phone("answer", "It matches: pair")
    assert check(phone) == "Connected"
    assert phone.pair(invitation["Link"])["question"].startswith("Code refused")

    server.kill()
    assert check(phone) == "No answer from the server"
    (home / "certificate.pem").unlink()
    (home / "certificate.key").unlink()
    server.start()
    server.connect()
    assert check(phone) == "Certificate not trusted"


def test_new_keys_keep_the_phones_name_and_its_scans(phone, server, fingerpost):
    phone("perform", "OPEN_LINK", server.invite("phone")["Link"])
    phone("type", "Pair", "Zoë's phone")
    assert "survey" not in track_briefly(phone)

    phone.pair(server.invite("surveyor")["Link"])
    screen = track_briefly(phone)
    assert (screen["survey"], screen["warnings"]) == ("No points yet", [])

    fingerpost("keys", "revoke", max(key["id"] for key in server.get("/keys")["keys"]))
    assert track_briefly(phone)["warnings"][0].startswith("Key refused")
    assert check(phone) == "Key refused"
    waiting = phone.queued_ids()
    assert phone.pair(server.invite("surveyor")["Link"])["queue"] == "Queue: empty"
    logged = [fix["id"] for fix in server.get("/history", device="Zoë's phone")["fixes"]]
    assert len(waiting) >= 2
    assert set(waiting) < set(logged)
