"""A hand in words: for `prial replay`, and for the table's log and screen readers."""

from collections.abc import Iterator, Sequence

from prial.cards import UNSEEN, pretty
from prial.engine.backstage import whole_log
from prial.engine.hand import Hand
from prial.engine.moves import seat_name
from prial.engine.view import Action, Deal, Payout, Result
from prial.games.casino.hand import wagers

NO_WINNER = "Nobody wins anything."
_PHRASES = {
    "bet": "bets {cost}",
    "call": "calls {cost}",
    "check": "checks",
    "cover": "covers the pot with {cost}",
    "fold": "folds",
    "grab": "grabs {card}",
    "keep": "keeps",
    "lend": "lends {to} {cost}",
    "look": "looks",
    "play": "plays for {cost}",
    "raise": "raises to {amount}",
    "replace": "pays {cost} to replace {card}",
    "see": "pays {cost} to see",
    "skip": "sits the round out",
}


def tell_hand(hand: Hand) -> Iterator[str]:
    """Everything that happened, hidden cards included, a sentence at a time."""
    names = hand.names or [seat_name(seat) for seat in range(len(hand.stacks))]
    yield f"Starting stacks: {_stacks(names, hand.starting_stacks)}."
    for step in whole_log(hand):
        yield _tell_deal(step, names) if isinstance(step, Deal) else tell_action(step, names)
    if hand.result:
        yield from tell_result(hand.result, names)
        yield f"Finishing stacks: {_stacks(names, hand.stacks)}."
    else:
        waiting = " and ".join(names[seat] for seat in hand.to_act) or "the deal"
        yield f"The record stops here, waiting for {waiting}."


def tell_action(action: Action, names: Sequence[str]) -> str:
    seat, move = action
    if move.spot:
        bets = zip(wagers(move), ("the Ante", "Pair Plus"), strict=True)
        phrase = "bets " + " and ".join(f"{chips} on {spot}" for chips, spot in bets if chips)
    elif move.weight > 1:
        phrase = f"bets {move.cost} blind, which counts as {move.cost * move.weight}"
    else:
        phrase = _PHRASES[move.verb].format(
            cost=move.cost,
            amount=move.amount,
            to=None if move.to is None else names[move.to],
            card="a downcard" if move.card in (None, UNSEEN) else pretty([move.card or UNSEEN]),
        )
    return f"{names[seat]} {phrase}."


def tell_result(result: Result, names: Sequence[str]) -> Iterator[str]:
    for shown in result.shown:
        who = "The dealer" if shown.seat is None else names[shown.seat]
        made = " and ".join(holding.name for holding in shown.holdings)
        yield f"{who} shows {pretty(shown.cards)}: {made}."
    for payout in result.payouts:
        yield tell_payout(payout, names)
    for debt in result.debts:
        yield f"{names[debt.borrower]} owes {names[debt.lender]} {debt.chips}."
    if not result.shown and not result.payouts:
        yield NO_WINNER


def tell_payout(payout: Payout, names: Sequence[str]) -> str:
    if payout.chips > 0:
        outcome = f"wins {payout.chips} from"
    else:
        outcome = f"loses {-payout.chips} on" if payout.chips else "breaks even on"
    return f"{names[payout.seat]} {outcome} {payout.pot} {payout.why}."


def _tell_deal(deal: Deal, names: Sequence[str]) -> str:
    who = f"The {deal.to}" if isinstance(deal.to, str) else names[deal.to]
    return f"{who} is dealt {pretty(deal.cards)}."


def _stacks(names: Sequence[str], stacks: Sequence[int]) -> str:
    return ", ".join(f"{name} {stack}" for name, stack in zip(names, stacks, strict=True))
