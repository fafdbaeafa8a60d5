import os
import subprocess
from pathlib import Path

import pytest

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
