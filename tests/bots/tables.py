"""Playing hands out, for tests of the bots."""

import prial
from tests.dealing import random_table


def random_hand(game, seed):
    """A hand under random rules and stacks, and the generator that made it."""
    rules, stacks, pack, rng = random_table(game, seed)
    return prial.deal(game, stacks, rules, pack=pack), rng


def turns(hand):
    """Each seat to act, with its view and moves. The caller plays."""
    while not hand.over:
        seat = hand.to_act[0]
        yield seat, hand.view(seat), hand.moves(seat)


def next_turn(hand):
    """The view and moves of the seat to act."""
    return next(turns(hand))[1:]
