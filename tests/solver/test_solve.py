import numpy as np
import pytest

from prial import PrialError
from prial.analysis import solve
from prial.analysis.solver.hands import HANDS, classes
from prial.analysis.solver.learner import learn
from prial.analysis.solver.tree import ANTE, first_turn
from prial.ranking.brag import strength


def test_stack_six_has_its_known_value(stack_six):
    assert stack_six.exploitability <= 0.0001
    assert -0.0268 < stack_six.value < -0.0265


def test_stack_ten_has_its_known_value_and_reports_progress():
    reports = []
    solution = solve(10, 0.0005, progress=lambda *report: reports.append(report))
    assert -0.0187 < solution.value < -0.0169
    assert reports[-1] == (solution.iterations, solution.exploitability)
    assert min(earlier for _, earlier in reports[:-1]) > 0.0005 >= solution.exploitability


def meetings():
    """By two classes, how often the first meets the second; and how their strengths compare."""
    groups = list(classes().values())
    masks = [[sum(1 << card.code for card in hand) for hand in group] for group in groups]
    sizes, everyone = np.array(list(map(len, masks))), np.concatenate(masks)
    starts = sizes.cumsum() - sizes
    meets = np.array([np.add.reduceat(everyone & own[0] == 0, starts) for own in masks])
    strengths = np.array([strength(group[0]) for group in groups])
    return sizes / 22_100, meets / 18_424, np.sign(strengths[:, None] - strengths)


def test_the_exploitability_is_what_a_plain_best_reply_gains():
    solution = solve(5, 0.005)
    share, meets, better = meetings()
    wins = {pays: meets * (better > 0 if pays else better >= 0) for pays in (True, False)}

    def best_reply(seat, line, turn, reach):
        own, values = turn.seat == seat, []
        for (move, paid, then), chances in zip(
            turn.options, solution.choices(line)[1], strict=True
        ):
            after = reach if own else reach * chances
            if then:
                values.append(best_reply(seat, (*line, move), then, after))
            elif move == "fold":
                values.append(meets @ after * (-paid[seat] if own else paid[1 - seat]))
            else:
                values.append(wins[own] @ after * sum(paid) - meets @ after * paid[seat])
        if own and turn.blind[seat]:
            return max(values, key=share.dot)
        return np.max(values, axis=0) if own else np.sum(values, axis=0)

    first, second = (
        share @ best_reply(s, (), first_turn(5), np.ones(HANDS)) / ANTE for s in (0, 1)
    )
    assert solution.exploitability == pytest.approx((first + second) / 2, abs=3e-6)
    assert solution.value == pytest.approx((first - second) / 2, abs=3e-6)


def test_the_threads_make_no_difference():
    one, three = (learn(9, 0.02, threads=threads) for threads in (1, 3))
    assert one.summary == three.summary


@pytest.mark.parametrize(("seat", "value"), [(0, -0.216), (1, -0.007)])
def test_the_game_in_which_one_seat_must_look(seat, value):
    assert learn(12, 0.02, must_look=(seat,)).value == pytest.approx(value, abs=0.021)


@pytest.mark.parametrize("stack", [2, 3])
def test_the_shortest_stacks_solve(stack):
    assert solve(stack).exploitability <= 0.001


def test_a_blind_player_does_the_same_with_any_cards(stack_six):
    assert stack_six.strategy() == stack_six.strategy("", "3c 3d 3h")
    assert sum(stack_six.strategy().values()) == pytest.approx(1)


def test_an_open_player_plays_their_cards_however_they_are_typed(stack_six):
    assert stack_six.strategy("bet 1, look, bet 2, bet 1", "3c 3d 3h")["fold"] < 0.01
    assert stack_six.strategy("bet 1, look, bet 2, bet 1", "8c 5d 2h")["fold"] > 0.99
    typed = stack_six.strategy([" BET  1", "Look"], "4♣, 10♦ j♠")
    assert typed == stack_six.strategy("bet 1,look", "Jc Th 4d")


@pytest.mark.parametrize(
    ("line", "cards", "message"),
    [
        ("bet 3", None, "Move 1 can be bet 1, bet 2, look or fold"),
        ("bet 1, see", None, "ends the hand"),
        ("dance", None, "not a move"),
        ("look", None, "name their cards"),
        ("look", "As Kd", "three cards"),
        ("look", "As As Kd", "twice"),
    ],
)
def test_a_bad_question_is_refused(stack_six, line, cards, message):
    with pytest.raises(PrialError, match=message):
        stack_six.strategy(line, cards)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"stack": 1}, "The stack should be"),
        ({"stack": 6.5}, "The stack should be"),
        ({"stack": 6, "target": 0}, "The target should be"),
        ({"stack": 6, "target": float("nan")}, "The target should be"),
        ({"stack": 6, "memory": -1}, "The memory limit should be"),
        ({"stack": 24, "memory": 0.5}, r"would need about [12]\.\d GB of memory, and 0\.5 GB is"),
        ({"stack": 10**9}, r"would need about \de\+\d+ GB"),
    ],
)
def test_a_bad_request_is_refused(arguments, message):
    with pytest.raises(PrialError, match=message):
        solve(**arguments)
