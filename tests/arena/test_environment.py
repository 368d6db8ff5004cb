import pytest

from prial import IllegalMove, PrialError, read_record
from prial.arena import env
from prial.games.presets import PRESETS

conformance = pytest.importorskip("pettingzoo.test", reason="needs the rl extra")


# PettingZoo's tests warn of every observation that is a dictionary, as its action masks require.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
@pytest.mark.parametrize("game", PRESETS)
def test_pettingzoo_accepts_it(game):
    conformance.api_test(env(game, players=3), num_cycles=100)
    conformance.seed_test(lambda: env(game, players=3), num_cycles=100)


@pytest.mark.parametrize("game", ["brag", "casino", "grab-bug-hi-lo"])
def test_rewards_are_the_chips_won(game):
    table = env(game, players=4, stack=12, render_mode="ansi")
    for seed in range(15):
        table.reset(seed=seed)
        earned = {}
        for agent in table.agent_iter():
            seen, earned[agent], over, _, _ = table.last()
            assert table.observation_space(agent).contains(seen)
            table.action_space(agent).seed(seed)
            table.step(None if over else table.action_space(agent).sample(seen["action_mask"]))
        stacks = read_record(table.render()).stacks
        assert [12 + earned[agent] for agent in table.possible_agents] == list(stacks)


def test_a_blind_agent_observes_nothing_of_the_cards():
    def observed(seed, *actions):
        table = env("brag")
        table.reset(seed=seed)
        for action in actions:
            table.step(table.actions.index(action))
        return [table.observe(agent)["observation"].tolist() for agent in table.agents]

    assert observed(1) == observed(2)
    (looker, other), (looker_again, other_again) = observed(1, "look"), observed(2, "look")
    assert looker != looker_again
    assert other == other_again


def test_a_masked_action_is_refused():
    table = env("brag")
    table.reset(seed=1)
    with pytest.raises(IllegalMove, match=r"masked: choose from 0 \(fold\), 1 \(look\)"):
        table.step(table.actions.index("see"))
    with pytest.raises(PrialError, match="takes 2 to 8 players"):
        env("brag", players=9)
