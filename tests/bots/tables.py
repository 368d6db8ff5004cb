"""Random tables, and playing them out."""

import prial
from prial.games.presets import PRESETS


def random_rules(game, rng):
    kind = PRESETS[game].game
    if kind == "brag":
        return {
            "ante": rng.choice([1, 2, 3, 5]),
            "blind": rng.random() < 0.7,
            "raise_limit": rng.choice([0, 0, 1, 10]),
            "short": rng.choice(["cover", "see", "borrow"]),
        }
    if kind == "casino":
        least = rng.choice([1, 2, 5])
        return {
            "min_bet": least,
            "max_bet": rng.choice([least, 500]),
            "qualifier": rng.choice("29JQQKA"),
            "pair_plus": rng.choice([{}, {"pair": 1, "flush": 4}, {"pair": 9}]),
        }
    return {
        "ante": rng.choice([0, 1, 5]),
        "bets": rng.choice([[1, 2, 3, 4, 5], [1] * 5, [4, 1, 4, 2, 6]]),
        "raises_per_round": rng.choice([0, 1, 3, 1000]),
        "replace_cost": rng.choice([0, 5, 20]),
        **rng.choice([{}, {}, {"low": "any"}]),
    }


def random_hand(game, rng):
    players = rng.choice(PRESETS[game].table_sizes)
    stacks = [rng.choice([5, 6, 9, 20, 60, 200]) for _ in range(players)]
    return prial.deal(game, stacks, random_rules(game, rng), seed=rng.getrandbits(32))


def turns(hand):
    """Each seat to act, with its view and moves. The caller plays."""
    while not hand.over:
        seat = hand.to_act[0]
        yield seat, hand.view(seat), hand.moves(seat)
