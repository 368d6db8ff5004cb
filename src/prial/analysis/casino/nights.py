"""Playing nights at the casino, fast. Every round deals six real cards."""

from typing import NamedTuple

import numpy as np

from prial.analysis.casino.decisions import ANTES_WON, Casino, Stakes, every_hand
from prial.analysis.kernels.bitsets import Ints, bitset
from prial.analysis.kernels.chance import draw
from prial.analysis.kernels.compiled import kernel
from prial.ranking import brag

_HANDS = np.uint64(22_100)
_UNQUALIFIED, _WIN, _TIE, _LOSS = ANTES_WON


class Plan(NamedTuple):
    """How one player treats each of `every_hand()`, and when they stop."""

    cards: Ints  # as bitsets
    strengths: Ints
    at_stake: Ints  # the chips that ride on each ante's worth of the showdown: none after a fold
    settled: Ints  # the chips won whatever the dealer holds
    qualifying: int  # the dealer's least strength
    bankroll: int
    needed: int  # to play a round
    goal: int
    rounds: int


def plan_for(
    casino: Casino, stakes: Stakes, least: int | None, bankroll: int, goal: int, rounds: int
) -> Plan:
    rows = []
    plays = casino.decider(stakes, least)
    for hand in every_hand():
        strength = casino.order.strength(hand)
        showdowns = casino.order.showdowns(hand, (), casino.qualifier)
        if not stakes.ante or plays(strength, showdowns):
            bets = stakes.ante, casino.extras(brag.kind(strength), stakes)
        else:
            bets = 0, -sum(stakes)
        rows.append((bitset(hand), strength, *bets))
    cards, strengths, at_stake, settled = np.array(rows, np.int64).T.copy()
    qualifying = brag.least_with(casino.qualifier)
    return Plan(
        cards, strengths, at_stake, settled, qualifying, bankroll, stakes.needed, goal, rounds
    )


@kernel(inline="always")
def deal(cards: Ints, state: np.uint64) -> tuple[np.uint64, np.uint64, np.uint64]:
    """The next random state, then the player's hand and the dealer's as places in `cards`."""
    while True:
        state, bits = draw(state)
        mine, dealer = bits % _HANDS, bits // _HANDS % _HANDS
        if not cards[mine] & cards[dealer]:
            return state, mine, dealer


@kernel()
def play_nights(plan: Plan, state: np.uint64, chips: Ints, rounds: Ints) -> None:
    """Fill in each night's closing chips, and how many rounds it lasted."""
    cards, strengths, at_stake, settled = plan.cards, plan.strengths, plan.at_stake, plan.settled
    for night in range(len(chips)):
        stack, played = plan.bankroll, 0
        while played < plan.rounds and plan.needed <= stack < plan.goal:
            state, mine, dealer = deal(cards, state)
            held, against = strengths[mine], strengths[dealer]
            # Sums, not branches: which way a round goes can't be predicted.
            antes = _TIE + (held > against) * (_WIN - _TIE) + (held < against) * (_LOSS - _TIE)
            antes += (against < plan.qualifying) * (_UNQUALIFIED - antes)
            stack += settled[mine] + at_stake[mine] * antes
            played += 1
        chips[night], rounds[night] = stack, played
