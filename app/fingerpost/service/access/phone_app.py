"""The Android app, where the server has been given a copy."""

import os
from pathlib import Path

from fingerpost.home import home_folder

APK_NAME = "fingerpost.apk"
APK_VARIABLE = "FINGERPOST_APK"


def apk() -> Path | None:
    path = Path(os.environ.get(APK_VARIABLE) or home_folder() / APK_NAME)
    return path if path.is_file() else None
