"""Each sample lists a non-ASCII SSID, a hidden one, and one whose owner has opted out."""

import json

import pytest

from fingerpost.errors import FingerpostError
from fingerpost.formats.tool_output import parse_output, parse_termux, tool_of
from fingerpost.radio.bssid import format_bssid
from fingerpost.radio.readings import MAX_AGE_MS, UNKNOWN_AGE_MS
from tests.formats.samples import A, B, C

IW = rf"""BSS {A}(on wlan0) -- associated
	last seen: 5127.402s [boottime]
	freq: 2412.0
	signal: -55.00 dBm
	last seen: 810 ms ago
	SSID: Caf\xc3\xa9 signal: -1.00 dBm
	BSS Load:
		* station count: 2
BSS {B} (on wlan0)
	freq: 5180
	signal: 60/100
	last seen: 0 ms ago
	SSID: \x00\x00\x00
BSS {C}(on wlan0)
	freq: 2437
	signal: -80.00 dBm
	SSID: flat_nomap
"""

NMCLI = "".join(
    f"{mac.upper().replace(':', chr(92) + ':')}:{rest}\n"
    for mac, rest in [
        (A, r"75:2412 MHz:Café\: 2\\"),
        (B, "50:5180 МГц:"),
        (C, "34:2437 MHz:flat_nomap"),
    ]
)

NETSH = f"""
Interface name : Wi-Fi
There are 3 networks currently visible.

SSID 1 : Café {C} 99%
    Network type            : Infrastructure
    Authentication          : WPA2-Personal
    Encryption              : CCMP
    BSSID 1                 : {A}
         Signal             : 90%
         Radio type         : 802.11n
         Band               : 2.4 GHz
         Channel            : 1
         Bss Load:
             Connected Stations:        6
             Channel Utilization:       25 (9 %)
         Basic rates (Mbps) : 6

SSID 2 :
    Network type            : Infrastructure
    BSSID 1                 : {B}
         Signal             : 60%
         Radio type         : 802.11ac
         Channel            : 36
         Basic rates (Mbps) : 6 12 24

SSID 3 : flat_nomap
    BSSID 1                 : {C}
         Signal             : 40%
""".replace("\n", " \r\n")

ADB = f"""\
    BSSID              Frequency      RSSI           Age(sec)     SSID                  Flags
  {A}       2412    -55(0:-57/1:-60)     0.810    Café [2]              [WPA2-PSK-CCMP][ESS]
  {B}       5180        -70              0,000                          [ESS]
  {C}       2437        -80              1.500    flat_nomap            [ESS][WPS]
"""

TERMUX = json.dumps(
    [
        {"bssid": A, "frequency_mhz": 2412, "rssi": -55, "ssid": "Café", "timestamp": 9_190_000},
        {"bssid": B, "frequency_mhz": 5180, "rssi": -70, "ssid": "", "timestamp": 10_000_000},
        {"bssid": C, "frequency_mhz": 2437, "rssi": -80, "ssid": "flat_nomap", "timestamp": 1},
    ],
    ensure_ascii=False,
    indent=2,
)

OUTPUTS = {"iw": IW, "nmcli": NMCLI, "netsh": NETSH, "adb": ADB, "termux": TERMUX}


def parsed(tool, text):
    return [(format_bssid(bssid), *rest) for bssid, *rest in parse_output(tool, text).tolist()]


@pytest.mark.parametrize("tool", OUTPUTS)
def test_each_tool_is_recognised_and_read(tool):
    ages_ms = [UNKNOWN_AGE_MS] * 2 if tool in ("nmcli", "netsh") else [810, 0]
    assert tool_of(OUTPUTS[tool]) == tool
    assert parsed(tool, OUTPUTS[tool]) == [(A, -55, 2412, ages_ms[0]), (B, -70, 5180, ages_ms[1])]


@pytest.mark.parametrize(
    ("tool", "text"),
    [
        ("iw", ""),
        ("iw", "scan aborted!\n"),
        ("nmcli", "\n"),
        ("netsh", "Interface name : Wi-Fi\r\nThere are 0 networks currently visible.\r\n"),
        ("adb", "No scan results\n"),
        ("termux", "[]\n"),
    ],
)
def test_empty_lists(tool, text):
    assert parsed(tool, text) == []


@pytest.mark.parametrize(
    ("signal", "band", "channel"),
    [
        ("Signal : 90%", "Bereich : 6 GHz", "Kanal : 37"),
        ("Signal\xa0: 90\xa0%", "Bande\xa0: 6 GHz", "Canal\xa0: 37"),
        ("Сигнал: 90%", "Диапазон: 6 ГГц", "Канал: 37"),
        ("Sinyal : %90", "Bant : 6 GHz", "Kanal : 37"),
        ("信号 : 90%", "波段 : 6 GHz", "频道 : 37"),
    ],
)
def test_netsh_in_other_languages(signal, band, channel):
    lines = [f"BSSID 1: {A}", signal, "Typ : 802.11ax", band, channel, f"BSSID 2 : {B}", signal]
    text = "SSID 1 : Büro\r\n" + "".join(f"    {line}\r\n" for line in lines)
    assert parsed("netsh", text) == [(A, -55, 6135, UNKNOWN_AGE_MS), (B, -55, 0, UNKNOWN_AGE_MS)]


def test_nmcli_percentages_give_back_the_level_that_networkmanager_started_from():
    for dbm in range(-100, -39):
        percent = 100 - int(100 * abs(dbm + 40) / 60)
        assert parsed("nmcli", NMCLI.replace(":75:", f":{percent}:"))[0][1] == dbm


def test_nmcli_with_its_default_fields():
    line = r"*:A4\:2B\:B0\:11\:22\:33:Café:Infra:11:130 Mbit/s:75:▂▄▆_:WPA2"
    assert parsed("nmcli", line) == [(A, -55, 2462, UNKNOWN_AGE_MS)]
    with pytest.raises(FingerpostError, match="-f BSSID,SIGNAL,FREQ,SSID"):
        parse_output("nmcli", r"Café:A4\:2B\:B0\:11\:22\:33")


def test_iw_with_a_fraction_of_a_decibel():
    assert parsed("iw", IW.replace("-55.00", "-55.-50"))[0][1] == -55.5


@pytest.mark.parametrize("age", [">1000.0", "___?___"])
def test_adb_readings_of_great_or_unknown_age_count_as_old(age):
    assert parsed("adb", ADB.replace("0.810", age))[0] == (A, -55, 2412, MAX_AGE_MS)


def test_termux_ages_and_errors():
    assert parse_termux(TERMUX, 70_000_000)["age_ms"].tolist() == [60_810, 60_000]
    with pytest.raises(FingerpostError, match="Termux says: Location needs"):
        parse_output("termux", '{"API_ERROR": "Location needs to be enabled on the device"}')


def test_nmcli_output_may_be_cut_short_after_a_backslash():
    line = "A4\\:2B\\:B0\\:11\\:22\\:33:50:2412 MHz:" + "a" * 100_000 + "\\"
    assert parse_output("nmcli", line)["rssi"].tolist() == [-70]
