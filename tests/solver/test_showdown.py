import numpy as np
import pytest

from prial.analysis.solver.hands import HANDS, classes, hand_number
from prial.analysis.solver.showdown import (
    FOLDED,
    SEEING,
    SEEN,
    against_any_hand,
    make_sweep,
    sweep,
    tabulate,
)
from prial.cards import PACK
from prial.ranking.brag import strength

# Has every kind of hand, with A-2-3 and 3-3-3 among them.
SMALL_PACK = tuple(card for card in PACK if card[0] in "2349A")


def test_the_classes_hold_every_hand_once_and_weakest_first():
    groups = list(classes().values())
    assert len(groups) == HANDS
    assert len({frozenset(hand) for group in groups for hand in group}) == 22_100
    strengths = [strength(hand) for group in groups for hand in group]
    assert strengths == sorted(strengths)


def test_hands_keep_the_numbers_that_saved_solves_know_them_by():
    hands = ["5c 3d 2h", "5c 3d 2d", "5c 3c 2h", "Ks 9d 4c", "8s 8d As", "Jh 7h 2h", "3c 3d 3h"]
    assert [hand_number(hand) for hand in hands] == [0, 2, 1, 716, 1263, 1495, 1754]


@pytest.mark.parametrize("ending", [FOLDED, SEEING, SEEN])
def test_the_sweep_matches_dealing_every_pair_of_hands(ending):
    groups, hands = list(classes(SMALL_PACK).values()), tabulate(SMALL_PACK)
    space, rng = make_sweep(hands), np.random.default_rng(ending)
    space.ranges[:] = rng.random(space.ranges.shape) * (rng.random(space.ranges.shape) < 0.7)
    space.stakes[:] = rng.uniform(-5, 5, space.stakes.shape)
    losing, winning = space.stakes
    sweep(hands, ending, space)
    everyone = [(n, set(hand), strength(hand)) for n, group in enumerate(groups) for hand in group]
    for own, value in zip((group[-1] for group in groups), space.values, strict=True):
        numbers, rivals = np.array([(n, s) for n, hand, s in everyone if hand.isdisjoint(own)]).T
        wins = {FOLDED: 0 * rivals, SEEING: strength(own) > rivals, SEEN: strength(own) >= rivals}
        payoffs = losing + winning * wins[ending][:, None]
        assert value == pytest.approx((space.ranges[numbers] * payoffs).mean(axis=0), abs=1e-5)


def test_rounding_is_well_under_the_least_target():
    beats = against_any_hand(tabulate())
    assert beats[SEEING, -1] == pytest.approx(1, abs=2e-6)
    assert (beats[SEEING] + beats[SEEN]) @ tabulate().share == pytest.approx(1, abs=2e-6)
