"""The manual stays true: its links lead somewhere, and its commands exist as written."""

import re
import shlex
from pathlib import Path

import click
import pytest

from fingerpost.cli.main import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "models/README.md", *sorted(ROOT.glob("docs/*.md"))]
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
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if str(page.relative_to(ROOT)) not in readme] == []
