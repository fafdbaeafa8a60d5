import csv
import io
import json
import os
import pty
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.support import corridor
from tests.support.api import post


@pytest.fixture
def with_model(fingerpost):
    Path("survey.csv").write_text(corridor.survey_csv(scans_each=6))
    Path("corridor.model").write_bytes(corridor.model().to_bytes())
    fingerpost("models", "upload", "corridor.model", "--activate")


@pytest.mark.parametrize(
    "command", ["status", "export", "export fixes", "keys list", "models list", "floors list"]
)
def test_listings_work_on_an_empty_home(fingerpost, command):
    assert fingerpost(*command.split()).stdout


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("train", "two RPs or more"),
        ("evaluate", "no active model"),
        ("models export --out m", "no active model"),
        ("models activate 4", "no model 4"),
        ("keys revoke 4", "no key"),
        ("pair", "fingerpost serve"),
        ("export --out missing/out.csv", "no folder"),
    ],
)
def test_a_failure_is_one_message(fingerpost, command, cause):
    [message] = fingerpost(*command.split(), status=1).stderr.splitlines()
    assert cause in message


def test_help_loads_no_heavy_library():
    code = "import sys, fingerpost.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "sqlalchemy", "pydantic", "fastapi"} & set(loaded)


def test_a_key_is_printed_alone_and_can_be_revoked(fingerpost):
    key = fingerpost("keys", "create", "--role", "operator").stdout
    assert re.fullmatch(r"[0-9a-f]{40}\n", key)
    assert key.strip() not in fingerpost("keys", "list").stdout
    fingerpost("keys", "revoke", key.strip())
    assert "revoked" in fingerpost("keys", "revoke", key.strip(), status=1).stderr


@pytest.mark.usefixtures("with_model")
def test_predict_answers_every_row_and_logs_nothing(fingerpost):
    Path("scans.csv").write_text(f"{corridor.MACS[3]},00:11:22:33:44:55\n-50,\n,-50\n")
    assert fingerpost("predict", "scans.csv").stdout.splitlines() == [
        "status,rp,x,y,floor,radius,confidence",
        "ok,rp3,6.0,0.0,1,,",
        "unknown,,,,,,",
    ]
    *_, last = csv.DictReader(
        io.StringIO(fingerpost("predict", "scans.csv", "--all-fields").stdout)
    )
    assert "access points" in last["reason"]
    assert "input" in fingerpost("predict", "scans.csv", "--out", "./scans.csv", status=1).stderr
    assert Path("scans.csv").read_text().startswith(corridor.MACS[3])
    assert len(fingerpost("export", "fixes").stdout.splitlines()) == 1


@pytest.mark.usefixtures("with_model")
def test_a_model_exports_as_it_was_uploaded(fingerpost):
    fingerpost("models", "export", "--out", "copy.model")
    assert Path("copy.model").read_bytes() == Path("corridor.model").read_bytes()


@pytest.mark.usefixtures("with_model")
def test_evaluate_takes_labels_from_the_file_or_beside_it(fingerpost):
    assert (
        json.loads(fingerpost("evaluate", "survey.csv", "--json").stdout)["summary"]["mean_m"] == 0
    )
    Path("scans.csv").write_text(f"{corridor.MACS[3]}\n-50\n")
    Path("truth.csv").write_text("x,y,floor\n3,4,1\n")
    assert "--truth" in fingerpost("evaluate", "scans.csv", status=1).stderr
    table = fingerpost("evaluate", "scans.csv", "--truth", "truth.csv").stdout
    assert re.search(r"Mean error +5\.00 m", table)
    Path("truth.csv").write_text("x,y,Stockwerk\n3,4,1\n")
    command = "evaluate", "scans.csv", "--truth", "truth.csv"
    assert "--column floor=Stockwerk" in fingerpost(*command, status=1).stderr
    assert fingerpost(*command, "--column", "floor=Stockwerk").stdout == table
    Path("truth.csv").write_text("x,y,floor\n3,4,First\n")
    assert "no floor 'First', only '1'" in fingerpost(*command, status=1).stderr
    Path("two.csv").write_text(f"x,y,floor,{corridor.MACS[3]}\n3,4,1,-50\n3,4,9,-50\n")
    assert "Warning: the site has no floor '9'" in fingerpost("evaluate", "two.csv").stderr


@pytest.mark.usefixtures("with_model")
def test_training_leaves_the_active_model_and_can_be_pictured(fingerpost):
    fingerpost("import", "survey.csv")
    trained = fingerpost("train", "--recipe", "murn", "--steps", 20, "--columns", 16)
    assert "left" in trained.stderr
    assert "models activate 2" in trained.stderr
    assert "held out" in fingerpost("evaluate", "--model", 2, "--plots", "plots").stdout
    pictures = {path.stem: Image.open(path).width for path in Path("plots").iterdir()}
    assert pictures.keys() == {"cdf", "error-map", "learning"}


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_fixes_export_by_device_and_time(fingerpost, client, model_id):
    for device in "=cmd", "galaxy":
        post(client, *(corridor.scan(0, time=f"2026-05-0{d}T12:00Z") for d in "12"), device=device)
    out = fingerpost("export", "fixes", "--device", "=cmd", "--since", "2026-05-02").stdout
    [row] = csv.DictReader(io.StringIO(out))
    assert (row["device"], row["time"], row["rp"]) == ("'=cmd", "2026-05-02T12:00:00Z", "rp0")


@pytest.mark.usefixtures("with_model")
def test_evaluate_sets_a_knn_beside_a_file(fingerpost):
    assert "import it" in fingerpost("evaluate", "survey.csv", "--knn", status=1).stderr
    fingerpost("import", "survey.csv")
    levels = ",".join(str(reading["rssi"]) for reading in corridor.readings(0))
    Path("test.csv").write_text(f"x,y,floor,{','.join(corridor.MACS)}\n0,3,1,{levels}\n")
    table = fingerpost("evaluate", "test.csv", "--knn").stdout
    assert re.search(r"Mean error +3\.00 m +3\.00 m", table)


@pytest.mark.usefixtures("with_model")
def test_a_plan_or_a_zone_that_misses_the_rps_is_pointed_out(fingerpost):
    Image.new("L", (200, 100)).save("plan.png")
    plan = "floors", "plan", 1, "plan.png", "--width"
    assert "2 of the floor's 4 RPs are off the plan" in fingerpost(*plan, 3).stderr
    placed = fingerpost(*plan, 8, "--origin", -1, -2)
    assert "x -1.0 to 7.0 m and y -2.0 to 2.0 m" in placed.stdout
    assert not placed.stderr
    assert not fingerpost("zones", "add", "near", "--polygon", "0,1 2,1 2,2").stderr
    assert "44 m outside" in fingerpost("zones", "add", "far", "--polygon", "50,0 52,0 52,2").stderr


def test_a_site_made_by_a_slip_can_be_removed(fingerpost):
    made = fingerpost("keys", "create", "--role", "phone", "--site", "of fice")
    fingerpost(*shlex.split(made.stderr.partition("slip: fingerpost ")[2]))
    assert "of fice" not in fingerpost("status").stdout + fingerpost("keys", "list").stdout
    assert "cannot be deleted" in fingerpost("sites", "remove", "default", status=1).stderr


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_erasing_asks_a_person_first_and_says_what_went(fingerpost, client, model_id):
    post(client, corridor.scan(0), corridor.scan(1, rp="rp1"))
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"n\n")
    command = [sys.executable, "-m", "fingerpost", "erase", "pixel"]
    declined = subprocess.run(command, stdin=terminal, capture_output=True, text=True)
    os.close(keyboard)
    os.close(terminal)
    assert (declined.returncode, "cannot be undone" in declined.stderr) == (1, True)
    assert re.findall(r"\d+", fingerpost("erase", "pixel").stdout) == ["2", "0", "1"]
