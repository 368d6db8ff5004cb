"""What holds of the table's scripts without running them."""

import re
from pathlib import Path

import prial.server

SERVER = Path(prial.server.__file__).parent
A_GAMES_OWN = re.compile(r"brag|casino|grab|patti|pair.plus|\bante\b|blind|sideshow|\blend\b", re.I)


def test_only_the_layouts_know_particular_games():
    patterns = ("static/table/*.*", "static/room/*", "templates/room/*", "templates/table.html")
    shared = [path for pattern in patterns for path in SERVER.glob(pattern)]
    assert len(shared) > 30
    found = {path.name: A_GAMES_OWN.findall(path.read_text("utf-8")) for path in shared}
    assert {name: words for name, words in found.items() if words} == {}
