"""The guard as a pure decision. Nothing is sent, and no name is looked up."""

import pytest

from fingerpost.errors import FingerpostError
from fingerpost.service.integrations.destinations import checked_url, origin, require_allowed


@pytest.mark.parametrize(
    "host",
    [
        "169.254.0.7",
        "user@169.254.0.7:8080",
        "2851995655",  # The same as one number, and then in hexadecimal.
        "0xa9.0xfe.0.7",
        "[::ffff:169.254.0.7]",
        "[64:ff9b::a9fe:7]",
        "[fe80::1]",
        "[fd00:ec2::254]",
        "0.0.0.0",
        "224.0.0.1",
    ],
)
def test_link_local_and_its_kin_are_refused_however_spelt(host):
    with pytest.raises(FingerpostError, match="link-local"):
        checked_url(f"http://{host}/hook")


def test_one_bad_address_among_a_names_addresses_refuses_it():
    require_allowed(["192.168.1.5", "127.0.0.1", "::1", "2001:db8::1"])
    with pytest.raises(FingerpostError, match="link-local"):
        require_allowed(["192.168.1.5", "fe80::1%eth0"])


@pytest.mark.parametrize(
    "url",
    [
        "",
        "example.org",
        "ftp://example.org",
        "http://",
        "http://a:99999",
        "http://a..b",
        "http://a b",
    ],
)
def test_what_is_not_a_web_address_is_refused(url):
    with pytest.raises(FingerpostError, match="must look like"):
        checked_url(url)


def test_only_the_origin_is_ever_shown():
    url = checked_url(" https://user:password@example.org:8123/api/webhook/token?key=1 ")
    assert origin(url) == "https://example.org:8123"
