"""Each page's commands, in order, against a real server on a small simulated site.

Placeholders get stand-ins on loopback. Building, installing and benchmarking are not run here.
"""

import json
import re
import shutil
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from fingerpost.demo.server import running_server
from fingerpost.formats.writers import write_survey_csv
from tests.docs.manual import DOCS, ROOT, commands
from tests.docs.reader import Reader
from tests.drift import simulation
from tests.formats.test_tool_output import OUTPUTS
from tests.integrations.peers import Mosquitto, Receiver
from tests.support import corridor
from tests.support.api import as_posted, post
from tests.support.waiting import eventually


def runnable(page):
    """`serve` is left out, since every page has a server already."""
    return [c for c in commands(page) if re.match(r"(\w+=\S+ )?(fingerpost (?!serve)|curl )", c)]


# For each page: what it takes for granted, then a yield, then what its commands must have done.


def api(reader):
    reader.has_a_survey_and_a_model()
    yield
    assert reader.client.get("/locate?device=pixel-7").json()["rp"] == "rp0"


def console(reader):
    workbook = openpyxl.Workbook()
    for row in corridor.survey_csv().splitlines():
        workbook.active.append(row.split(","))
    workbook.save("survey.xlsx")
    yield
    assert '"added":12' in reader.output


def drift(reader):
    with Path("survey.csv").open("w", newline="") as out:
        write_survey_csv(simulation.survey_scans(), out)
    reader.fingerpost("import", "survey.csv")
    reader.type("fingerpost train")
    for device in "ab":
        refitted = simulation.renamed(simulation.visits(device), simulation.refit())
        post(
            reader.client,
            *({"readings": s["readings"]} for s in as_posted(refitted)),
            device=device,
        )
    yield
    assert re.search(
        "Drifted.*Model 2 is active.*Model 1 is active again", reader.output, re.DOTALL
    )


def files(reader):
    Path("survey.csv").write_text(corridor.survey_csv())
    Path("rps.csv").write_text("rp,x,y\n1,0,0\n2,2,0\n")
    rows = ([40 + rp, 60 - rp, *[0] * 254, rp] for rp in (1, 2))
    Path("paper.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    Path("survey").mkdir()
    for rp in 1, 2:
        lines = (f"{reading['bssid']} {reading['rssi']}\n" for reading in corridor.readings(rp))
        Path(f"survey/{rp}.txt").write_text("".join(lines))
    yield
    assert [(rp["x"], rp["scans"]) for rp in reader.client.get("/rps").json()["rps"]] == [
        (0, 2),
        (2, 2),
    ]


def integrations(reader):
    reader.has_a_survey_and_a_model()
    reader.client.post("/rps", json={"rps": [{"name": "bedroom"}, {"name": "study"}]})
    receiver, broker = Receiver(), Mosquitto()
    reader.finally_(receiver.close)
    reader.finally_(broker.remove)
    broker.start()
    shutil.copy(broker.certificate, "broker-ca.pem")
    reader.stand_ins[r"https://example\.org/\S+"] = receiver.url
    reader.stand_ins[r"broker\.example"] = f"127.0.0.1:{broker.tls_port}"
    with Path("home.learn.1.jsons").open("w") as dump:
        for number in range(20):
            heard = {
                r["bssid"]: r["rssi"] for r in corridor.readings(3 * (number % 2), number // 2)
            }
            scan = {"t": 1439596533831 + 2000 * number, "f": "home", "d": "pixel"}
            print(json.dumps(scan | {"l": f"room {number % 2}", "s": {"wifi": heard}}), file=dump)
    yield
    assert "calibrated data" in reader.output
    assert '"lat":41.453' in reader.output
    assert json.loads(Path("fixes.geojson").read_text())["type"] == "FeatureCollection"
    eventually(receiver.accepted)
    eventually(lambda: reader.client.get("/mqtt").json()["broker"]["connected"])


def operating(reader):
    reader.has_a_survey_and_a_model()
    url = reader.stand_ins["postgresql://…"] = reader.fixture("postgres").new_database_url()
    yield
    restored = reader.fingerpost("export", env={"FINGERPOST_DATABASE_URL": url})
    assert restored.stdout == reader.fingerpost("export").stdout


def paper(reader):
    reader.has_a_survey_and_a_model()
    rows = [row.split(",") for row in corridor.survey_csv().splitlines()]
    for name, part in {"labelled": slice(None), "truth": slice(4), "scans": slice(4, None)}.items():
        Path(f"{name}.csv").write_text("\n".join(",".join(row[part]) for row in rows))
    yield
    assert Path("pictures/cdf.png").exists()


def scanner(reader):
    """Saved output stands in for the radio, so each scan command sends one scan."""
    link = re.search(r"fingerpost://\S+", reader.fingerpost("pair", "--role", "surveyor").stdout)
    for name, level in {"17": "-70", "standing": "-71", "tracked": "-72"}.items():
        Path(f"{name}.txt").write_text(OUTPUTS["adb"].replace("-70", level))
    reader.stand_ins[r"fingerpost://[^']+"] = link[0]
    reader.stand_ins |= {"--count 5": "--count 5 standing.txt", "scan$": "scan tracked.txt"}
    yield
    [rp] = reader.client.get("/rps").json()["rps"]
    assert (rp["name"], rp["x"], rp["scans"], rp["directions"]) == ("17", 12.4, 2, {"north": 1})


def surveying(reader):
    Image.new("L", (520, 320)).save("floor1.png")
    post(reader.client, *(corridor.scan(n % 4, x=2 * (n % 4), y=0, floor="1") for n in range(4)))
    yield
    assert "fingerpost://pair" in reader.output
    assert post(reader.client, corridor.scan(0))[0]["model"] == 1


STORIES = api, console, drift, files, integrations, operating, paper, scanner, surveying


def test_every_page_with_commands_has_its_story():
    assert [page.stem for page in DOCS if runnable(page)] == [story.__name__ for story in STORIES]


@pytest.mark.parametrize("story", STORIES)
def test_a_pages_commands_do_what_it_says(story, home, fingerpost, request):
    with running_server(home) as server:
        reader = Reader(fingerpost, server.url, request)
        steps = story(reader)
        next(steps)
        for command in runnable(ROOT / f"docs/{story.__name__}.md"):
            reader.type(command)
        next(steps, None)
