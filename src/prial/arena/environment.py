"""Any of the games as a PettingZoo environment."""

from collections.abc import Mapping
from operator import index
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from prial.analysis.limits import MOST_SEED, check_whole
from prial.arena.encoding import encoding_of, features, legal_actions
from prial.engine.moves import Move
from prial.errors import IllegalMove, PrialError, quoted, unknown
from prial.games.registry import deal, find_preset
from prial.records.write import write_record


class Environment(AECEnv):  # type: ignore[misc]
    """Make one with `prial.arena.env`. The reward is the chips won, paid when the hand ends."""

    def __init__(
        self,
        game: str,
        players: int,
        stack: int,
        rules: Mapping[str, object] | None,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        self._preset = find_preset(game, rules)
        name = self._preset.name.replace("-", "_")
        self.metadata = {"name": f"{name}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        if render_mode not in (None, "ansi"):
            raise PrialError(unknown("render mode", render_mode, ["ansi"]))
        self.render_mode = render_mode
        self.actions = encoding_of(self._preset.family).actions(self._preset.rules)
        sizes = self._preset.table_sizes
        players = check_whole("players", players, sizes[0], sizes[-1])
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._stacks = [stack] * players
        self._rng = Random()
        self.reset()
        shape = self.observe(self.possible_agents[0])["observation"].shape
        self.action_spaces = {a: spaces.Discrete(len(self.actions)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        if seed is not None:
            self._rng.seed(check_whole("seed", seed, 0, MOST_SEED))
        preset = self._preset
        self._hand = deal(preset.name, self._stacks, preset.rules, seed=self._rng.getrandbits(64))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._hand.to_act[0]]

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        if agent not in self.possible_agents:
            raise PrialError(unknown("agent", agent, self.possible_agents))
        seat = self.possible_agents.index(agent)
        mask = np.zeros(len(self.actions), np.int8)
        mask[list(self._legal(seat))] = 1
        numbers = features(self._hand.view(seat), seat, sum(self._stacks))
        return {"observation": np.array(numbers, np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Raises IllegalMove, and changes nothing, for all but a number that the mask allows."""
        hand = self._hand
        if hand.over:
            if action is not None or not self.agents:
                raise IllegalMove("The hand is over", "step each agent with None, then reset")
            self._was_dead_step(action)
            return
        seat = hand.to_act[0]
        hand.play(seat, self._move(seat, action))
        if hand.to_act:
            self.agent_selection = self.agents[hand.to_act[0]]
            return
        for agent, before, after in zip(self.agents, self._stacks, hand.stacks, strict=True):
            self.rewards[agent] = after - before
            self.terminations[agent] = True
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The hand's record so far, every card included."""
        return write_record(self._hand) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _move(self, seat: int, action: Any) -> Move:
        legal = self._legal(seat)
        try:
            return legal[index(action)]
        except (KeyError, TypeError) as error:
            fault = "is masked" if isinstance(error, KeyError) else "is not a whole number"
            choices = ", ".join(f"{number} ({self.actions[number]})" for number in sorted(legal))
            raise IllegalMove(
                f"Action {quoted(action)} {fault}", f"choose from {choices}"
            ) from None

    def _legal(self, seat: int) -> dict[int, Move]:
        its_turn = self._hand.to_act[:1] == (seat,)
        return legal_actions(self._hand.view(seat), self._hand.moves(seat) if its_turn else ())
