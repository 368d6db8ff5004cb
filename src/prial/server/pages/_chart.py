"""Where a line chart's marks go, in percent of its box, so that it fits any screen."""

from dataclasses import dataclass
from itertools import count

from prial.room.reports.summary import Line

_MOST_GAPS = 5


@dataclass(frozen=True)
class Chart:
    lines: dict[str, str]  # each a polyline's points
    levels: dict[int, float]  # round numbers of chips, from the top
    hands: dict[int, float]  # numbers of hands played, from the left


def chart(stacks: dict[str, Line]) -> Chart:
    """`stacks` all end at the same hand, which is not the start."""
    values = [chips for line in stacks.values() for _, chips in line]
    played = next(iter(stacks.values()))[-1][0]
    step = _round_step(max(values) - min(values))
    low, high = min(values) // step * step, (max(values) // step + 1) * step

    def across(hand: int) -> float:
        return round(100 * hand / played, 2)

    def down(chips: int) -> float:
        return round(100 * (high - chips) / (high - low), 2)

    return Chart(
        lines={
            player: " ".join(f"{across(hand)},{down(chips)}" for hand, chips in line)
            for player, line in stacks.items()
        },
        levels={chips: down(chips) for chips in range(low, high + 1, step)},
        hands={hand: across(hand) for hand in range(0, played + 1, _round_step(played))},
    )


def _round_step(span: int) -> int:
    steps = (digit * pow(10, power) for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * _MOST_GAPS >= span))
