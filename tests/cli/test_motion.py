"""A walk with motion, through import, export, predict and evaluate."""

import csv
import json
from pathlib import Path

import pytest

from fingerpost.site.fix import Fix
from tests.support.corridor import scan
from tests.support.logged import log_fixes
from tests.support.motion import MOTION

WALK = [
    {"device": "pixel", "time": f"2026-05-01T12:00:0{n}Z", "x": n, "y": 0, "floor": "1"}
    | (scan(n // 2) if n % 3 == 0 else {"readings": []})
    for n in range(7)
]


def save(name, scans):
    Path(name).write_text("".join(json.dumps(one) + "\n" for one in scans))
    return name


@pytest.mark.parametrize("motion", [{"motion": MOTION}, {}], ids=["with", "without"])
def test_a_walk_imports_once_and_comes_back_whole(fingerpost, motion):
    walk = save("walk.jsonl", [one | motion for one in WALK])
    assert "Added 7 scans and 7 RPs" in fingerpost("import", walk).stdout
    assert "Added 0 scans" in fingerpost("import", walk).stdout
    fingerpost("export", "--out", "out.jsonl")
    exported = list(map(json.loads, Path("out.jsonl").read_text().splitlines()))
    assert exported == [one | motion | {"rp": str(n)} for n, one in enumerate(WALK, 1)]
    assert len(fingerpost("export", "survey").stdout.splitlines()) == 1 + 3
    assert len(fingerpost("export", "paper").stdout.splitlines()) == 1 + 3
    assert "Removed 7 scans" in fingerpost("import", "--undo", "out.jsonl").stdout


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.usefixtures("model_id")
def test_only_tracking_is_scored_on_scans_with_no_readings(fingerpost):
    walk = save("walk.jsonl", [one | {"motion": MOTION} for one in WALK])
    assert "on 3 scans" in fingerpost("evaluate", walk).stdout
    assert "on 7 scans" in fingerpost("evaluate", walk, "--track").stdout

    reversed_walk = save("reversed.jsonl", WALK[::-1])
    smoothed = fingerpost("predict", reversed_walk, "--track", "--smooth", "--all-fields").stdout
    times = [row["time"] for row in csv.DictReader(smoothed.splitlines())]
    assert times == [one["time"] for one in WALK[::-1]]
    assert "--track" in fingerpost("predict", walk, "--smooth", status=2).output


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("options", [(), ("--smooth",)])
def test_a_fixs_heading_and_sources_are_its_last_columns(fingerpost, db, options):
    fix = Fix(None, "pixel", 10**12, "ok", heading=90.5, sources=("wifi", "motion"), movement=b"1")
    log_fixes(db, [fix])
    header, row = fingerpost("export", "fixes", *options).stdout.splitlines()
    assert header.endswith(",longitude,heading,still,sources")
    assert row.endswith(",90.5,false,wifi motion")
