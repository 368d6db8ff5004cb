import json
import sqlite3
import sys
import zlib
from contextlib import closing

import pytest

from prial import PrialError
from prial.analysis.solver import saved
from prial.analysis.solver.guide import describe
from prial.analysis.solver.solution import read_choices
from prial.cli import main


@pytest.fixture
def solve_command(monkeypatch, capsys):
    def run(*flags):
        monkeypatch.setattr(sys, "argv", ["prial", "solve", *map(str, flags)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return run


def change(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_every_turn_comes_back_from_the_file(stack_six, tmp_path):
    path = tmp_path / "odd name?#" / "six"
    stack_six.save(path)
    assert saved.read_summary(path) == stack_six.summary
    for line, (moves, chances) in stack_six._turns.items():
        assert read_choices(path, line).moves == moves
        assert abs(read_choices(path, line).chances - chances).max() < 5e-5
    assert list(path.parent.iterdir()) == [path]


def test_a_file_of_version_1_opens(tmp_path):
    chances = zlib.compress(bytes.fromhex("00c0 0000 0040")).hex()
    change(
        tmp_path / "old",
        f"""PRAGMA application_id = 1114792295; PRAGMA user_version = 1;
        CREATE TABLE summary (stack, value, exploitability, iterations, nodes);
        CREATE TABLE turns (line, moves, chances);
        INSERT INTO summary VALUES (3, -0.5, 0.001, 10, 17);
        INSERT INTO turns VALUES ('bet 1,bet 1', 'cover,look,fold', x'{chances}');""",
    )
    assert saved.read_summary(tmp_path / "old").value == -0.5
    moves, chances = read_choices(tmp_path / "old", ("bet 1", "bet 1"))
    assert (moves, chances.tolist()) == (("cover", "look", "fold"), [[0.75], [0], [0.25]])


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("PRAGMA user_version = 2", "needs a newer Prial"),
        ("PRAGMA application_id = 0", "not a saved solve"),
        ("DELETE FROM turns", "damaged"),
        ("UPDATE turns SET chances = x'00'", "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused(stack_six, tmp_path, script, message):
    stack_six.save(tmp_path / "six")
    change(tmp_path / "six", script)
    with pytest.raises(PrialError, match=message):
        read_choices(tmp_path / "six", ())


def test_only_sound_files_under_their_own_names_are_listed(stack_six):
    stack_six.save(saved.usual_path(6))
    stack_six.save(saved.usual_path(7))
    saved.usual_path(8).write_text("not a database")
    assert saved.saved_solves() == {6: stack_six.summary}


def test_the_page_reads_a_saved_solve_and_weighs_hands_by_the_line(stack_six):
    stack_six.save(saved.usual_path(6))
    line = "bet 1, look, bet 2, bet 1, bet 2, bet 1"
    turn = describe(6, line, "5c 3d 2h")
    assert turn["summary"] == stack_six.summary
    assert turn["asked"]["gets_here"] is False
    names = [band["name"] for band in turn["bands"]]
    assert names[0] == "prial" and "five-high" not in names
    assert sum(band["share"] for band in turn["bands"]) == pytest.approx(1, abs=0.01)


def test_the_command_saves_in_the_data_folder_and_keeps_the_closer_solve(
    solve_command, data_folder
):
    status, out, _ = solve_command("--stack", 6, "--target", 0.0002, "--json")
    answer = json.loads(out)
    assert status == 0
    assert answer["value"] == pytest.approx(-0.0267, abs=0.0002)
    assert answer["file"] == str(data_folder / "solves" / "stack-6.sqlite")
    _, out, progress = solve_command("--stack", 6, "--target", 0.1)
    assert "293 nodes" in out and "Kept the closer solve" in out
    assert "10 iterations: exploitable by" in progress
    assert saved.saved_solves()[6].exploitability == answer["exploitability"]


def test_the_command_saves_where_it_is_told(solve_command, tmp_path, data_folder):
    assert solve_command("--stack", 4, "--save", tmp_path / "four")[0] == 0
    assert saved.read_summary(tmp_path / "four").stack == 4
    assert not data_folder.exists()


def test_the_command_refuses_before_it_starts(solve_command, tmp_path):
    for flags, message in [(["--stack", 500], "GB of memory"), (["--save", tmp_path], "a file")]:
        status, out, complaint = solve_command(*flags)
        assert (status, out) == (1, "")
        assert message in complaint and "iterations" not in complaint
