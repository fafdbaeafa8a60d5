"""Writes this release's stored formats from simulated data: python -m tests.stored.make FOLDER

Run it once for each new format, into a new folder. Folders already here are never rewritten.
"""

import gzip
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient

from fingerpost.api.app import create_app
from fingerpost.demo.radio import Radio
from fingerpost.demo.walks import survey_walks
from fingerpost.formats.writers import whole_scan
from fingerpost.radio.survey import survey_of
from fingerpost.service.access import keys
from fingerpost.site.access import Role
from fingerpost.store.database import SQLITE_FILE, sqlite_url
from fingerpost.store.migrate import open_database
from fingerpost.training.recipes import train
from fingerpost.training.settings import Settings
from tests.support import simulated, walking
from tests.support.api import as_posted, bearer, install, post

LISTINGS = [
    "/history?device=walker",
    "/history?device=pixel",
    "/rps",
    "/floors",
    "/survey",
    "/zones",
    "/models",
    "/keys",
]


def make(folder, home):
    everywhere = Radio().survey(simulated.NOW_MS, days=2, per_direction=1)
    survey = [scan for scan in everywhere if int(scan.label.rp) <= 12]
    walked = survey_walks(Radio(), simulated.NOW_MS, walks=1)
    model = train(survey_of(survey + walked[:70]), Settings(columns=64, steps=200), lambda *_: None)
    walk = as_posted(simulated.walk(1, 2, scans=10, devices=1)[0])
    walk = [scan | {"id": str(number)} for number, scan in enumerate(walk)]

    db = open_database(sqlite_url(home))
    install(db, model)
    key = keys.create(db, Role.ADMIN, None)
    with TestClient(create_app(db.url), headers=bearer(key)) as client:
        client.post("/zones", json={"name": "west", "rps": ["1", "2"]}).raise_for_status()
        post(client, walk[0] | {"rp": "1", "direction": "east"}, device="surveyor")
        moving, _ = walking.scans(walking.ring(), device="walker")
        post(client, *map(whole_scan, moving[:8]), device="walker")
        post(client, whole_scan(moving[1]) | {"rp": "1"}, device="surveyor")
        logged = post(client, *walk[:5])
        expected = {
            "key": key,
            "walk": walk,
            "logged": logged,
            "lone": [client.post("/locate", json=scan).json() for scan in walk],
            "listings": {path: client.get(path).json() for path in LISTINGS},
        }
    db.close()

    folder.mkdir()
    (folder / "database.gz").write_bytes(gzip.compress((home / SQLITE_FILE).read_bytes()))
    (folder / "floor.model").write_bytes(model.to_bytes())
    with TestClient(create_app(db.url), headers=bearer(key)) as client:
        expected["tracked"] = post(client, *walk[5:])
    (folder / "expected.json.gz").write_bytes(gzip.compress(json.dumps(expected).encode()))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        make(Path(sys.argv[1]), Path(scratch))
