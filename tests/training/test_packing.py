import json
import re
import runpy
import shlex
import sys
from pathlib import Path

from tests.support import corridor

MODELS = Path(__file__).parents[2] / "models"


def test_the_worked_example_runs_as_written(fingerpost, monkeypatch):
    Path("survey.csv").write_text(corridor.survey_csv())
    fingerpost("import", "survey.csv")
    example = re.search(r"```sh\n(.*?)```", (MODELS / "README.md").read_text(), re.DOTALL)[1]
    for program, *arguments in map(shlex.split, example.splitlines()):
        if program == "python":
            monkeypatch.setattr(sys, "argv", arguments)
            runpy.run_path(str(MODELS.parent / arguments[0]))
        else:
            fingerpost(*arguments)
    summary = json.loads(fingerpost("evaluate", "survey.csv", "--json").stdout)["summary"]
    assert summary["zero_margin"] == 1


def pack_onnx(fingerpost, rps, *options, status=0):
    Path("own.onnx").write_bytes(corridor.network().SerializeToString())
    Path("columns.txt").write_text("\n".join(corridor.MACS))
    Path("rps.csv").write_text(
        "rp,x,y,floor\n" + "".join(f"rp{i},{2 * i},0,1\n" for i in range(rps))
    )
    files = "own.onnx", "--columns", "columns.txt", "--rps", "rps.csv", "--out", "own.model"
    return fingerpost("models", "pack", *files, *options, status=status)


def test_a_calibrated_onnx_network_gives_a_radius_and_a_confidence(fingerpost):
    Path("unseen.csv").write_text(corridor.survey_csv())
    pack_onnx(fingerpost, 4, "--calibrate", "unseen.csv")
    fingerpost("models", "upload", "own.model", "--activate")
    *_, radius, confidence = fingerpost("predict", "unseen.csv").stdout.splitlines()[1].split(",")
    assert 0 <= float(radius) < 2
    assert float(confidence) > 0.8


def test_lists_that_do_not_fit_the_network_are_refused(fingerpost):
    assert "there are 3 RPs" in pack_onnx(fingerpost, 3, status=1).stderr
    assert not Path("own.model").exists()
