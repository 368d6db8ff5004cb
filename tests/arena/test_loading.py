import re
import sys

import pytest

from prial import PrialError
from prial.arena import match

FOLDER = "def bot(view, moves, rng):\n    return 'fold'\n"
FAULTY = """\
import functools, json

def parse():
    return json.loads("{")

def deep(view, moves, rng):
    return parse()

def short(view, moves):
    return "fold"

class Thinker:
    def __call__(self, view, moves, rng):
        return parse()

instance, partial, decorated = Thinker(), functools.partial(deep), functools.singledispatch(deep)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    return tmp_path


def refusal(bot):
    with pytest.raises(PrialError) as caught:
        match("brag", [bot, "easy"])
    return str(caught.value)


@pytest.mark.parametrize("path", ["my bot.py", "./my bot.py", "./my bot", "{folder}/my bot.py"])
def test_a_bot_is_found_by_its_path(folder, path):
    (folder / "my bot.py").write_text(FOLDER)
    assert match("brag", [f"{path.format(folder=folder)}:bot", "matcher"], hands=4)[0].mean == -2


def test_a_file_imports_the_modules_beside_it(folder):
    (folder / "bots").mkdir()
    (folder / "bots" / "its_neighbour.py").write_text(FOLDER)
    (folder / "bots" / "mine.py").write_text("from its_neighbour import bot")
    assert match("brag", ["bots/mine.py:bot", "matcher"], hands=4)[0].mean == -2


@pytest.mark.parametrize("module", ["random", "sys"])
def test_a_file_hidden_by_the_standard_library_is_pointed_out(folder, module):
    (folder / f"{module}.py").write_text(FOLDER)
    real = sys.modules[module]
    assert refusal(f"{module}:bot").endswith(
        f"{getattr(real, '__file__', module)} has no 'bot'."
        f" For the file in this folder, write {module}.py:bot"
    )
    assert match("brag", [f"{module}.py:bot", "matcher"], hands=4)[0].mean == -2
    assert sys.modules[module] is real


def test_a_failure_to_load_names_the_file(folder):
    file = folder / "mine.py"
    assert re.search(r"No such file.*mine\.py", refusal("mine.py:bot"))
    file.write_text("import json\njson.loads('{')\n")
    assert refusal("mine.py:bot").endswith(f"(line 2 of {file})")
    file.write_text(FOLDER)
    assert refusal("mine.py:bat").endswith(f"{file} has no 'bat'")


@pytest.mark.parametrize("bot", ["deep", "instance", "partial", "decorated"])
def test_a_failure_is_placed_at_the_last_line_in_the_bots_file(folder, bot):
    (folder / "faulty.py").write_text(FAULTY)
    message = refusal(f"faulty.py:{bot}")
    assert "failed in hand 1: JSONDecodeError" in message
    assert message.endswith(f"(line 4 of {folder / 'faulty.py'})")


def test_a_wrong_signature_blames_no_line_of_prial(folder):
    (folder / "faulty.py").write_text(FAULTY)
    assert refusal("faulty.py:short").endswith("takes 2 positional arguments but 3 were given")
