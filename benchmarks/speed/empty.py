"""The yardstick: a FastAPI route that validates the body of POST /scans and does nothing."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NotRequired

import httpx
import uvicorn
from fastapi import FastAPI
from typing_extensions import TypedDict

from fingerpost.api.server import listen

app = FastAPI()


# Typed dictionaries are FastAPI's fastest way to validate; models would flatter the ratio.
class Reading(TypedDict):
    bssid: str
    rssi: float
    frequency: NotRequired[int]
    age_ms: NotRequired[float]


class Scan(TypedDict):
    readings: list[Reading]
    id: NotRequired[str]
    time: NotRequired[datetime]
    age_ms: NotRequired[float]


class Batch(TypedDict):
    device: str
    scans: list[Scan]


@app.post("/scans")
async def post_scans(batch: Batch) -> dict[str, list[int]]:
    return {"fixes": []}


@contextmanager
def empty_server() -> Iterator[str]:
    with subprocess.Popen([sys.executable, __file__], stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().strip()
            httpx.get(url, timeout=30, trust_env=False)
            yield url
        finally:
            process.terminate()


if __name__ == "__main__":
    listener = listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    quiet = {"access_log": False, "server_header": False, "proxy_headers": False}
    uvicorn.Server(uvicorn.Config(app, log_level="warning", **quiet)).run([listener])
