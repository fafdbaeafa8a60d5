import os

import pytest


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Puts a shell script first on the path, in place of a Wi-Fi tool. Returns its calls' log."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")

    def install(name, script):
        log = folder / f"{name}.log"
        (folder / name).write_text(f'#!/bin/sh\nlog="{log}"\necho "$*" >> "$log"\n{script}\n')
        (folder / name).chmod(0o755)
        return log

    return install
