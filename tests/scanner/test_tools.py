import sys

import pytest

from fingerpost.errors import FingerpostError
from fingerpost.scanner.tools import BusyError, find_tool, seconds_since_boot
from tests.formats.test_tool_output import OUTPUTS

IW_DEVICES = """phy#0
\tInterface ap0
\t\ttype AP
\tInterface wlp3s0
\t\tifindex 3
\t\ttype managed
"""


def prints(text):
    return f"cat <<'END'\n{text}\nEND"


@pytest.mark.parametrize(
    ("tool", "interface", "calls"),
    [
        ("iw", "wlan1", ["dev wlan1 scan"]),
        ("nmcli", "w", ["-t -f BSSID,SIGNAL,FREQ,SSID device wifi list --rescan yes ifname w"]),
        ("adb", "S", ["-s S shell cmd wifi start-scan", "-s S shell cmd wifi list-scan-results"]),
    ],
)
def test_commands(program, tool, interface, calls):
    log = program(tool, prints(OUTPUTS[tool]))
    found = find_tool(tool, interface)
    found.request()
    assert found.listing()["rssi"].tolist() == [-55, -70]
    assert log.read_text().splitlines() == calls


def test_iw_finds_the_interface_that_can_scan(program):
    log = program("iw", prints(IW_DEVICES))
    find_tool("iw", None).listing()
    assert log.read_text().splitlines() == ["dev", "dev wlp3s0 scan"]


def test_netsh_output_in_a_dos_code_page(program, tmp_path):
    (tmp_path / "out").write_bytes(OUTPUTS["netsh"].encode("cp850"))
    program("netsh", f"cat {tmp_path}/out")
    assert find_tool("netsh", None).listing()["rssi"].tolist() == [-55, -70]


def test_termux_is_preferred_where_installed_and_its_ages_follow_the_boot_clock(program):
    program("termux-wifi-scaninfo", prints(OUTPUTS["termux"]))
    earliest_ms = (seconds_since_boot() - 10) * 1000 - 1
    age_ms = find_tool(None, None).listing()["age_ms"][1]
    assert min(earliest_ms, 2**32 - 1) <= age_ms <= seconds_since_boot() * 1000


@pytest.mark.parametrize(
    ("said", "failure", "message"),
    [
        ("Operation not permitted (-1)", FingerpostError, "iw needs root"),
        ("Network is down (-100)", FingerpostError, "switch Wi-Fi on"),
        ("Device or resource busy (-16)", BusyError, "resource busy"),
    ],
)
def test_failures_name_the_cure(program, said, failure, message):
    program("iw", f"echo 'command failed: {said}' >&2; exit 255")
    with pytest.raises(FingerpostError, match=message) as caught:
        find_tool("iw", "wlan0").listing()
    assert caught.type is failure


def test_macos_is_told_what_works(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(FingerpostError, match="--tool adb"):
        find_tool(None, None)
