import subprocess
from pathlib import Path

CLIENT = Path(__file__).parents[2] / "android_client"


def output(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout.decode(errors="replace")
