from statistics import fmean

import pytest

import prial
from prial.analysis import hand_value
from prial.bots import BOTS, advise
from tests.bots.tables import forecasts, next_turn, random_hand, turns
from tests.dealing import brag, play, stacked


@pytest.mark.parametrize(("game", "hands"), [("brag", 20), ("casino", 50), ("grab-bag", 8)])
def test_advice_is_always_playable_and_explained(game, hands):
    for seed in range(hands):
        hand, rng = random_hand(game, seed)
        for seat, view, moves in turns(hand):
            advice = advise(view, moves)
            hand.check(seat, advice.move)
            assert advice.reason.endswith(".") and advice.price
            assert advice.chance is None if game == "casino" else 0 <= advice.chance <= 1
            assert bool(advice.values) == (view.phase == "deciding")
            hand.play(seat, BOTS[rng.choice(["matcher", "random"])](view, moves, rng))


def test_a_blind_player_gets_the_same_advice_whatever_the_cards():
    best, worst = "3s 3d 3c", "5h 4d 2s"
    advice = advise(*next_turn(brag([best, worst])))
    assert advice == advise(*next_turn(brag([worst, best])))
    assert advice.chance == pytest.approx(0.5)


def test_the_price_names_each_way_to_stay():
    hand = play(brag(["Ks Kd 2c", "3h 3d 3s"], blind=False), "p1 bet 4")
    advice = advise(*next_turn(hand))
    assert advice.price == "4 to stay or 8 to see in a pot of 8"
    assert advice.move.startswith("bet")
    assert advice.chance > 0.98


def test_casino_values_are_exact():
    hand = prial.deal("casino", [100], pack=stacked("casino", "3s 3d 3c"))
    advice = advise(*next_turn(play(hand, "p1 bet ante 10 pair_plus 2")))
    worth = hand_value("3s 3d 3c", ante=10, pair_plus=2)
    assert advice.values == {"play": float(worth.play), "fold": -12}
    # Pair Plus pays 80 and the bonus 50. The Ante always wins, and Play if the dealer qualifies.
    assert 140 < advice.values["play"] < 150
    assert advice.price == "10 to play; folding loses 12"


@pytest.mark.parametrize(
    ("game", "bot", "seats", "betting_round"),
    [
        ("grab-bag", "matcher", 2, 4),
        ("grab-bag", "matcher", 5, 4),
        ("grab-bag", "matcher", 7, 4),
        ("grab-bag", "matcher", 7, 0),
        ("grab-bag", "steady", 7, 3),
        ("grab-bug-hi-lo", "matcher", 7, 4),
    ],
)
def test_grab_bag_chances_come_true(game, bot, seats, betting_round):
    pairs = sorted(forecasts(game, bot, seats, betting_round, range(700 // seats)))
    # Each hand has one pot to share out, so this total is nearly free of luck.
    said, won = map(sum, zip(*pairs, strict=True))
    assert said == pytest.approx(won, rel=0.12)
    for half in (pairs[: len(pairs) // 2], pairs[len(pairs) // 2 :]):
        said, won = map(fmean, zip(*half, strict=True))
        assert said == pytest.approx(won, abs=0.06)


def test_no_advice_out_of_turn():
    hand = prial.deal("brag", [100, 100])
    for seat in (1, None):
        with pytest.raises(prial.PrialError, match="whose turn it is"):
            advise(hand.view(seat), hand.moves(1))
