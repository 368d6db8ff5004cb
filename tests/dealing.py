"""Arranging cards and playing at random, for tests of the referee."""

import random

import prial
from prial.cards import read_cards
from prial.games.casino.hand import casino_bet
from prial.games.registry import find_preset


def stacked(game, top, rules=None):
    """A whole pack that begins with `top`."""
    top = read_cards(top)
    return [*top, *(card for card in find_preset(game, rules).pack if card not in top)]


def brag(hands, stacks=None, **rules):
    """A hand of Brag in which each seat is dealt the cards given for it."""
    top = [card for lap in zip(*map(read_cards, hands), strict=True) for card in lap]
    stacks = stacks or [100] * len(hands)
    return prial.deal("brag", stacks, rules, pack=stacked("brag", top), seed=1)


def play(hand, script):
    """Play "p1 bet 2, p2 see"."""
    for action in script.split(","):
        who, move = action.split(maxsplit=1)
        hand.play(int(who[1]) - 1, move)
    return hand


def random_rules(game, rng):
    pick = rng.choice
    if game == "brag":
        return {
            "ante": pick([1, 2, 3]),
            "cards": pick([3, 4, 5]),
            "blind": pick([True, True, False]),
            "raise_limit": pick([0, 0, 1, 4]),
            "short": pick(["cover", "see", "borrow"]),
            "shuffle": pick(["after_prial", "every_hand"]),
            "gather": pick(["loose", "in_order"]),
        }
    if game == "casino":
        kinds = ["prial", "running_flush", "run", "flush", "pair", "high_card"]
        tables = [{kind: rng.randrange(9) for kind in rng.sample(kinds, 3)} for _ in range(2)]
        return {
            "min_bet": pick([1, 2, 5]),
            "max_bet": pick([5, 20, 500]),
            "qualifier": pick("2TQA"),
            "ante_bonus": tables[0],
            "pair_plus": tables[1],
        }
    return {
        "ante": pick([0, 1, 3]),
        "bets": [rng.randint(1, 6) for _ in range(5)],
        "raises_per_round": pick([0, 1, 3]),
        "replace_cost": pick([0, 2, 5]),
        "low": pick(["none", "eight", "any"]),
        "bug": pick([False, True]),
    }


def random_table(game, seed):
    """Rules, stacks and a pack, and the generator that made them."""
    rng = random.Random(f"{game} {seed}")
    rules = random_rules(game, rng)
    preset = find_preset(game, rules)
    stacks = [
        rng.randint(3, rng.choice([8, 30, 90])) for _ in range(rng.choice(preset.table_sizes))
    ]
    return rules, stacks, rng.sample(preset.pack, len(preset.pack)), rng


def random_move(hand, rng):
    """Any seat's move, optional ones included. Folds are rare, so that hands go deep."""
    offers = [(seat, move) for seat in range(len(hand.stacks)) for move in hand.moves(seat)]
    seat, move = rng.choices(offers, [0.15 if m.verb == "fold" else 1 for _, m in offers])[0]
    if move.side:
        return seat, str(casino_bet(move.amount, rng.randint(move.side.amount, move.side.most)))
    if move.amount:
        move = move.at(rng.choice([move.amount, move.amount, rng.randint(move.amount, move.most)]))
    return seat, str(move)
