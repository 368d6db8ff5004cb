import json
import subprocess
import sys
from pathlib import Path

import pytest

from prial.cli import main

CASES = Path(__file__).parents[1] / "cases"


@pytest.fixture
def prial(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["prial", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return run


def test_replay_tells_the_story(prial):
    status, out, _ = prial("replay", CASES / "brag-blind.toml")
    assert status == 0
    assert "p2 bets 3 blind, which counts as 6." in out
    assert "p2 wins 49 from the pot with a flush, 9-8-2." in out


def test_replay_gives_a_line_for_each_file_whatever_is_wrong(prial, tmp_path):
    (tmp_path / "early.toml").write_text('game = "brag"\nstarting_stacks = [5, 5]\nactions = []')
    (tmp_path / "wide.toml").write_text("game = 1", encoding="utf-16")
    (tmp_path / "big.toml").write_text("#" * 1_000_001)
    files = [CASES / "brag-loan.toml", tmp_path / "early.toml", CASES / "brag-max-raise.toml"]
    files += [tmp_path / name for name in ("wide.toml", "big.toml", "none.toml", "")]
    status, out, _ = prial("replay", "--json", *files)
    loan, early, illegal, *unread = map(json.loads, out.splitlines())
    assert status == 1
    assert (loan["finishing_stacks"], loan["debts"]) == ([41, 0, 63], [["p2", "p1", 8]])
    assert (early["complete"], early["finishing_stacks"]) == (False, None)
    assert illegal["error"]["action"] == 4
    for line, cause in zip(unread, ["UTF-8", "1 MB", "No such file", "directory"], strict=True):
        assert line["error"]["action"] is None
        assert cause in line["error"]["message"]


def test_rank_names_hands_and_the_winners(prial):
    assert prial("rank", "brag", "A♠ 2♦ 3♣", "ahkhqh")[1].splitlines() == [
        "A♠ 2♦ 3♣: a run, A-2-3",
        "A♥ K♥ Q♥: a running flush, A-K-Q",
        "A♥ K♥ Q♥ wins.",
    ]
    out = prial("rank", "grab-bag", "--rule", "low=eight", "KsKdKh3c3d", "As2d3h4c7s", "--json")[1]
    assert json.loads(out)["winners"] == {"high": [0], "low": [1]}


def test_rules_come_from_a_file_and_then_from_flags(prial, tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text("\ufeff[rules]\r\nlow = 'any'\r\nbug = false\r\n")
    flags = ["--rules", rules, "--rule", "bug=True", "--rule", "bets=2,2,4,4,4"]
    assert "K-Q-J-2-A low" in prial("rank", "grab-bag", "KsQdJh2c joker", *flags)[1]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["rank", "brag", "As", "Kd", "7h"], 1, "Put each hand in quotes"),
        (["rank", "brag", "AsKd7h", "As2c3c"], 1, "As appears twice"),
        (["rank", "poker", "AsKd7h"], 1, "no game called 'poker'"),
        (["rank", "brag", "AsKd7h", "--rule", "ante"], 1, "KEY=VALUE"),
        (["rank"], 2, "Missing argument"),
        (["serve", "--public-url", "example.org/cards"], 1, "--public-url takes"),
        (["--port", "0", "--db", "mysql://x"], 1, "--db takes"),
        (["backup", Path(__file__).parent, "--db", __file__], 1, "is a folder"),
        (["serve", "--port", "0", "--db", Path(__file__) / "prial.db"], 1, "Can't open"),
    ],
)
def test_mistakes_get_a_message_and_a_status(prial, arguments, status, message):
    code, _, err = prial(*arguments)
    assert code == status
    assert message in err


@pytest.mark.parametrize(
    "address",
    [
        "postgresql:/prial:secret@127.0.0.1/prial",
        "postgresql//prial:secret@127.0.0.1/prial",
        "postgresql:///prial:secret@127.0.0.1/prial",
        "postgresql://prial:my@secret@127.0.0.1/prial",
        "host=127.0.0.1 password=secret",
    ],
)
def test_a_mistyped_address_is_refused_without_its_password(prial, tmp_path, address):
    status, out, err = prial("backup", tmp_path / "copy.db", "--db", address)
    assert (status, out) == (1, "")
    assert "--db takes" in err
    assert "secret" not in err


def test_a_port_in_use_gets_a_plain_message(prial, server):
    status, _, err = prial("serve", "--port", server.port)
    assert status == 1
    assert f"Port {server.port} is in use" in err


def test_the_room_and_the_commands_start_without_numpy():
    script = """
import sys, prial.cli, prial.server.run
from prial.server.app import Config, create_app
create_app(None, Config())
print({"numpy", "numba"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
