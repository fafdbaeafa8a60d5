"""How quickly the console's pages open, and how smoothly it draws a crowd.

    python benchmarks/console.py SURVEY MODEL [--devices 2000]

MODEL is a model file trained on SURVEY. The crowd replays the scans of the survey's busiest floor.
"""

import argparse
import os
import shutil
import subprocess
import sys
import threading
import time
from collections import Counter
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import httpx
import numpy as np
from playwright.sync_api import sync_playwright

from fingerpost.demo.server import running_server
from fingerpost.formats.reader import read_scans
from fingerpost.formats.writers import reading_fields

# Each page, and what is there only once its data has arrived.
PAGES = {
    "live": ".panel section",
    "zones": ".panel section",
    "survey/coverage": "[aria-label='Survey here next']",
    "survey/signal": "[aria-label='Access points']",
    "survey/accuracy": "[aria-label='Least accurate']",
    "survey/review": ".panel section, .empty",
    "survey/import": ".drop",
    "models": ".uplot",
    "health": ".card",
    "setup/floors": "[aria-label='Reference points']",
    "setup/phones": ".card",
    "setup/anchor": ".panel section",
    "setup/integrations": ".card",
    "setup/site": ".card",
    "keys": ".card",
}
SCAN_INTERVAL_S = 10
DRAWN_AT_MS = """(wanted) => new Promise((done) => {
  const look = () => document.querySelector(wanted) ? done() : setTimeout(look, 10);
  look();
}).then(() => new Promise(requestAnimationFrame)).then(() => performance.now())"""
FRAME_TIMES_MS = """(seconds) => new Promise((done) => {
  const times = [];
  const frame = (now) => times.push(now) && now - times[0] < 1000 * seconds
    ? requestAnimationFrame(frame) : done(times);
  requestAnimationFrame(frame);
})"""


def prepared(home, survey, model):
    """An admin key for a home with this survey and model."""

    def run(*arguments):
        own = {"FINGERPOST_HOME": home, "FINGERPOST_DATABASE_URL": ""}
        command = [sys.executable, "-m", "fingerpost", *arguments]
        return subprocess.check_output(command, env=os.environ | own, text=True)

    run("import", survey)
    run("models", "upload", model, "--activate")
    return run("keys", "create", "--role", "admin").strip()


def time_pages(page, url):
    """From asking for the address in a blank tab to the frame that shows the data."""
    for path, wanted in PAGES.items():
        times_ms = []
        for _ in range(2):
            page.goto("about:blank")
            page.goto(f"{url}/#/{path}", wait_until="commit")
            times_ms.append(page.evaluate(DRAWN_AT_MS, wanted))
        print(f"{path:<20}{times_ms[0]:6.0f} ms at first{times_ms[1]:6.0f} ms again")


def send_crowd(api, scans, devices, everyone_sent, stop):
    random, start = np.random.default_rng(0), time.monotonic()
    for turn in count():
        if turn == devices:
            everyone_sent.set()
            start = time.monotonic()
        if stop.wait(max(0, start + (turn / devices - 1) * SCAN_INTERVAL_S - time.monotonic())):
            return
        scan = {"readings": reading_fields(scans[random.integers(len(scans))].readings)}
        api.post("/scans", json={"device": f"replayed-{turn % devices}", "scans": [scan]})


def time_frames(page, url, key, survey, devices):
    scans = read_scans(survey).scans
    [(floor, _)] = Counter(scan.label.floor for scan in scans).most_common(1)
    scans = [scan for scan in scans if scan.label.floor == floor]
    everyone_sent, stop = threading.Event(), threading.Event()
    page.goto("about:blank")
    with httpx.Client(
        base_url=url, headers={"Authorization": f"Bearer {key}"}, trust_env=False
    ) as api:
        crowd = threading.Thread(target=send_crowd, args=(api, scans, devices, everyone_sent, stop))
        crowd.start()
        try:
            everyone_sent.wait(300)
            page.goto(f"{url}/#/live?{urlencode({'floor': floor})}", wait_until="commit")
            opened_ms = page.evaluate(DRAWN_AT_MS, "[aria-label='Devices']")
            gaps_ms = np.diff(page.evaluate(FRAME_TIMES_MS, 10))
        finally:
            stop.set()
            crowd.join()
    print(
        f"{devices} devices: open in {opened_ms:.0f} ms, {1000 / gaps_ms.mean():.0f} frames/s, "
        f"95% of frames within {np.quantile(gaps_ms, 0.95):.0f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("survey", type=Path)
    parser.add_argument("model", type=Path)
    parser.add_argument("--devices", type=int, default=2000)
    options = parser.parse_args()
    with TemporaryDirectory() as home:
        key = prepared(home, options.survey, options.model)
        with running_server(Path(home)) as server, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            page.goto(f"{server.url}/#/keys")
            page.get_by_label("Key").fill(key)
            page.get_by_label("Stay signed in").check()
            page.get_by_role("button", name="Sign in").click()
            page.get_by_role("navigation").wait_for()
            time_pages(page, server.url)
            time_frames(page, server.url, key, options.survey, options.devices)


if __name__ == "__main__":
    main()
