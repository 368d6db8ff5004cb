import pytest

import prial
from prial.analysis.solver import size
from prial.analysis.solver.layout import FOLD, lay_out
from prial.analysis.solver.tree import every_turn, first_turn, follow
from prial.ranking.brag import strength


@pytest.mark.parametrize(("stack", "nodes"), [(6, 293), (10, 2180), (20, 45_771)])
def test_the_size_of_the_tree(stack, nodes):
    assert first_turn(stack).nodes == nodes


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("", "bet 1, bet 2, look, fold"),
        ("bet 2", "bet 2, bet 4, see, look, fold"),
        ("bet 2, look", "bet 4, bet 8, fold"),
        ("look, bet 4, look", "bet 4, bet 8, see, fold"),
        ("look, bet 4, look, bet 4", "bet 4, cover, fold"),
    ],
)
def test_the_moves_on_offer(line, moves):
    _, turns = follow(10, line)
    assert ", ".join(option.move for option in turns[-1].options) == moves


@pytest.mark.parametrize("seed", [0, 1])
def test_every_ending_pays_what_the_referee_pays(seed):
    tree = lay_out(first_turn(6))
    options = [(line, o) for line, turn in every_turn(first_turn(6)) for o in turn.options]
    peek = prial.deal("brag", [6, 6], {"blind": False}, seed=seed)
    strengths = [strength(peek.view(seat).cards) for seat in (0, 1)]
    for (line, option), then, stakes in zip(options, tree.then, tree.stakes, strict=True):
        hand = prial.deal("brag", [6, 6], seed=seed)
        for move in (*line, option.move):
            hand.play(hand.to_act[0], move)
        assert hand.over == (then < 0)
        if hand.over:
            assert bool(hand.result.shown) == (then != FOLD)
            for seat, (losing, winning) in enumerate(stakes):
                wins = strengths[seat] > strengths[1 - seat]
                assert hand.stacks[seat] - 6 == losing + winning * wins


def test_a_deep_stacks_size_is_projected_closely(monkeypatch):
    monkeypatch.setattr(size, "_PROGRAM_BYTES", 0)
    assert size.bytes_needed(32) == pytest.approx(size._tree_bytes(32), rel=0.05)
