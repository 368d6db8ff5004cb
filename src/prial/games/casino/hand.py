"""The referee of Casino Brag."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from prial.cards import RANKS, UNSEEN, Cards, high_first
from prial.engine.hand import Hand
from prial.engine.moves import FOLD, Move, seat_name
from prial.engine.view import Action, Deal, Holding, Payout, Result, Shown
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


class CasinoHand(Hand):
    game = "casino"
    _table_sizes = range(1, 8)
    rules: CasinoRules

    @staticmethod
    def _hand_sizes(rules: CasinoRules) -> range:
        return range(3, 4)

    @staticmethod
    def _holdings(rules: CasinoRules, cards: Cards) -> tuple[Holding, ...]:
        return brag_holdings(cards)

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
            self._due = [*((s, 3) for s in self._seats if self._paid[s]), ("dealer", 3)]
        else:
            self._finish(Result((), ()))

    def _receive(self, to: int | str, cards: Cards) -> None:
        self._cards[to] = cards
        if not self._due:
            self.to_act = tuple(seat for seat in self._seats if self._antes[seat])
            if not self.to_act:
                self._settle()

    def _settle(self) -> None:
        dealer = self._show(None, "The dealer's", self._cards["dealer"])
        shown = [dealer]
        payouts: list[Payout] = []
        for seat in self._seats:
            if seat in self._folds:
                lost = {"the Ante": self._antes[seat], "Pair Plus": self._pair_pluses[seat]}
                payouts += [Payout(seat, -n, bet, "by folding") for bet, n in lost.items() if n]
            elif seat in self._cards:
                shown.append(self._show(seat, f"{seat_name(seat)}'s", self._cards[seat]))
                payouts += self._payouts(seat, shown[-1].holdings[0], dealer.holdings[0])
            self._stacks[seat] += self._paid[seat]
        for payout in payouts:
            self._stacks[payout.seat] += payout.chips
        self._finish(Result(tuple(shown), tuple(payouts)))

    def _show(self, seat: int | None, whose: str, cards: Cards) -> Shown:
        self._turn_up(whose, cards)
        return Shown(seat, high_first(cards), brag_holdings(cards))

    def _payouts(self, seat: int, mine: Holding, dealer: Holding) -> Iterator[Payout]:
        kind = ranking.KINDS[ranking.kind(mine.strength)]
        holding = "with no pair" if kind == "high card" else f"with a {kind}"
        if ante := self._antes[seat]:
            if dealer.strength < ranking.least_with(RANKS.index(self.rules.qualifier)):
                on_ante, on_play, why = 1, 0, "as the dealer doesn't qualify"
            elif mine.strength > dealer.strength:
                on_ante, on_play, why = 1, 1, "by beating the dealer"
            elif mine.strength == dealer.strength:
                on_ante, on_play, why = 0, 0, "by tying with the dealer"
            else:
                on_ante, on_play, why = -1, -1, "to the dealer's better hand"
            yield Payout(seat, ante * on_ante, "the Ante", why)
            yield Payout(seat, ante * on_play, "Play", why)
            if bonus := self.rules.ante_bonus.odds(kind):
                yield Payout(seat, ante * bonus, "the Ante Bonus", holding)
        if pair_plus := self._pair_pluses[seat]:
            odds = self.rules.pair_plus.odds(kind)
            yield Payout(seat, pair_plus * (-1 if odds is None else odds), "Pair Plus", holding)

    def _cards_seen(self, owner: int | str, viewer: int | None) -> Cards:
        cards = self._cards.get(owner, ())
        if owner == viewer:
            return cards
        return (
            high_first(cards) if self.over and owner not in self._folds else (UNSEEN,) * len(cards)
        )

    def _public_view(self) -> CasinoView:
        players = [
            CasinoPlayer(
                self._stacks[seat],
                self._paid[seat],
                seat in self._folds,
                self._cards_seen(seat, None),
                ante=self._antes[seat],
                play=self._plays[seat],
                pair_plus=self._pair_pluses[seat],
            )
            for seat in self._seats
        ]
        shared = self._shared_view("deciding" if self._cards else "betting", [sum(self._paid)])
        return CasinoView(**shared, players=tuple(players), dealer=self._cards_seen("dealer", None))

    def _secrets(self, seat: int) -> tuple[Cards, None]:
        return self._cards_seen(seat, seat), None

    def _log_seen_by(self, seat: int | None) -> list[Action | Deal]:
        return [
            Deal(step.to, self._cards_seen(step.to, seat)) if isinstance(step, Deal) else step
            for step in self._log
        ]
