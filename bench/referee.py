"""Random five-player Grab Bag beside PokerKit's five-player seven-card stud.

Both sides shuffle, deal, list the legal moves, pick one at random and settle each hand. Turns are
interleaved and timed in CPU seconds, so that a noisy machine slows both alike.
"""

import random
import statistics
import time
from collections.abc import Callable

from pokerkit import Automation, FixedLimitSevenCardStud

import prial

PLAYERS, STACK = 5, 200
TURNS, SECONDS_A_TURN = 7, 0.5


def prial_hand(rng: random.Random) -> int:
    hand = prial.deal("grab-bag", [STACK] * PLAYERS, seed=rng.getrandbits(32))
    decisions = 0
    while hand.to_act:
        seat = hand.to_act[0]
        hand.play(seat, rng.choice(hand.moves(seat)))
        decisions += 1
    return decisions


def pokerkit_hand(rng: random.Random) -> int:
    state = FixedLimitSevenCardStud.create_state(
        tuple(Automation), True, 1, 1, 2, 4, STACK, PLAYERS
    )
    decisions = 0
    while state.status:
        offers = (
            (state.can_post_bring_in, state.post_bring_in),
            (state.can_fold, state.fold),
            (state.can_check_or_call, state.check_or_call),
            (state.can_complete_bet_or_raise_to, state.complete_bet_or_raise_to),
        )
        rng.choice([move for is_legal, move in offers if is_legal()])()
        decisions += 1
    return decisions


def rate(play_hand: Callable[[random.Random], int], rng: random.Random) -> float:
    decisions, start = 0, time.process_time()
    while (elapsed := time.process_time() - start) < SECONDS_A_TURN:
        decisions += play_hand(rng)
    return decisions / elapsed


def main() -> None:
    rng = random.Random(1)
    turns = [(rate(prial_hand, rng), rate(pokerkit_hand, rng)) for _ in range(TURNS)]
    ours, theirs = map(statistics.median, zip(*turns, strict=True))
    print(f"Prial, Grab Bag            {ours:9,.0f} decisions a second")
    print(f"PokerKit, seven-card stud  {theirs:9,.0f} decisions a second")
    print(f"ratio                      {ours / theirs:9.1f} (target 10, aim 30)")


if __name__ == "__main__":
    main()
