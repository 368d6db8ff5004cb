"""What every game must do, under random rules and stacks."""

import pickle
import re
from collections import Counter

import pytest

import prial
from prial.cards import UNSEEN
from prial.engine.backstage import whole_log
from prial.engine.view import Deal
from prial.games.registry import find_preset
from prial.records.write import write_copy
from tests.dealing import random_move, random_table

CARD = re.compile(r"\b(?:[2-9TJQKA][cdhs]|Jk)\b")

pytestmark = pytest.mark.parametrize("game", ["brag", "casino", "grab-bag"])


def positions(game, seeds):
    """Every position of some random hands, the last included."""
    for seed in range(seeds):
        rules, stacks, pack, rng = random_table(game, seed)
        hand = prial.deal(game, stacks, rules, pack=pack, seed=seed)
        yield hand
        while not hand.over:
            hand.play(*random_move(hand, rng))
            yield hand


def seats(hand):
    return range(len(hand.stacks))


def everything(hand):
    return prial.write_record(hand), [(hand.view(s), hand.moves(s)) for s in seats(hand)]


def test_chips_are_conserved(game):
    for hand in positions(game, 300):
        view = hand.view(None)
        from_house = sum(p.chips for p in view.result.payouts) if hand.over else 0
        total = sum(hand.starting_stacks) + (from_house if game == "casino" else 0)
        assert sum(hand.stacks) + sum(view.pots) == total
        assert min(hand.stacks) >= 0
        assert hand.over != bool(hand.to_act)


def test_cards_are_conserved(game):
    for hand in positions(game, 200):
        if hand.over:
            pack = find_preset(game, hand.rules).pack
            dealt = [c for step in whole_log(hand) if isinstance(step, Deal) for c in step.cards]
            assert Counter(dealt) <= Counter(pack)
            assert Counter(hand.next_pack()) == Counter(pack)


def candidates(hand, seat):
    words = ["fold", "look", "see", "cover", "skip", "play", "check", "call", "keep"]
    listed = [m for s in seats(hand) for m in hand.moves(s) if m.amount]
    edges = {0, 1, hand.stacks[seat] + 1}
    edges |= {n for m in listed for n in (m.amount - 1, m.amount, m.most, m.most + 1)}
    verbs = [
        "bet",
        "raise",
        "bet ante",
        "bet pair_plus",
        f"lend p{max(hand.to_act, default=0) + 1}",
    ]
    cards = ["As", "7d", *hand.view(seat).cards[:1], *getattr(hand.view(None), "middle", ())[:1]]
    yield from words
    yield from (f"{verb} {chips}" for verb in verbs for chips in edges)
    yield from (f"{verb} {card}" for verb in ("grab", "replace") for card in cards)
    yield from ["", "bet", "bet -5", "bet 1.5", "fold fold", "grab", None, 3]


def test_listed_moves_succeed_and_others_fail_without_effect(game):
    for hand in positions(game, 12):
        before = everything(hand)
        for seat in seats(hand):
            listed = set()
            for move in hand.moves(seat):
                amounts = range(move.amount, move.most + 1) if move.amount else []
                listed |= {str(move), *(str(move.at(chips)) for chips in amounts)}
                for playable in (move, str(move), move.at(move.most) if move.most else move):
                    hand.copy().play(seat, playable)
            for text in set(candidates(hand, seat)) - listed:
                with pytest.raises(prial.IllegalMove):
                    hand.play(seat, text)
        assert everything(hand) == before


def test_every_record_replays_to_the_same_stacks(game):
    for step, hand in enumerate(positions(game, 100)):
        if hand.over or step % 11 == 0:
            full = prial.write_record(hand)
            assert prial.write_record(prial.read_record(full)) == full
            for seat in [None, *seats(hand)]:
                again = prial.read_record(write_copy(hand, seat))
                assert (again.stacks, again.result) == (hand.stacks, hand.result)


def may_know(hand, seat):
    """The cards a seat is entitled to, worked out from the rules rather than from any view."""
    log = whole_log(hand)
    looked = any(str(step) == f"p{(seat or 0) + 1} look" for step in log)
    sees_own = hand.game != "brag" or looked or not hand.rules.blind
    known = {card for shown in hand.result.shown for card in shown.cards} if hand.over else set()
    replacing_up = set()
    for step in log:
        if not isinstance(step, Deal):
            if step.move.verb == "replace" and step.move.card in grabbed(log):
                replacing_up.add(step.seat)
        elif step.to == "middle" or step.to in replacing_up or (step.to == seat and sees_own):
            known.update(step.cards)
    return known


def grabbed(log):
    return {card for step in log if step[0] == "middle" for card in step.cards}


def sent_to(hand, seat):
    view = hand.view(seat)
    sent = [repr(view), write_copy(hand, seat), repr(hand)]
    if seat is not None:
        sent.append(repr(hand.moves(seat)))
        for attempt in ("see", "replace 2c", "grab 2c", "bet 0"):
            try:
                hand.check(seat, attempt)
            except prial.IllegalMove as refusal:
                sent.append(str(refusal))
    return sent


def test_changing_hidden_cards_changes_nothing_that_a_seat_is_sent(game):
    compared = 0
    for seed in range(150):
        rules, stacks, pack, rng = random_table(game, seed)
        hand, seat = prial.deal(game, stacks, rules, pack=pack), rng.choice([None, 0, 0])
        moves = []
        while not hand.over:
            moves.append(random_move(hand, rng))
            hand.play(*moves[-1])
            if not hand.over and rng.random() > 0.15:
                continue
            known = may_know(hand, seat)
            assert set(CARD.findall(" ".join(sent_to(hand, seat)))) <= known
            hidden = [card for card in pack if card not in known]
            swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
            twin = prial.deal(game, stacks, rules, pack=[swap.get(card, card) for card in pack])
            for mover, text in moves:
                twin.play(mover, CARD.sub(lambda card, to=swap: to.get(card[0], card[0]), text))
            # Other cards may win a showdown that these lost, and then they are rightly shown.
            if twin.result == hand.result:
                compared += 1
                assert sent_to(twin, seat) == sent_to(hand, seat)
    assert compared > 200


def test_a_seat_sees_all_that_it_may(game):
    for hand in positions(game, 40):
        assert set(CARD.findall(prial.write_record(hand, 0))) == may_know(hand, 0) - {UNSEEN}


def test_copies_and_pickles_play_on_alone(game):
    rules, stacks, pack, rng = random_table(game, 5)
    hand = prial.deal(game, stacks, rules, pack=pack)
    while not hand.over:
        before, move = everything(hand), random_move(hand, rng)
        twins = [hand.copy(), pickle.loads(pickle.dumps(hand))]
        for twin in twins:
            twin.play(*move)
        assert everything(hand) == before
        hand.play(*move)
        assert [everything(twin) for twin in twins] == [everything(hand)] * 2


def test_a_seed_repeats_a_deal(game):
    def record(seed):
        hand = prial.deal(game, [50, 50], seed=seed)
        while not hand.over:
            hand.play(hand.to_act[0], hand.moves(hand.to_act[0])[0])
        return prial.write_record(hand), hand.next_pack()

    assert record(1) == record(1) != record(2)


@pytest.mark.parametrize("seat", [-1, 2, "p1"])
def test_there_is_no_view_from_a_seat_that_does_not_exist(game, seat):
    hand = prial.deal(game, [50, 50], seed=1)
    for ask in (hand.view, hand.moves, lambda seat: prial.write_record(hand, seat)):
        with pytest.raises(prial.PrialError, match="no seat"):
            ask(seat)
