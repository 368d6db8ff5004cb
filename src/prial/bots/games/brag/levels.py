"""The three levels at home Brag."""

from random import Random
from statistics import fmean

from prial.bots.decision import Decision, Menu, first_of, nearest, own_seat, price_of, rivals_of
from prial.bots.games.brag.ranges import Reading, rarity
from prial.bots.lineup import Advice
from prial.engine.moves import FOLD, Move
from prial.games.brag.view import BragView

# Sharp's numbers were tuned by play against itself, the other bots, and some wilder styles.
_RAISE_WITH = 0.86  # chances of holding the best hand
_BET_ON_WITH = 0.75
_BLUFFS = 0.23  # shares of the times that each is possible
_BLUFF_RAISES = 0.06
_SLOW_PLAYS = 0.14
_STAY_BLIND = 0.86  # for each rival, and again for each blind bet made
_STAY_PINNING = 0.92
_BLIND_NEEDS = 0.4  # of an even chance
_LOOK_WORTH = 2.5  # a look buys raises and bluffs too, not only a better-informed see
_FOLLOWERS = 0.25  # the share of the other rivals expected to stay to the end

_DISCIPLINE = 1.3  # the most that a hand's rarity may be, times the antes that it has cost
_ANY_PRICE = 0.04  # the rarity that is exempt from that: with three cards, a run

_DRAGGING = 20  # stakes in the pot


def easy(view: BragView, menu: Menu, rng: Random) -> Move:
    """Likes a blind bet, stays too long, pays to see too soon, and hardly raises."""
    if "look" in menu:
        cheap = "bet" in menu and view.stake <= 2 * view.rules.ante
        if not cheap or rng.random() < 0.5:
            return menu["look"]
        return menu["see"] if "see" in menu and rng.random() < 0.5 else menu["bet"]
    return _by_the_book(view, menu, rng, loose=2.2, bets_on=0.06, raises=0.03)


def steady(view: BragView, menu: Menu, rng: Random) -> Move:
    """Looks early, puts in what its own hand is worth, and never bluffs."""
    if "look" in menu:
        first_turn = view.players[own_seat(view)].paid == view.rules.ante
        cheap = "bet" in menu and first_turn and not _was_raised(view)
        return menu["bet" if cheap and rng.random() < 0.25 else "look"]
    return _by_the_book(view, menu, rng, loose=1.2, bets_on=0.4, raises=0.15)


def _by_the_book(
    view: BragView, menu: Menu, rng: Random, *, loose: float, bets_on: float, raises: float
) -> Move:
    """The more a hand has cost, the rarer it must be. The rarest bet on, or raise."""
    rivals, mine = rivals_of(view), rarity(view.cards)
    bet, showdown = menu.get("bet"), first_of(menu, "see", "cover")
    stay = showdown or bet
    if stay is None:
        return FOLD
    antes = (view.players[own_seat(view)].paid + stay.cost) / view.rules.ante
    needed = loose / antes**0.8 / len(rivals) ** 0.5
    if bet and _can_bet_on(view, bet):
        if mine < needed * raises and rng.random() < 0.6:
            return _raise_to(view, bet, 2 * view.stake)
        if mine < needed * bets_on:
            return _go_on(view, bet)
    if all(view.players[seat].blind for seat in rivals):
        needed = max(needed, 0.2 / len(rivals))
    if mine < needed or not stay.cost:
        return showdown or _go_on(view, stay)
    return FOLD


def sharp(view: BragView, menu: Menu, rng: Random) -> Move:
    return _think(view, menu, rng).move


def coach(view: BragView, menu: Menu) -> Advice:
    move, reason, chance = _think(view, menu, None)
    purposes = {"bet": "to stay", "see": "to see", "cover": "to cover"}
    return Advice(str(move), reason, chance, price_of(view, menu, purposes))


def _think(view: BragView, menu: Menu, rng: Random | None) -> Decision:
    """Weighs its hand against what the betting shows. Without `rng` it plays no tricks."""
    reading = Reading(view)
    luck = rng.random() if rng else 0.5
    if "look" in menu:
        chances = reading.blind_chances()
        return Decision(*_play_blind(view, menu, reading, chances, luck), fmean(chances))
    chance = reading.chance(rarity(view.cards))
    return Decision(*_play_open(view, menu, reading, chance, luck), chance)


def _play_blind(
    view: BragView, menu: Menu, reading: Reading, chances: list[float], luck: float
) -> tuple[Move, str]:
    rivals, chance = rivals_of(view), fmean(chances)
    # A lone open rival can't see a blind player, and pays double to wait.
    pinning = len(rivals) == 1 and not view.players[rivals[0]].blind
    turn = 1 + reading.ranges[own_seat(view)].blind_bets
    # Heads-up this makes its first bet always blind, as it is in the solved game.
    patience = _STAY_PINNING**turn if pinning else _STAY_BLIND ** (turn * len(rivals) - 1)
    if view.rules.short == "borrow" and "see" in menu and not pinning:
        return menu["see"], "Once you look you can neither see a blind player nor cover."
    if "bet" not in menu or not _can_bet_on(view, menu["bet"]):
        why_look = "You are too short of chips to play on blind."
    elif _was_raised(view):
        why_look = "The stake has gone up, so look before you pay it."
    elif chance * (len(rivals) + 1) < _BLIND_NEEDS:
        why_look = "Someone who has looked keeps betting, so look too."
    elif luck > patience:
        why_look = "The pot is worth knowing your cards for."
    elif pinning:
        return menu["bet"], "While you stay blind they pay double, and can't see you."
    else:
        return menu["bet"], "Nobody has raised, and blind you pay half."
    if pinning and "see" in menu:
        pot, price = sum(view.pots), menu["see"].cost
        after_looking = fmean([max(0, each * (pot + 2 * price) - 2 * price) for each in chances])
        if chance * (pot + price) - price > _LOOK_WORTH * after_looking:
            return menu["see"], "Seeing at half price is worth more than a look."
    return menu["look"], why_look


def _play_open(
    view: BragView, menu: Menu, reading: Reading, chance: float, luck: float
) -> tuple[Move, str]:
    bet, showdown = menu.get("bet"), first_of(menu, "see", "cover")
    pot = sum(view.pots)
    higher = max(2 * view.stake, pot // 2)
    if bet and _can_bet_on(view, bet):
        # A raise would only make blind rivals look, and stop paying.
        paying_blind = all(view.players[seat].blind for seat in rivals_of(view))
        strong = chance > _RAISE_WITH and _is_rare_enough(view, 2 * higher)
        if strong and luck > _SLOW_PLAYS and not paying_blind:
            return _raise_to(view, bet, higher), "You are very likely ahead, so build the pot."
        if showdown and chance > _BET_ON_WITH:
            return _go_on(view, bet), "You are likely ahead: let them pay double to see."
    if showdown:
        if chance * (pot + showdown.cost) >= showdown.cost:
            return showdown, "The pot is worth the price of a showdown, but no more bets."
    elif not bet:
        return FOLD, "You haven't the chips to stay in."
    elif _worth_going_on(view, bet, reading, chance):
        return _go_on(view, bet), "Your hand is worth this bet and those likely to follow."
    if bet and luck < _BLUFFS and _may_bluff(view, reading):
        bluff = _raise_to(view, bet, higher) if luck < _BLUFF_RAISES else bet
        return bluff, "A bluff: one open player might fold."
    return FOLD, "You win too seldom to pay what a showdown would cost."


def _worth_going_on(view: BragView, bet: Move, reading: Reading, chance: float) -> bool:
    """Whether to bet when no showdown can be bought, and so more bets will follow."""
    seat, rivals = own_seat(view), rivals_of(view)
    blind = [reading.ranges[rival].blind_bets for rival in rivals if view.players[rival].blind]
    if len(rivals) - len(blind) > 1 and not _is_rare_enough(view, bet.cost, _ANY_PRICE):
        return False
    # The longer a hand has lasted, the longer it is likely to last.
    turns = 1.8 + 1.5 * reading.ranges[seat].open_bets + 0.4 * max(blind, default=0) ** 2
    outlay = min(view.players[seat].stack, bet.cost * turns)
    matched = (1 - len(blind) / len(rivals) / 2) * (1 + _FOLLOWERS * (len(rivals) - 1))
    return chance * (sum(view.pots) + outlay * (1 + matched)) > outlay


def _is_rare_enough(view: BragView, chips: int, floor: float = 0) -> bool:
    """A check on its reading, or players who each took the others for reckless would go broke."""
    antes = (view.players[own_seat(view)].paid + chips) / view.rules.ante
    return rarity(view.cards) < max(floor, _DISCIPLINE / antes)


def _may_bluff(view: BragView, reading: Reading) -> bool:
    rival, *others = rivals_of(view)
    return not (others or view.players[rival].blind) and reading.ranges[rival].open_bets < 3


def _was_raised(view: BragView) -> bool:
    return view.stake > view.rules.ante + 1  # the least blind bet rounds an odd stake up


def _can_bet_on(view: BragView, bet: Move) -> bool:
    """Where nobody may cover, a bet must leave the chips to see with."""
    return view.rules.short != "borrow" or view.players[own_seat(view)].stack >= 5 * bet.cost


def _go_on(view: BragView, bet: Move) -> Move:
    """The least bet; but three stubborn hands could pay that for a hundred turns, so hurry them."""
    dragging = sum(view.pots) > _DRAGGING * view.stake
    return _raise_to(view, bet, 2 * view.stake) if dragging else bet


def _raise_to(view: BragView, bet: Move, stake: int) -> Move:
    raised = nearest(bet, stake)
    return raised if _can_bet_on(view, raised) else bet
