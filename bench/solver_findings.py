"""The tables of what the solver found: `python -m bench.solver_findings`. A few minutes."""

from functools import cache

from prial.analysis.solver import TARGET
from prial.analysis.solver.guide import Spread, band, first_look, ranges
from prial.analysis.solver.hands import classes
from prial.analysis.solver.learner import learn
from prial.analysis.solver.tree import first_turn, follow
from prial.cards import RANKS
from prial.ranking import brag as ranking

STACKS = (*range(6, 17), 20)
PLAYERS = ("first", "dealer")
BOTH = (0, 1)

# Stack, the seats that may not play blind, and turns that best play often comes to.
WALKS = [
    (10, (), ["bet 1, look", "bet 1, look, bet 2, look", "bet 1, look, bet 2, look, bet 2"]),
    (20, BOTH, ["look", "look, bet 2, look", "look, bet 2, look, bet 2"]),
]


@cache
def solved(stack, must_look):
    return learn(stack, TARGET, must_look=must_look)


def table(*rows):
    print()
    for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)


def worth(stack):
    free, first, dealer, both = (solved(stack, seats).value for seats in ((), (0,), (1,), BOTH))
    values = (f"{value:+.3f}".replace("-", "−") for value in (free, first, dealer, both))
    return stack, *values


def looking(stack):
    choices = solved(stack, ()).choices
    line = first_look(choices, (), first_turn(stack))
    if not line:
        return stack, "nobody looks", "", "", ""
    _, turns = follow(stack, line)
    chance, last = ranges(choices, line, turns)[:, 0].prod(), turns[-1]
    bets = f"{len(line) - 1} × {' or '.join(sorted(set(line[:-1])))}"
    return stack, bets, PLAYERS[last.seat], stack - last.paid[last.seat], f"{chance:.0%}"


def group(strength):
    if strength < ranking.least_with(RANKS.index("T")):
        return "nine-high or less"
    return "run or better" if ranking.kind(strength) >= ranking.RUN else band(strength)


def playing(stack, must_look, typed):
    """One column of a table: what each group of hands does at a turn."""
    choices = solved(stack, must_look).choices
    line, turns = follow(stack, typed)
    reach = ranges(choices, line, turns)[turns[-1].seat]
    spread, groups = Spread(reach, choices(line)), {"all": []}
    for hand, alike in reversed(list(enumerate(classes().values()))):
        for name in ("all", group(ranking.strength(alike[0]))):
            groups.setdefault(name, []).append(hand)
    column = {"hand": f"{PLAYERS[turns[-1].seat]}, after `{typed}`"}
    for name, hands in groups.items():
        chances = zip(choices(line).moves, spread.row(name, hands)["chances"], strict=True)
        moves = ", ".join(f"{move} ({chance:.0%})" for move, chance in chances if chance >= 0.02)
        column[name] = moves if reach[hands].mean() >= 0.02 else "gone"
    return column


def main():
    titles = ("stack", "both may play blind", "first must look", "dealer must look", "both must")
    table(titles, *map(worth, STACKS))
    titles = ("stack", "blind bets", "who looks", "with chips left", "share of hands")
    table(titles, *map(looking, STACKS))
    for stack, must_look, lines in WALKS:
        columns = [playing(stack, must_look, line) for line in lines]
        table(*([name, *(column[name] for column in columns)] for name in columns[0]))


if __name__ == "__main__":
    main()
