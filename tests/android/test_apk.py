import re
import stat
import zipfile
from importlib.metadata import version

import pytest

from tests.android.platform_calls import platform_uses, recorded_levels
from tests.android.tools import output

MIN_SDK = 17
COMPAT = "org/fingerpost/app/Compat"
TRUE, FALSE = "0xffffffff", "0x0"


@pytest.fixture(scope="module")
def manifest(apk):
    """The compiled manifest's elements, in order, as (tag, attributes)."""
    elements = []
    for text in output("aapt", "dump", "xmltree", apk, "AndroidManifest.xml").split("E: ")[1:]:
        found = re.findall(r'A: (?:android:)?(\w+)[^=]*=(?:\(type \w+\))?"?([^"\s]*)', text)
        elements.append((text.split()[0], dict(found)))
    return elements


@pytest.fixture(scope="module")
def uses(apk):
    return platform_uses(apk)


def every(manifest, tag):
    return [attributes for name, attributes in manifest if name == tag]


def test_the_signature_holds_from_the_oldest_android_to_the_newest(apk):
    report = output("apksigner", "verify", "--verbose", "--min-sdk-version", str(MIN_SDK), apk)
    assert re.findall(r"Verified using (v\d) scheme .*: true", report) == ["v1", "v2", "v3"]


def test_a_second_build_has_the_same_signer_whose_key_is_private(apk, make):
    again = make.scratch / "again.apk"
    make("apk", f"APK={again}")
    first, second = (output("apksigner", "verify", "--print-certs", each) for each in (apk, again))
    assert "SHA-256 digest" in first
    assert first == second
    assert stat.S_IMODE((make.scratch / "keys" / "signing.p12").stat().st_mode) == 0o600


def test_resources_are_stored_and_aligned_as_android_11_demands(apk):
    with zipfile.ZipFile(apk) as archive:
        assert archive.getinfo("resources.arsc").compress_type == zipfile.ZIP_STORED
        assert archive.read("classes.dex").startswith(b"dex\n035")  # All that Android 4 can load.
    assert "Verification succes" in output("zipalign", "-c", "-v", "4", apk)


def test_versions(manifest):
    [sdk], [root] = every(manifest, "uses-sdk"), every(manifest, "manifest")
    assert (int(sdk["minSdkVersion"], 16), int(sdk["targetSdkVersion"], 16)) == (MIN_SDK, 34)
    assert (root["package"], root["versionName"]) == ("org.fingerpost.app", version("fingerpost"))


def test_exactly_these_permissions(manifest):
    asked = [each["name"] for each in every(manifest, "uses-permission")]
    assert sorted(name.removeprefix("android.permission.") for name in asked) == [
        "ACCESS_COARSE_LOCATION",
        "ACCESS_FINE_LOCATION",
        "ACCESS_NETWORK_STATE",
        "ACCESS_WIFI_STATE",
        "CHANGE_WIFI_STATE",
        "FOREGROUND_SERVICE",
        "FOREGROUND_SERVICE_LOCATION",
        "INTERNET",
        "POST_NOTIFICATIONS",
        "REQUEST_IGNORE_BATTERY_OPTIMIZATIONS",
        "VIBRATE",
        "WAKE_LOCK",
    ]


def test_only_the_screen_is_open_to_other_apps(manifest):
    [application], [activity] = every(manifest, "application"), every(manifest, "activity")
    [service] = every(manifest, "service")
    assert application["allowBackup"] == FALSE
    assert "debuggable" not in application
    assert (activity["exported"], service["exported"]) == (TRUE, FALSE)
    assert service["foregroundServiceType"] == "0x8"  # Location.
    assert every(manifest, "receiver") + every(manifest, "provider") == []
    assert every(manifest, "data") == [{"scheme": "fingerpost", "host": "pair"}]


def test_every_class_that_android_creates_by_name_is_there_and_public(apk, manifest):
    names = [every(manifest, tag)[0]["name"] for tag in ("application", "activity", "service")]
    classes = output("dexdump", apk)
    for name in [*names, ".PlanView"]:
        assert re.search(rf"'Lorg/fingerpost/app/{name[1:]};'\n.*\(PUBLIC", classes)


def test_every_use_of_the_platform_has_its_level_on_record(uses):
    assert "android/net/wifi/WifiManager#startScan()Z" in uses
    assert uses.keys() - recorded_levels().keys() == set(), "see tests/android/platform_calls.py"


def test_only_compat_goes_beyond_the_oldest_android(uses):
    newer = [use for use, level in recorded_levels().items() if level > MIN_SDK]
    assert {user for use in newer for user in uses[use]} == {COMPAT}


def test_only_compat_reflects(uses):
    reflective = [use for use in uses if re.match(r"java/lang/(reflect/|Class#)", use)]
    assert {user for use in reflective for user in uses[use]} == {COMPAT}
