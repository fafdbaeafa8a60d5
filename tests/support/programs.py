import shutil

import pytest


def program(name, package, *folders):
    """The program's path, or a skip that says how to install it."""
    for folder in (None, *folders):
        if path := shutil.which(name, path=folder):
            return path
    pytest.skip(f"{name} is missing; install it with: apt-get install {package}")
