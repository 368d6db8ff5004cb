"""Brag's ranking under house rules, against a plain one that tries every card for each wild."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from prial import PrialError
from prial.cards import BUG_PACK, JOKER, PACK, RANKS, Card, read_cards
from prial.games.brag.rules import BragRules
from prial.ranking import brag


def ranking(turned_up=None, **rules):
    return BragRules().changed(rules).ranking(turned_up and Card(turned_up))


def face_value(three, rules):
    ranks = sorted((card.rank for card in three), reverse=True)
    suited = len({card.suit for card in three}) == 1
    if ranks[0] == ranks[2]:
        value = [5, 20 if RANKS[ranks[0]] == rules.top_prial else ranks[0]]
    elif len(set(ranks)) == 2:
        value = [1, ranks[1], sum(ranks) - 2 * ranks[1]]
    elif ranks == [12, 1, 0]:
        value = [3 + suited, 20 if rules.top_run == "A-2-3" else 11.5]
    elif ranks[0] - ranks[2] == 2:
        value = [3 + suited, ranks[0]]
    else:
        value = [2 * suited, *ranks]
    return tuple(-each for each in value) if rules.lowest_wins else tuple(value)


def plain_strength(three, rules):
    natural = tuple(card for card in three if card not in rules.ranking().wild)
    others = [card for card in PACK if card not in natural]
    tries = combinations(others, 3 - len(natural))
    return max(face_value(natural + each, rules) for each in tries), len(natural)


@pytest.mark.parametrize(
    "given",
    [
        {"wild": "2", "joker": True},
        {"wild": "AK47", "top_prial": "A", "top_run": "A-K-Q"},
        {"wild": "Jh Js 3", "lowest_wins": True, "joker": True},
        {"top_prial": "7", "top_run": "A-K-Q", "lowest_wins": True},
    ],
)
def test_hands_are_ordered_as_by_trying_every_card(given):
    rules = BragRules().changed(given)
    order, rng = rules.ranking(), Random(1)
    tame = [card for card in rules.pack if card not in order.wild]
    hands = [rng.sample(tame, 3) for _ in range(300)] + [PACK[n : n + 3] for n in range(0, 52, 4)]
    hands += map(read_cards, ["As 2s 3s", "As Ks Qs", "Ks Qs Js", "As 2d 3s", "As Kd Qs"])
    for wilds, count in ((1, 400), (2, 25), (3, 1)) if order.wild else ():
        wild = sorted(order.wild)
        hands += [rng.sample(wild, wilds) + rng.sample(tame, 3 - wilds) for _ in range(count)]
    pairs = sorted({(order.strength(hand), plain_strength(hand, rules)) for hand in hands})
    assert [plain for _, plain in pairs] == sorted({plain for _, plain in pairs})
    assert len({ours for ours, _ in pairs}) == len(pairs)
    for hand in hands:
        stand_ins = order.stand_ins(hand)
        played = [stand_ins.get(card, card) for card in hand]
        assert len(set(played)) == 3
        assert order.name(order.strength(hand)) == brag.name(brag.strength(played))


def test_deuces_wild_gives_the_known_counts():
    order = ranking(wild="deuces")
    counts = Counter(order.kind(order.strength(hand)) for hand in combinations(PACK, 3))
    assert [counts[kind] for kind in range(5, -1, -1)] == [628, 392, 1656, 1544, 5280, 12600]


def test_with_every_default_the_strengths_are_the_traditional_ones():
    hands = [Random(seed).sample(PACK, 5) for seed in range(200)]
    assert list(map(ranking().strength, hands)) == list(map(brag.strength, hands))


def test_a_wild_card_counts_as_wild_when_it_stands_for_itself():
    order, hand = ranking(wild="2s"), read_cards("As 2s 3s")
    assert order.stand_ins(hand) == {"2s": "2s"}
    assert order.strength(hand) < order.strength(read_cards("Ah 2h 3h"))


def test_the_best_three_use_the_fewest_wild_cards():
    assert ranking(wild="2").best_three(read_cards("2c 9s 9h 9d")) == read_cards("9s 9h 9d")


def test_a_turned_up_card_makes_its_rank_wild_and_the_joker_adds_nothing():
    assert ranking("7h", turn_up=True, wild="Jh").wild == set(read_cards("7c 7d 7h 7s Jh"))
    assert ranking("Jk", turn_up=True, joker=True).wild == {JOKER}
    assert BragRules(joker=True).pack == BUG_PACK


@pytest.mark.parametrize(
    ("typed", "wild"),
    [
        (2, ["2"]),
        ([10, "a"], ["T", "A"]),
        ("AK47", ["A", "K", "4", "7"]),
        ("J♥️, j♠ Jh", ["Jh", "Js"]),
        ("One-eyed jacks", ["Jh", "Js"]),
        ("black deuces and sixes", ["2c", "2s", "6"]),
        ("none", []),
        ("", []),
    ],
)
def test_wild_cards_are_read_as_people_type_them(typed, wild):
    assert BragRules().changed({"wild": typed}).as_dict()["wild"] == wild


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"wild": ["Jk"]}, "joker can't be listed"),
        ({"wild": "1"}, "ranks or cards"),
        ({"wild": ["??"]}, "ranks or cards"),
        ({"wild": True}, "ranks or cards"),
        ({"ante": 3, "opening": 2, "stake_limit": 5}, "under the opening stake, which is 6"),
        ({"opening": 3}, "opening"),
        ({"top_run": "K-A-2"}, "top_run"),
    ],
)
def test_impossible_rules_are_refused(given, message):
    with pytest.raises(PrialError, match=message):
        BragRules().changed(given)
