import re
from pathlib import Path
from random import Random

import numpy as np
import pytest

import prial
from prial import PrialError, read_record
from prial.arena import as_bot, encode, env, match
from tests.bots.tables import next_turn

pytest.importorskip("pettingzoo", reason="needs the rl extra")

DOCS = Path(__file__).parents[2] / "docs" / "bots.md"


def test_the_example_in_the_docs_learns_to_beat_a_bot():
    names = {}
    exec(re.search(r"```python\n(# learn.py.*?)```", DOCS.read_text("utf-8"), re.S)[1], names)
    assert names["score"].mean > names["score"].ci95


@pytest.mark.parametrize("game", ["brag", "teen-patti-joker", "casino", "grab-bag"])
def test_a_bot_is_shown_what_an_agent_observes(game):
    table = env(game, players=3, stack=30, render_mode="ansi")
    table.reset(seed=1)
    for _ in table.agent_iter():
        seen, _, over, _, _ = table.last()
        if over:
            break
        encoded = encode(*next_turn(table._hand))
        assert all(np.array_equal(encoded[key], seen[key]) for key in seen)
        table.step(np.flatnonzero(seen["action_mask"])[1:2].sum() or seen["action_mask"].argmax())


@pytest.mark.parametrize(("opponents", "agents"), [("matcher", 1), (["matcher"], 2)])
def test_bots_take_seats_and_the_deal_moves_round(opponents, agents):
    table, seats = env("brag", players=3, opponents=opponents, render_mode="ansi"), set()
    assert len(table.possible_agents) == agents
    for seed in range(20):
        table.reset(seed=seed)
        for agent in table.agent_iter():
            _, reward, over, _, _ = table.last()
            table.step(None if over else table.actions.index("fold"))
            if over and agent == "player_0":
                seats.add(seat := table._seat_of(agent))
                assert reward == read_record(table.render()).stacks[seat] - 200 == -2
    assert seats == {0, 1, 2}


def test_weights_are_drawn_from_among_the_open_actions():
    bot = as_bot(lambda seen: np.array([1, 3, 100, 0, 0, 0, 0, 0]))  # nobody may see yet
    turn, rng = next_turn(prial.deal("brag", [9, 9])), Random(1)
    played = [bot(*turn, rng).verb for _ in range(400)]
    assert set(played) == {"fold", "look"} and 260 < played.count("look") < 340


def test_a_saved_solve_plays_its_own_game_and_no_other():
    bot = as_bot(Path(__file__).parents[1] / "release" / "0.1.0" / "stack-3.sqlite")
    score = match("brag", [bot, "random"], hands=600, stack=3, rules={"shuffle": "every_hand"})[0]
    assert score.bot == "solved" and score.mean > score.ci95
    with pytest.raises(PrialError, match="two players with 3 and 3 chips"):
        match("brag", [bot, "random"])


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: as_bot(3), "not a policy"),
        (lambda: encode("view", []), "should be a seat's view"),
        (lambda: env("brag", opponents=["easy", "easy"]), "make it 3 or more"),
        (lambda: env("brag", opponents=3), "is not a bot"),
        (lambda: match("brag", [as_bot(lambda seen: 2), "easy"]), "Action '2' is masked"),
        (lambda: match("brag", [as_bot(lambda seen: [1, 2]), "easy"]), "2 weights for 8 actions"),
    ],
)
def test_faults_are_named(mistake, message):
    with pytest.raises(PrialError, match=message):
        mistake()
