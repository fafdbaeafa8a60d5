import os
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from fingerpost.demo.building import DEPTH_M, FLOOR, WIDTH_M
from tests.android.relay import Relay
from tests.android.server import Server
from tests.android.tools import CLIENT

_NEEDED = [
    Path(os.environ.get("ANDROID_TOOLS", "/usr/local/share/fingerpost-android"), "android.jar"),
    *(
        Path("/usr/share/java", f"{jar}.jar")
        for jar in ("junit4", "sqlite-jdbc", "com.android.json")
    ),
    *(Path("/usr/bin", tool) for tool in ("make", "aapt", "apksigner", "dexdump", "zipalign")),
]


@pytest.fixture(scope="session")
def make(tmp_path_factory):
    """Runs the app's Makefile, with a build folder and a signing key of its own."""
    if missing := [str(path) for path in _NEEDED if not path.exists()]:
        pytest.skip(f"{missing[0]} is missing; run android_client/install-tools.sh as root")
    scratch = tmp_path_factory.mktemp("android")
    command = ["make", "--silent", "--no-print-directory", "-C", CLIENT]
    command += [f"BUILD={scratch / 'build'}", f"KEYSTORE={scratch / 'keys' / 'signing.p12'}"]

    def run(*arguments):
        done = subprocess.run([*command, *arguments], capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run.scratch = scratch
    return run


@pytest.fixture(scope="session")
def apk(make):
    path = make.scratch / "fingerpost.apk"
    make("apk", f"APK={path}")
    return path


@pytest.fixture(scope="session")
def classpath(make):
    return make("classpath").strip()


@pytest.fixture
def relay():
    with Relay() as relay:
        yield relay


@pytest.fixture
def server(home, fingerpost, relay):
    with Server(home, fingerpost, relay) as server:
        server.start()
        server.connect()
        yield server


@pytest.fixture
def plan_px(tmp_path, server, fingerpost):
    """Gives the simulated floor a blank plan, of this size."""
    size = (WIDTH_M * 10, DEPTH_M * 10)
    Image.new("RGB", size, "white").save(tmp_path / "plan.png")
    fingerpost("floors", "plan", FLOOR, tmp_path / "plan.png", "--width", WIDTH_M)
    return size
