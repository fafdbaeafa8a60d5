"""The yardstick: a FastAPI route that validates the body of POST /scans and does nothing."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import httpx
import uvicorn
from fastapi import FastAPI

from fingerpost.api.scan_bodies import BatchIn
from fingerpost.api.server import listen

app = FastAPI()


@app.post("/scans")
async def post_scans(batch: BatchIn) -> dict[str, list[int]]:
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
