"""The referee of Grab Bag."""

from bisect import bisect_left
from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from typing import Self

from prial.cards import BUG_PACK, PACK, UNSEEN, Card, Cards
from prial.engine.hand import Hand
from prial.engine.limit import BettingRound
from prial.engine.moves import Move, seat_name
from prial.engine.pots import layers, pot_name, shares
from prial.engine.view import Action, Deal, Holding, Payout, Result, Shown
from prial.games.grab_bag.rules import GrabBagRules
from prial.games.grab_bag.view import GrabBagPlayer, GrabBagView
from prial.ranking import low, poker

KEEP = Move("keep")
_GRABS = {card: Move("grab", card=card) for card in BUG_PACK}
_GRAB_ROUNDS = 4
_board_strength = lru_cache(maxsize=4096)(poker.strength)


class GrabBagHand(Hand):
    game = "grab-bag"
    _table_sizes = range(2, 8)
    rules: GrabBagRules

    @staticmethod
    def _pack(rules: GrabBagRules) -> Cards:
        return BUG_PACK if rules.bug else PACK

    @staticmethod
    def _least_stack(rules: GrabBagRules, is_dealer: bool) -> int:
        return max(1, rules.ante) if is_dealer else 1

    @staticmethod
    def _hand_sizes(rules: GrabBagRules) -> range:
        return range(5, 7)

    @staticmethod
    def _holdings(rules: GrabBagRules, cards: Cards) -> tuple[Holding, ...]:
        return _holdings(cards, rules.low)

    def copy(self) -> Self:
        twin = super().copy()
        twin._betting = copy(self._betting)
        return twin

    def _begin(self) -> None:
        count = len(self._seats)
        self._pay(count - 1, self.rules.ante)
        self._in = list(self._seats)
        self._down: list[Cards] = [()] * count
        self._up: list[Cards] = [()] * count
        self._wagered = [0] * count  # bets alone: the ante and fees buy no share of a side pot
        self._round = 0
        self._middle: list[Card] = []
        self._pickers: list[int] = []
        self._first_picker = -1
        self._betting: BettingRound | None = None
        self._choices: dict[int, Move] = {}  # secret until everyone has chosen
        self._replacing_up: list[int] = []
        self._phase = "grabbing"
        self._due = [*[(seat, 1) for seat in self._in], ("middle", count)]

    def _receive(self, to: int | str, cards: Cards) -> None:
        if isinstance(to, str):
            self._turn_up("The middle", cards)
            self._middle = list(cards)
            self._pickers = _clockwise(self._in, self._first_picker + 1)
            self._first_picker = self._pickers[0]
            self.to_act = (self._first_picker,)
        elif to in self._replacing_up:
            self._turn_up(f"{seat_name(to)}'s", cards)
            self._up[to] += cards
        else:
            self._down[to] += cards
        if self._due or self._phase == "grabbing":
            return
        if self._phase == "replacing":
            fee = self.rules.replace_cost
            self.to_act = tuple([seat for seat in self._in if self._stacks[seat] >= fee])
        if not self.to_act:
            self._open_betting()

    # What is legal

    def _list_moves(self, seat: int) -> tuple[Move, ...]:
        if seat not in self.to_act:
            return ()
        if self._betting:
            return self._betting.moves(seat, self._stacks[seat])
        if self._middle:
            return tuple(map(_GRABS.__getitem__, self._middle))
        held = dict.fromkeys(self._down[seat] + self._up[seat])
        return KEEP, *[Move("replace", card=card, cost=self.rules.replace_cost) for card in held]

    def _objection(self, seat: int, move: Move) -> str | None:
        if seat not in self._in:
            return "You have folded"
        if seat in self._choices:
            return "You have already chosen"
        if seat not in self.to_act:
            if self._phase == "replacing":
                return (
                    f"Replacing costs {self.rules.replace_cost} and you have {self._stacks[seat]}"
                )
            return None
        if self._betting:
            return self._betting.objection(seat, self._stacks[seat], move)
        if self._middle:
            return "That card isn't in the middle" if move.verb == "grab" else None
        return "You don't hold that card" if move.verb == "replace" else None

    def _barred(self, seat: int) -> dict[str, str]:
        if self._betting and self._betting.level:
            why = self._betting.bar_to_raising(seat, self._stacks[seat])
            return {"raise": why} if why else {}
        return {}

    # What happens

    def _apply(self, seat: int, move: Move) -> None:
        if betting := self._betting:
            if move.verb == "fold":
                self._in.remove(seat)
            elif move.cost:
                self._pay(seat, move.cost)
                self._wagered[seat] += move.cost
            betting.apply(seat, move, self._stacks[seat])
            self._ask_next(betting)
        elif self._middle and move.card:
            self._middle.remove(move.card)
            self._up[seat] += (move.card,)
            del self._pickers[0]
            if self._pickers:
                self.to_act = (self._pickers[0],)
            else:
                self._open_betting()
        else:
            self._history.pop()
            self._choices[seat] = move
            self.to_act = tuple([other for other in self.to_act if other != seat])
            if not self.to_act:
                self._turn_over_choices()

    def _open_betting(self) -> None:
        up, stacks = self._up, self._stacks
        boards = [_board_strength(up[seat]) for seat in self._in]
        highest = self._in[boards.index(max(boards))]
        able = [seat for seat in self._in if stacks[seat]]
        self._phase = "betting"
        self._betting = BettingRound(
            self.rules.bets[self._round],
            1 + self.rules.raises_per_round,
            [0] * len(stacks),
            able,
            _clockwise(able, highest),
        )
        self._ask_next(self._betting)

    def _ask_next(self, betting: BettingRound) -> None:
        if len(self._in) == 1:
            self._betting = None
            winner, chips = self._in[0], sum(self._paid)
            self._stacks[winner] += chips
            self._finish(Result((), (Payout(winner, chips, "the pot", "as the last player left"),)))
        elif (seat := betting.turn()) is not None:
            self.to_act = (seat,)
        else:
            self._betting, self.to_act = None, ()
            self._next_round()

    def _next_round(self) -> None:
        if self._round == _GRAB_ROUNDS:
            self._show_down()
            return
        self._round += 1
        if self._round < _GRAB_ROUNDS:
            self._phase = "grabbing"
            self._due = [("middle", len(self._in))]
        else:
            self._phase = "replacing"
            self._due = [(seat, 1) for seat in self._in]

    def _turn_over_choices(self) -> None:
        for seat, move in self._choices.items():
            if move.card:
                self._pay(seat, move.cost)
                if move.card in self._up[seat]:
                    self._replacing_up.append(seat)
                    self._up[seat] = _without(self._up[seat], move.card)
                else:
                    self._down[seat] = _without(self._down[seat], move.card)
            self._history.append(self._as_announced(Action(seat, move)))
        self._due = [(seat, 1) for seat in sorted(self._choices) if self._choices[seat].card]
        self._choices = {}
        self._phase = "betting"
        if not self._due:
            self._open_betting()

    def _show_down(self) -> None:
        shown = []
        for seat in self._in:
            cards = self._down[seat] + self._up[seat]
            self._turn_up(f"{seat_name(seat)}'s", cards)
            shown.append(Shown(seat, cards, self._holdings(self.rules, cards)))
        holdings = {seat: each.holdings for seat, each in zip(self._in, shown, strict=True)}
        pots = self._pots([self._wagered[seat] for seat in self._in])
        payouts: list[Payout] = []
        for index, (level, chips) in enumerate(pots.items()):
            rivals = {seat: held for seat, held in holdings.items() if self._wagered[seat] >= level}
            payouts += _award(chips, pot_name(index, len(pots)), rivals, self.rules.low)
        for payout in payouts:
            self._stacks[payout.seat] += payout.chips
        self._finish(Result(tuple(shown), tuple(payout for payout in payouts if payout.chips)))

    def _pots(self, levels: list[int]) -> dict[int, int]:
        return layers(self._wagered, levels, dead=sum(self._paid) - sum(self._wagered))

    # Who knows what

    def _is_shown(self, seat: int) -> bool:
        return self.over and len(self._in) > 1 and seat in self._in

    def _as_announced(self, action: Action) -> Action:
        seat, move = action
        if move.verb != "replace" or seat in self._replacing_up:
            return action
        return Action(seat, Move("replace", card=UNSEEN, cost=move.cost))

    def _public_view(self) -> GrabBagView:
        all_in = [] if self.over else [seat for seat in self._in if not self._stacks[seat]]
        players = [
            GrabBagPlayer(
                self._stacks[seat],
                self._paid[seat],
                seat not in self._in,
                (down if self._is_shown(seat) else (UNSEEN,) * len(down)) + self._up[seat],
                up=self._up[seat],
                bet=self._betting.bets[seat] if self._betting else 0,
                all_in=seat in all_in,
            )
            for seat, down in enumerate(self._down)
        ]
        pots = self._pots([max(self._wagered), *[self._wagered[seat] for seat in all_in]])
        return GrabBagView(
            **self._shared_view(self._phase, list(pots.values())),
            players=tuple(players),
            round=self._round,
            middle=tuple(self._middle),
            pickers=tuple(self._pickers),
        )

    def _secrets(self, seat: int) -> tuple[Cards, Move | None]:
        return self._down[seat] + self._up[seat], self._choices.get(seat)

    def _log_seen_by(self, seat: int | None) -> list[Action | Deal]:
        dealt = [self._dealt_in_public(owner) for owner in self._seats]
        seen: list[Action | Deal] = []
        for step in self._log:
            if step[0] in (seat, "middle"):
                seen.append(step)
            elif isinstance(step, Deal):
                seen.append(Deal(step.to, (next(dealt[int(step.to)]),)))
            elif step.move is not self._choices.get(step.seat):
                seen.append(self._as_announced(step))
        return seen

    def _dealt_in_public(self, seat: int) -> Iterator[Card]:
        """The cards dealt straight to a seat, as the table knows them."""
        known = (self._down[seat] if self._is_shown(seat) else ()) + self._up[seat]
        dealt = [step.cards[0] for step in self._log if isinstance(step, Deal) and step.to == seat]
        cards = [card if card in known else UNSEEN for card in dealt]
        # Of the first two the shown one leads, so the order can't tell which was replaced.
        return iter(sorted(cards[:2], key=lambda card: card is UNSEEN) + cards[2:])


@lru_cache(maxsize=2048)
def _holdings(cards: Cards, low_rule: str) -> tuple[Holding, ...]:
    if not cards:
        return ()
    strength = poker.strength(cards)
    high = Holding("high", poker.name(strength), poker.best_five(cards), strength)
    if low_rule == "none":
        return (high,)
    strength = low.strength(cards)
    if low_rule == "eight" and not low.is_eight_or_better(strength):
        return (high,)
    name = low.name(strength) + (" so far" if len(cards) < 5 else "")
    return high, Holding("low", name, low.best_five(cards), strength)


def _clockwise(seats: list[int], start: int) -> list[int]:
    """`seats`, beginning with `start` or the first after it."""
    place = bisect_left(seats, start)
    return seats[place:] + seats[:place]


def _without(cards: Cards, card: Card) -> Cards:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def _award(
    chips: int, pot: str, rivals: dict[int, tuple[Holding, ...]], low_rule: str
) -> Iterator[Payout]:
    if len(rivals) == 1:
        yield Payout(next(iter(rivals)), chips, pot, "as nobody else is in it")
        return
    highs = {seat: held[0] for seat, held in rivals.items()}
    lows = {seat: held[1] for seat, held in rivals.items() if held[1:]}
    parts = [(chips, pot, highs)]
    if lows:
        half = chips // 2
        parts = [(chips - half, f"the high half of {pot}", highs)]
        parts.append((half, f"the low half of {pot}", lows))
    no_low = ", as no low qualifies" if low_rule != "none" and not lows else ""
    for part, name, hands in parts:
        best = max(held.strength for held in hands.values())
        winners = [seat for seat, held in hands.items() if held.strength == best]
        for seat, share in shares(part, winners).items():
            tied = ", a tie" if len(winners) > 1 else ""
            yield Payout(seat, share, name, f"with {hands[seat].name}{tied}{no_low}")
