"""The referee of Casino Brag."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from prial.cards import RANKS, UNSEEN, Cards, high_first
from prial.engine.moves import FOLD, Move
from prial.engine.referee import Referee
from prial.engine.results import Holding, Payout, Result, Shown
from prial.games.brag.hand import brag_holdings
from prial.games.casino.rules import CasinoRules
from prial.games.casino.view import CasinoPlayer, CasinoView
from prial.ranking import brag as ranking

SKIP = Move("skip")


@lru_cache(maxsize=1024)
def casino_bet(ante: int, pair_plus: int) -> Move:
    """The move that places these bets. Nothing on either is a skip."""
    side = Move("bet", pair_plus, spot="pair_plus", cost=pair_plus) if pair_plus else None
    if not ante:
        return side or SKIP
    return Move("bet", ante, spot="ante", side=side, cost=ante + pair_plus)


def wagers(move: Move) -> tuple[int, int]:
    """The Ante and the Pair Plus that a move places."""
    placed = {bet.spot: bet.amount or 0 for bet in (move, move.side) if bet}
    return placed.get("ante", 0), placed.get("pair_plus", 0)


def most_bets(limit: int, stack: int, ante: int, pair_plus: int) -> tuple[int, int]:
    """The largest Ante beside this Pair Plus, and the largest Pair Plus beside this Ante."""
    return min(limit, (stack - pair_plus) // 2), min(limit, stack - 2 * ante)


@lru_cache(maxsize=1024)
def _bets_on_offer(least: int, limit: int, stack: int) -> tuple[Move, ...]:
    alone, together = most_bets(limit, stack, 0, 0), most_bets(limit, stack, least, least)
    ante, pair_plus = casino_bet(least, 0), casino_bet(0, least)
    both = replace(casino_bet(least, least), side=replace(pair_plus, most=together[1]))
    offers = zip((ante, pair_plus, both), (*alone, together[0]), strict=True)
    return *(replace(bet, most=most) for bet, most in offers if least <= most), SKIP


class CasinoReferee(Referee):
    rules: CasinoRules

    def _begin(self) -> None:
        count = len(self._seats)
        self._antes, self._plays, self._pair_pluses = [0] * count, [0] * count, [0] * count
        self._cards: dict[int | str, Cards] = {}
        self._folds: list[int] = []
        self.to_act = tuple(self._seats)

    def _list_moves(self, seat: int) -> tuple[Move, ...]:
        if seat not in self.to_act:
            return ()
        if self._cards:
            return Move("play", cost=self._antes[seat]), FOLD
        return _bets_on_offer(self.rules.min_bet, self.rules.max_bet, self._stacks[seat])

    def _match(self, seat: int, wanted: Move) -> Move | None:
        if not wanted.side:
            return super()._match(seat, wanted)
        # The two bets share a stack, so no pair of ranges can describe them exactly.
        ante, pair_plus = wagers(wanted)
        most_ante, most_pair_plus = most_bets(
            self.rules.max_bet, self._stacks[seat], ante, pair_plus
        )
        least = self.rules.min_bet
        is_open = SKIP in self.moves(seat)
        if is_open and least <= ante <= most_ante and least <= pair_plus <= most_pair_plus:
            return casino_bet(ante, pair_plus)
        return None

    def _objection(self, seat: int, move: Move) -> str | None:
        if seat not in self.to_act:
            if self._cards and not self._antes[seat]:
                return "Without an Ante you have nothing to decide"
            return "You have already decided" if self._cards else "Your bets are already down"
        if move.verb != "bet":
            return None
        if self._cards:
            return "Betting has closed"
        if not move.spot:
            return "Say where the bet goes"
        least, limit, stack = self.rules.min_bet, self.rules.max_bet, self._stacks[seat]
        if not all(least <= (bet.amount or 0) <= limit for bet in (move, move.side) if bet):
            return f"Each bet must be from {least} to {limit}"
        ante, pair_plus = wagers(move)
        if ante + pair_plus > stack:
            return f"You have only {stack}"
        return f"You must keep {ante} back for the Play bet, and you have {stack} in all"

    def _apply(self, seat: int, move: Move) -> None:
        self._pay(seat, move.cost)
        if move.verb == "bet":
            self._antes[seat], self._pair_pluses[seat] = wagers(move)
        elif move.verb == "play":
            self._plays[seat] = move.cost
        elif move.verb == "fold":
            self._folds.append(seat)
        self.to_act = tuple(other for other in self.to_act if other != seat)
        if self.to_act:
            return
        if self._cards:
            self._settle()
        elif any(self._paid):
            self.due = [*((s, 3, (s,)) for s in self._seats if self._paid[s]), ("dealer", 3, ())]
        else:
            self._finish(Result((), ()))

    def _receive(self, to: int | str, cards: Cards) -> None:
        self._cards[to] = cards
        if not self.due:
            self.to_act = tuple(seat for seat in self._seats if self._antes[seat])
            if not self.to_act:
                self._settle()

    def _settle(self) -> None:
        dealer = self._show("dealer")
        shown = [dealer]
        payouts: list[Payout] = []
        pay = self.preset.words.payout
        for seat in self._seats:
            if seat in self._folds:
                lost = {"the Ante": self._antes[seat], "Pair Plus": self._pair_pluses[seat]}
                payouts += [pay(seat, -n, bet, "folded") for bet, n in lost.items() if n]
            elif seat in self._cards:
                shown.append(self._show(seat))
                payouts += self._payouts(seat, shown[-1].holdings[0], dealer.holdings[0])
            self._stacks[seat] += self._paid[seat]
        for payout in payouts:
            self._stacks[payout.seat] += payout.chips
        self._finish(Result(tuple(shown), tuple(payouts)))

    def _show(self, owner: int | str) -> Shown:
        cards = self._cards[owner]
        self._must_be_known(owner, cards)
        seat = owner if isinstance(owner, int) else None
        return Shown(seat, high_first(cards), brag_holdings(cards))

    def _payouts(self, seat: int, mine: Holding, dealer: Holding) -> Iterator[Payout]:
        pay, kind = self.preset.words.payout, mine.kind
        made = "no_pair" if kind == "high card" else "made"
        if ante := self._antes[seat]:
            if dealer.strength < ranking.least_with(RANKS.index(self.rules.qualifier)):
                on_ante, on_play, reason = 1, 0, "unqualified"
            elif mine.strength > dealer.strength:
                on_ante, on_play, reason = 1, 1, "higher"
            elif mine.strength == dealer.strength:
                on_ante, on_play, reason = 0, 0, "equal"
            else:
                on_ante, on_play, reason = -1, -1, "lower"
            yield pay(seat, ante * on_ante, "the Ante", reason)
            yield pay(seat, ante * on_play, "Play", reason)
            if bonus := self.rules.ante_bonus.odds(kind):
                yield pay(seat, ante * bonus, "the Ante Bonus", made, kind)
        if pair_plus := self._pair_pluses[seat]:
            odds = self.rules.pair_plus.odds(kind)
            yield pay(seat, pair_plus * (-1 if odds is None else odds), "Pair Plus", made, kind)

    def own_cards(self, seat: int) -> Cards:
        return self._cards.get(seat, ())

    def _public_cards(self, owner: int | str) -> Cards:
        cards = self._cards.get(owner, ())
        is_shown = self.over and owner not in self._folds
        return high_first(cards) if is_shown else (UNSEEN,) * len(cards)

    def _public_view(self) -> CasinoView:
        players = [
            CasinoPlayer(
                self._stacks[seat],
                self._paid[seat],
                seat in self._folds,
                self._public_cards(seat),
                ante=self._antes[seat],
                play=self._plays[seat],
                pair_plus=self._pair_pluses[seat],
            )
            for seat in self._seats
        ]
        shared = self._shared_view("deciding" if self._cards else "betting", [sum(self._paid)])
        return CasinoView(**shared, players=tuple(players), dealer=self._public_cards("dealer"))
