"""The referee of Brag."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from prial.cards import PACK, UNSEEN, Cards, high_first, shuffled
from prial.engine.moves import FOLD, Move
from prial.engine.referee import Referee, Unlisted
from prial.engine.results import Debt, Holding, Result, Shown
from prial.engine.words import named_holding
from prial.games.brag.rules import BragRules
from prial.games.brag.view import BragPlayer, BragView
from prial.ranking import brag as ranking

LOOK = Move("look")
_JUST_LOOK = (LOOK,)


@lru_cache(maxsize=2048)
def brag_holdings(cards: Cards) -> tuple[Holding, ...]:
    if len(cards) < 3:
        return ()
    three = high_first(ranking.best_three(cards))
    strength = ranking.strength(three)
    kind = ranking.KINDS[ranking.kind(strength)]
    return (named_holding("high", ranking.name(strength), three, strength, kind),)


def shows_a_prial(result: Result) -> bool:
    return any(shown.holdings[0].kind == "prial" for shown in result.shown)


def gathering_order(folds: list[int], players: int) -> list[int]:
    """The seats whose cards go under the pack first to last, when gathered in order."""
    return folds + [seat for seat in range(players) if seat not in folds]


_HINTS = {
    "You can't see until only two players are left betting": "not until two are left",
    "You can't see before anyone has bet": "not before anyone has bet",
    "You can't see a blind player": "not a blind player",
}


class BragReferee(Referee):
    rules: BragRules

    def _begin(self) -> None:
        seats, count = self._seats, len(self._seats)
        for seat in seats:
            self._pay(seat, self.rules.ante)
        self._cards: list[Cards] = [()] * count
        self._blind = [self.rules.blind] * count
        self._last_bet = [0] * count
        self._betting = list(seats)
        self._folds: list[int] = []
        self._coverers: list[int] = []  # each closed the pot at the same place in _pots
        self._pots = [self.rules.ante * count]
        self._stake = self.rules.ante
        self._loans: list[Debt] = []
        self._shown: dict[int, Holding] = {}
        self.due = [(s, self.rules.cards, () if self.rules.blind else (s,)) for s in seats]
        if pack := self._stock:
            # Cards go round one at a time, but each hand is taken from the stock whole.
            used = count * self.rules.cards
            self._stock = (*(card for s in seats for card in pack[s:used:count]), *pack[used:])

    def _receive(self, to: int | str, cards: Cards) -> None:
        self._cards[int(to)] = cards
        if not self.due:
            self.to_act = (0,)

    # What is legal

    def _list_moves(self, seat: int) -> tuple[Move, ...]:
        turn, stack = self.to_act[0], self._stacks[seat]
        may_look = seat in self._betting and (seat == turn or not self._last_bet[seat])
        look = _JUST_LOOK if may_look and self._blind[seat] else ()
        if seat != turn:
            loan = min(self._lacks(turn), stack) if self.rules.short == "borrow" else 0
            return (Move("lend", 1, to=turn, most=loan, cost=1), *look) if loan else look
        moves = []
        least, most = self._least_bet(seat), self._most_bet(seat)
        if least <= stack:
            moves.append(Move("bet", least, most=most, cost=least, weight=self._weight(seat)))
        if self._may_see(seat) and self._see_price(seat) <= stack:
            moves.append(Move("see", cost=self._see_price(seat)))
        if self._lacks(seat) and self._covering_allowed():
            moves.append(Move("cover", cost=stack))
        return *moves, *look, FOLD

    def _weight(self, seat: int) -> int:
        return 2 if self._blind[seat] else 1

    def _least_bet(self, seat: int) -> int:
        return -(-self._stake // self._weight(seat))

    def _most_bet(self, seat: int) -> int:
        if not self.rules.raise_limit:
            return self._stacks[seat]
        limit = (self._stake + self.rules.raise_limit) // self._weight(seat)
        return min(self._stacks[seat], max(limit, self._least_bet(seat)))

    def _see_price(self, seat: int) -> int:
        return 2 * self._stake // self._weight(seat)

    def _may_see(self, seat: int) -> bool:
        return self._bar_to_seeing(seat) is None

    def _bar_to_seeing(self, seat: int) -> str | None:
        if len(self._betting) > 2:
            return "You can't see until only two players are left betting"
        if not any(self._last_bet):
            return "You can't see before anyone has bet"
        if self._blind[self._after(seat)] and not self._blind[seat]:
            return "You can't see a blind player"
        return None

    def _lacks(self, seat: int) -> int:
        price = self._see_price(seat) if self._may_see(seat) else self._least_bet(seat)
        return max(0, price - self._stacks[seat])

    def _covering_allowed(self) -> bool:
        short = self.rules.short
        return short == "cover" or (short == "see" and len(self._betting) == 2)

    def _after(self, seat: int) -> int:
        return next((other for other in self._betting if other > seat), self._betting[0])

    def _objection(self, seat: int, move: Move) -> str | None:
        if move.verb == "lend":
            return self._objection_to_loan(seat, move)
        if seat not in self._betting:
            return "You have folded" if seat in self._folds else "You have covered the pot"
        if move.verb == "look":
            if self._blind[seat]:
                return "After a blind bet you may look only on your own turn"
            return "You have already seen your cards"
        if seat not in self.to_act:
            return None
        stack = self._stacks[seat]
        match move:
            case Move(verb="see"):
                price = self._see_price(seat)
                return self._bar_to_seeing(seat) or f"Seeing costs {price} and you have {stack}"
            case Move(verb="cover") if self.rules.short == "borrow":
                return "At this table a player who is short borrows, and doesn't cover"
            case Move(verb="cover") if self._lacks(seat):
                return "You can't cover until only two players are left betting"
            case Move(verb="cover"):
                return "You can cover only when you are short of chips"
            case Move(verb="bet", amount=int(amount), spot=None):
                if (least := self._least_bet(seat)) > stack:
                    return f"The least bet is {least} and you have {stack}"
                if amount < least:
                    return f"The least bet is {least}"
                if amount > stack:
                    return f"You have only {stack}"
                return f"A bet may lift the stake by {self.rules.raise_limit} at most"
        return None

    def unlisted(self, seat: int) -> Sequence[Unlisted]:
        listed = {move.verb for move in self.moves(seat)}
        usual = Move("bet", self._least_bet(seat)), Move("see")
        reasons = {
            move.verb: self._why_not(seat, move) for move in usual if move.verb not in listed
        }
        return [Unlisted(verb, why, _HINTS.get(why, "")) for verb, why in reasons.items()]

    def staying(self, seat: int) -> Move | None:
        least = self._least_bet(seat)
        if seat not in self._betting or least > self._stacks[seat]:
            return None
        return Move("bet", least, most=least, cost=least, weight=self._weight(seat))

    def _objection_to_loan(self, seat: int, move: Move) -> str:
        turn = self.to_act[0]
        if self.rules.short != "borrow":
            return "There are no loans at this table"
        if move.to == seat:
            return "You can't lend to yourself"
        if move.to != turn or not self._lacks(turn):
            return "You can lend only to a player who is short on their turn"
        if not self._stacks[seat]:
            return "You have no chips to lend"
        return f"You can lend from 1 to {min(self._lacks(turn), self._stacks[seat])}"

    # What happens

    def _apply(self, seat: int, move: Move) -> None:
        if move.verb == "look":
            self._blind[seat] = False
            self._let_look(seat)
            return
        if move.to is not None:
            self._hand_over(seat, move.to, move.cost)
            self._loans.append(Debt(move.to, seat, move.cost))
            return
        self._pay(seat, move.cost)
        self._pots[-1] += move.cost
        if move.verb == "bet":
            self._stake = move.cost * move.weight
            self._last_bet[seat] = move.cost
        elif move.verb == "fold":
            self._betting.remove(seat)
            self._folds.append(seat)
        elif len(self._betting) == 2:
            self._see(seat, self._after(seat))
            return
        else:
            self._betting.remove(seat)
            self._coverers.append(seat)
            self._pots.append(0)
        if len(self._betting) > 1:
            self.to_act = (self._after(seat),)
        else:
            self._settle(self._betting[0], "last_player")

    def _hand_over(self, giver: int, taker: int, chips: int) -> None:
        self._stacks[giver] -= chips
        self._stacks[taker] += chips

    def _see(self, payer: int, seen: int) -> None:
        self._settle(self._challenge(payer, seen), "best_hand")

    def _holding(self, seat: int) -> Holding | None:
        known = tuple(card for card in self._cards[seat] if card is not UNSEEN)
        return next(iter(brag_holdings(known)), None)

    def _challenge(self, challenger: int, holder: int) -> int:
        """The holder shows. The challenger shows, and takes over, only with a better hand."""
        held, rival = self._holding(holder), self._holding(challenger)
        if held is None:
            self._must_be_known(holder, self._cards[holder])
        assert held is not None
        self._shown[holder] = held
        if rival is None or rival.strength <= held.strength:
            return holder
        self._shown[challenger] = rival
        return challenger

    def _settle(self, winner: int, reason: str) -> None:
        words, payouts = self.preset.words, []
        for index, chips in reversed(list(enumerate(self._pots))):
            if index < len(self._coverers):
                winner, reason = self._challenge(self._coverers[index], winner), "best_hand"
            if chips:
                held = self._shown[winner].name if self._shown else ""
                pot = words.pot(index, len(self._pots))
                payouts.append(words.payout(winner, chips, pot, reason, held))
                self._stacks[winner] += chips
        shown = tuple(Shown(seat, held.cards, (held,)) for seat, held in self._shown.items())
        self._finish(Result(shown, tuple(payouts), self._repay_loans()))

    def _repay_loans(self) -> tuple[Debt, ...]:
        owed: Counter[tuple[int, int]] = Counter()
        for loan in self._loans:
            repaid = min(loan.chips, self._stacks[loan.borrower])
            self._hand_over(loan.borrower, loan.lender, repaid)
            owed[loan.borrower, loan.lender] += loan.chips - repaid
        return tuple(Debt(*pair, chips) for pair, chips in sorted(owed.items()) if chips)

    def _gather(self, rng: Random) -> Cards:
        assert self.result is not None and self._stock is not None
        if self.rules.shuffle == "every_hand" or shows_a_prial(self.result) or self._has_gaps:
            return shuffled(PACK, rng)
        hands = [self._cards[seat] for seat in gathering_order(self._folds, len(self._seats))]
        if self.rules.gather == "loose":
            hands = [shuffled(cards, rng) for cards in hands]
            rng.shuffle(hands)
        return (*self._stock[self._drawn :], *(card for cards in hands for card in cards))

    # Who knows what

    def own_cards(self, seat: int) -> Cards:
        return self._public_cards(seat) if self._blind[seat] else self._cards[seat]

    def _public_cards(self, owner: int) -> Cards:
        shown = self._shown[owner].cards if owner in self._shown else ()
        return shown + (UNSEEN,) * (len(self._cards[owner]) - len(shown))

    def _public_view(self) -> BragView:
        players = [
            BragPlayer(
                self._stacks[seat],
                self._paid[seat],
                seat in self._folds,
                self._public_cards(seat),
                blind=self._blind[seat],
                covered=seat in self._coverers,
                bet=self._last_bet[seat],
            )
            for seat in self._seats
        ]
        shared = self._shared_view("betting", self._pots)
        return BragView(**shared, players=tuple(players), stake=self._stake)
