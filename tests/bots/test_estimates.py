"""The bots' quick estimates, against the referee's rankings."""

from bisect import bisect_left
from collections import Counter
from itertools import combinations
from random import Random

import pytest

import prial
from prial.bots.games.brag.ranges import HANDS_OF_STRENGTH, rarity
from prial.bots.games.grab_bag.odds import highs, key_of, lows
from prial.bots.games.grab_bag.reads import read_rivals
from prial.cards import BUG_PACK, JOKER, PACK, RANKS
from prial.ranking import brag, low, poker
from tests.dealing import play, stacked


def test_three_card_hands_are_counted_exactly():
    assert Counter(map(brag.strength, combinations(PACK, 3))) == HANDS_OF_STRENGTH


@pytest.mark.parametrize("size", [3, 4, 5])
def test_rarity_is_the_share_of_hands_at_least_as_good(size):
    rng = Random(size)
    hands = [tuple(rng.sample(PACK, size)) for _ in range(12_000)]
    strengths = sorted(map(brag.strength, hands))
    for cards in hands[:300]:
        as_good = 1 - bisect_left(strengths, brag.strength(cards)) / len(hands)
        assert rarity(cards) == pytest.approx(as_good, abs=0.025)


def test_summed_keys_rank_as_the_referee_does():
    rng = Random(1)
    # The small packs make flushes, quads and the bug common.
    packs = (BUG_PACK, (*PACK[::2], JOKER), BUG_PACK[-13:])
    hands = [tuple(rng.sample(pack, 6)) for pack in packs for _ in range(2000)]
    keys = [key_of(cards) for cards in hands]
    assert highs(keys) == [poker.strength(cards) for cards in hands]
    assert lows(keys) == [low.strength(cards) for cards in hands]


def test_a_grab_hints_at_the_downcard():
    hand = prial.deal("grab-bag", [100, 100], pack=stacked("grab-bag", "4s 9c 4d Kh"))
    downcard = read_rivals(play(hand, "p1 grab 4d").view(1))[0].downcard
    four, nine, king = (downcard[RANKS.index(rank)] for rank in "49K")
    assert four > nine > king
