"""Bots against bots, with each deal replayed from every seat so that luck mostly cancels."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from math import ceil, sqrt
from random import Random

from prial.analysis.limits import MOST_SEED, check_whole
from prial.arena.loading import failure_of, find_bot
from prial.bots import Bot
from prial.cards import Cards, shuffled
from prial.engine.game import Preset
from prial.engine.hand import Hand
from prial.errors import IllegalMove, PrialError, quoted
from prial.games.registry import find_preset

MOST_HANDS = 10_000_000
MOST_MOVES = 20_000  # in one hand
_MOST_BATCHES = 2000
_LEAST_BATCH = 10  # deals


@dataclass(frozen=True, slots=True)
class Score:
    bot: str
    mean: float  # chips won a hand
    ci95: float  # half the width of the 95% interval
    hands: int


def match(
    game: str,
    bots: Iterable[str | Bot],
    *,
    hands: int = 1000,
    seed: int = 0,
    stack: int = 200,
    rules: Mapping[str, object] | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> list[Score]:
    """Play `bots`, one for each seat, and score them in that order.

    A bot is a callable or a name: one in `BOTS`, "file.py:name" or "module:name".
    `hands` is rounded up to whole deals, two at least. Play is in this process unless there is an
    `executor`, and the result is the same either way. `progress` hears of each batch of hands.
    """
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise PrialError("bots should be a list with one for each seat, such as ['sharp', 'easy']")
    check_whole("hands", hands, 1, MOST_HANDS)
    check_whole("seed", seed, 0, MOST_SEED)
    table = _Table(find_preset(game, rules), tuple(bots), stack, seed)
    table.check()
    seats = len(table.bots)
    deals = range(max(2, ceil(hands / seats)))
    size = max(_LEAST_BATCH, ceil(len(deals) / _MOST_BATCHES))
    batches = [deals[start : start + size] for start in deals[::size]]
    results = executor.map(table.play, batches) if executor else map(table.play, batches)
    # Whole numbers add up the same in any grouping, which keeps a seed's result exact.
    totals, squares = [0] * seats, [0] * seats
    for batch, winnings in zip(batches, results, strict=True):
        for place, column in enumerate(zip(*winnings, strict=True)):
            totals[place] += sum(column)
            squares[place] += sum(chips * chips for chips in column)
        if progress:
            progress(len(batch) * seats)
    return [
        _score(_name_of(bot), total, square, len(deals), seats)
        for bot, total, square in zip(table.bots, totals, squares, strict=True)
    ]


def _score(name: str, total: int, squares: int, deals: int, seats: int) -> Score:
    # The hands of one deal aren't independent, so the deal is the unit of the interval.
    variance = (deals * squares - total * total) / (deals * (deals - 1))
    hands = deals * seats
    return Score(name, total / hands, 1.96 * sqrt(variance / deals) / seats, hands)


@dataclass(frozen=True, slots=True)
class _Table:
    """All that a worker needs to play any deal of a match."""

    preset: Preset
    bots: tuple[str | Bot, ...]
    stack: int
    seed: int

    def check(self) -> None:
        """Refuse a wrong bot, table size or stack before any work is sent out."""
        for bot in self.bots:
            find_bot(bot)
        self._deal(self.preset.pack)

    def play(self, deals: range) -> list[list[int]]:
        """For each deal, what each bot won over all its seats."""
        players = [(_name_of(bot), find_bot(bot)) for bot in self.bots]
        seats = range(len(players))
        winnings = []
        for deal in deals:
            pack = shuffled(self.preset.pack, Random(f"{self.seed} pack {deal}"))
            won = [0] * len(seats)
            for turn in seats:
                hand = self._deal(pack)
                # A seat's luck is the same whoever sits there, and tells nothing of the pack.
                rngs = [Random(f"{self.seed} seat {seat} {deal}") for seat in seats]
                _play_out(hand, players[turn:] + players[:turn], rngs, deal * len(seats) + turn + 1)
                for seat, chips in enumerate(hand.stacks):
                    won[(seat + turn) % len(seats)] += chips - self.stack
            winnings.append(won)
        return winnings

    def _deal(self, pack: Cards) -> Hand:
        return self.preset.deal([self.stack] * len(self.bots), pack)


def _play_out(hand: Hand, seated: list[tuple[str, Bot]], rngs: list[Random], number: int) -> None:
    for _ in range(MOST_MOVES):
        seat = hand.to_act[0]
        name, bot = seated[seat]
        try:
            move = bot(hand.view(seat), hand.moves(seat), rngs[seat])
        except (Exception, SystemExit) as error:
            raise PrialError(f"{name} failed in hand {number}: {failure_of(bot, error)}") from error
        try:
            hand.play(seat, move)
        except IllegalMove as error:
            raise PrialError(f"{name} played {quoted(move)} in hand {number}. {error}") from None
        if hand.over:
            return
    players = hand.view(None).players
    names = [name for (name, _), player in zip(seated, players, strict=True) if not player.folded]
    raise PrialError(
        f"{' and '.join(names)} hadn't ended hand {number} after {MOST_MOVES:,} moves."
        " Give them smaller stacks, or make one of them stop betting"
    )


def _name_of(bot: str | Bot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)
