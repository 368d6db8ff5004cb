"""The manual's examples run, and its links lead somewhere."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import prial

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[1]


@pytest.mark.parametrize("page", ["README.md", "docs/reference.md"])
def test_the_python_example_plays_to_the_end(page):
    names = {}
    exec(block(page, "python"), names)
    assert names["hand"].over


@pytest.mark.parametrize("example", block("README.md", "console").split("$ ")[1:])
@pytest.mark.slow
def test_the_readme_commands_run(example, tmp_path):
    command, _, expected = example.partition("\n")
    printed = subprocess.check_output(
        [sys.executable, "-m", *shlex.split(command, comments=True)],
        encoding="utf-8",
        env=os.environ | {"XDG_DATA_HOME": str(tmp_path)},
    )
    assert printed == expected if expected else printed


def test_the_example_record_replays():
    assert prial.read_record(block("docs/records.md", "toml")).stacks == (96, 98, 106)


def test_the_twenty_line_bot_plays(server):
    command = [sys.executable, "-c", block("docs/protocol.md", "python"), server.url]
    assert subprocess.check_output(command, text=True, timeout=60) == "Played three hands\n"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
