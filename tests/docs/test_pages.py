"""The manual stays true: its links lead somewhere, and its commands exist as written."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest

from fingerpost.api.server import listen
from fingerpost.cli.main import main
from tests.docs.manual import PAGES, README, ROOT
from tests.support import corridor
from tests.support.programs import program

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@each_page
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
        assert (page.parent / target).exists(), target


@each_page
def test_commands_and_their_options_exist(page):
    text = page.read_text().replace("\\\n", " ")
    for line in re.findall(r"(?:^|`|\$\(|bin/)fingerpost ([a-z][^`#|)\n]*)", text, re.MULTILINE):
        command, words = main, shlex.split(line)
        while isinstance(command, click.Group) and words:
            assert words[0] in command.commands, line
            command = command.commands[words.pop(0)]
        known = {name for option in command.params for name in option.opts + option.secondary_opts}
        assert set(re.findall(r"(?<![\w-])--[a-z-]+", line)) <= known | {"--help"}, line


def test_the_readme_lists_every_page():
    readme = README.read_text()
    assert [page.name for page in PAGES[1:] if str(page.relative_to(ROOT)) not in readme] == []


def test_the_readmes_first_screen_locates_a_scan(home, tmp_path):
    """As written, but already installed, briefly trained and on a free port."""
    program("curl", "curl")
    [block] = re.findall(r"```sh\nmake install.*?\n(.*?)```", README.read_text(), re.DOTALL)
    survey = corridor.survey_csv(scans_each=6)
    for ours, readmes in zip(corridor.MACS, re.findall(r'"bssid": "(.+?)"', block), strict=False):
        survey = survey.replace(ours, readmes)
    (tmp_path / "survey.csv").write_text(survey)
    (tmp_path / "scans.csv").write_text(re.sub(r"(?m)^([^,]*,){4}", "", survey))
    with listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
    script = block.replace("8000", str(port)).replace("serve", f"serve --port {port}")
    script = "trap 'kill $!; wait' EXIT\n" + script.replace("train", "train --steps 50")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "no_proxy": "127.0.0.1"}
    output = subprocess.check_output(["bash", "-ec", script], cwd=tmp_path, env=environment)
    assert json.loads(output.splitlines()[-1])["rp"] == "rp0"
