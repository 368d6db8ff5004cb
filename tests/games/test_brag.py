import pytest

import prial
from prial.cards import PACK, read_cards
from tests.dealing import brag, play

KINGS, FLUSH, RUBBISH, THREES = "Kd Kh 4c", "9s 8s 2s", "5c 6d Jh", "3c 3d 3h"


def test_cards_go_round_one_at_a_time():
    hand = prial.deal("brag", [9, 9], {"blind": False}, pack=PACK)
    assert [hand.view(seat).cards for seat in (0, 1)] == [PACK[0:6:2], PACK[1:6:2]]


@pytest.mark.parametrize(
    ("script", "attempt", "message"),
    [
        ("p1 bet 2, p2 look", "p2 see", "You can't see a blind player: bet 4 or more, or fold"),
        ("p1 look", "p1 see", "You can't see before anyone has bet: bet 2 or more, or fold"),
        ("p1 look", "p1 bet 1", "The least bet is 2: bet 2 or more, or fold"),
        ("p1 look", "p1 bet 99", "You have only 98: bet 2 or more, or fold"),
        ("p1 look", "p1 check", "'check' is not a move in this game: bet 2 or more, or fold"),
        ("p1 look", "p2 fold", "It isn't your turn: the hand is waiting for p1"),
        ("p1 fold", "p2 look", "The hand is over"),
    ],
)
def test_a_refusal_says_why_and_what_is_legal(script, attempt, message):
    hand = play(brag([KINGS, FLUSH]), script)
    with pytest.raises(prial.IllegalMove) as refusal:
        play(hand, attempt)
    assert str(refusal.value) == message


def test_the_least_blind_bet_is_rounded_up_and_beats_the_raise_limit():
    hand = brag([KINGS, FLUSH], ante=3, raise_limit=1)
    assert (hand.moves(0)[0].amount, hand.moves(0)[0].most) == (2, 2)
    assert play(hand, "p1 bet 2").view(None).stake == 4


@pytest.mark.parametrize("script", ["p1 fold", "p1 bet 1, p2 fold"])
def test_a_blind_player_never_learns_an_unshown_hand(script):
    assert play(brag([KINGS, FLUSH]), script).view(0).cards == ("??",) * 3


def test_only_the_best_three_are_shown_sorted():
    hand = play(brag(["2d 7h Ks 5c 6d", "2c 4d 9h Jc Qd"], cards=5), "p1 bet 1, p2 see")
    assert [player.cards for player in hand.view(None).players] == [
        ("7h", "6d", "5c", "??", "??"),
        ("??",) * 5,
    ]


def test_gathering_in_order_puts_folded_hands_under_first():
    hand = brag([KINGS, FLUSH, RUBBISH], gather="in_order")
    pack = play(hand, "p1 bet 1, p2 fold, p3 see").next_pack()
    assert pack[-9:] == read_cards([FLUSH, KINGS, RUBBISH])
    assert pack[:-9] == tuple(card for card in PACK if card not in pack[-9:])


def test_a_loose_gather_keeps_each_hand_together_in_any_order():
    bottoms = set()
    for seed in range(200):
        hand = prial.deal("brag", [9, 9], pack=PACK, seed=seed)
        pack = play(hand, "p1 fold").next_pack()
        assert pack[:-6] == PACK[6:]
        assert set(pack[-3:]) in (set(PACK[0:6:2]), set(PACK[1:6:2]))
        bottoms.add(pack[-6:])
    assert len(bottoms) > 60  # of 72


@pytest.mark.parametrize(
    ("script", "rules", "is_shuffled"),
    [
        ("p1 bet 1, p2 see", {}, True),
        ("p1 bet 1, p2 fold", {}, False),
        ("p1 bet 1, p2 fold", {"shuffle": "every_hand"}, True),
    ],
)
def test_only_a_prial_that_is_shown_shuffles_the_pack(script, rules, is_shuffled):
    pack = play(brag([THREES, FLUSH], **rules), script).next_pack()
    assert (set(pack[-6:]) != set(read_cards([THREES, FLUSH]))) == is_shuffled
