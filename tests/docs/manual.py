"""The manual's pages, and the commands in their code blocks."""

import re
import textwrap
from pathlib import Path

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
DOCS = sorted(ROOT.glob("docs/*.md"))
PAGES = [README, ROOT / "models/README.md", *DOCS]


def commands(page):
    """In order. A line that starts with a space continues the command before it."""
    blocks = re.findall(
        r"```(\w*)\n(.*?)```|(?<=\n\n)((?: {4}[^\n]*\n)+)", page.read_text(), re.DOTALL
    )
    for language, fenced, indented in blocks:
        text = textwrap.dedent(indented or fenced * (language == "sh")).replace("\\\n", "")
        yield from filter(None, re.split(r"\n(?! )", text))
