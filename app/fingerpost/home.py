"""The folder where Fingerpost keeps its state."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    home = Path(os.environ.get("FINGERPOST_HOME") or user_data_path("fingerpost")).expanduser()
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    return home.resolve()


def create_private(path: Path) -> Path:
    """Make an empty file that only its owner can read, unless it exists."""
    # Never open an existing file: closing it would drop this process's SQLite locks on it.
    if not path.exists():
        path.touch(mode=0o600)
    return path
