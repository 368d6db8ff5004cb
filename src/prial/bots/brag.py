"""The three levels at home Brag."""

from random import Random
from statistics import fmean

from prial.bots.brag_ranges import Reading, rarity
from prial.bots.decision import Decision, Menu, first_of, nearest, own_seat, rivals_of
from prial.games.brag import BragView
from prial.games.moves import FOLD, Move

RAISE_WITH = 0.88
BET_ON_WITH = 0.81
BLUFFS = 0.23
BLUFF_RAISES = 0.29
SLOW_PLAYS = 0.13
_STAY_BLIND = 0.86
_STAY_PINNING = 0.96
BLIND_NEEDS = 0.42
HORIZON = 1.4
HORIZON_GROWTH = 1.4
BLIND_GROWTH = 0.35
FOLLOWERS = 0.29
RAISE_POT = 0.51
LOOK_WORTH = 2.2
BLIND_STAKE = 1.8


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
        at_the_ante = "bet" in menu and view.players[own_seat(view)].paid == view.stake
        return menu["bet" if at_the_ante and rng.random() < 0.25 else "look"]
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
    if bet and mine < needed * raises and rng.random() < 0.6:
        return _raise_to(view, bet, 2 * view.stake)
    if bet and mine < needed * bets_on and _can_bet_on(view, bet):
        return bet
    if all(view.players[seat].blind for seat in rivals):
        needed = max(needed, 0.2 / len(rivals))
    return stay if mine < needed or not stay.cost else FOLD


def sharp(view: BragView, menu: Menu, rng: Random | None) -> Decision:
    """Weighs its hand against what the betting shows. Without `rng` it plays no tricks."""
    reading = Reading(view)
    luck = rng.random() if rng else 0.5
    if "look" in menu:
        return _play_blind(view, menu, reading, luck)
    chance = reading.chance(rarity(view.cards))
    return Decision(*_play_open(view, menu, reading, chance, luck), chance)


def _play_blind(view: BragView, menu: Menu, reading: Reading, luck: float) -> Decision:
    rivals, chances = rivals_of(view), reading.blind_chances()
    chance = fmean(chances)
    if "bet" not in menu:
        return Decision(menu["look"], "Look first: you can't afford a blind bet.", chance)
    if view.rules.short == "borrow" and "see" in menu and view.players[rivals[0]].blind:
        reason = "Once you look you can neither see a blind player nor cover, so see now."
        return Decision(menu["see"], reason, chance)
    # A lone open rival can't see a blind player, and pays double to wait.
    pinned = len(rivals) == 1 and not view.players[rivals[0]].blind
    patience = _STAY_PINNING if pinned else _STAY_BLIND ** len(rivals)
    if view.stake > BLIND_STAKE * view.rules.ante:
        why_look = "The stake is too high to bet without looking."
    elif chance * (len(rivals) + 1) < BLIND_NEEDS:
        why_look = "Someone who has looked is betting, so look too."
    elif luck > patience ** (1 + reading.ranges[own_seat(view)].blind_bets):
        why_look = "The pot is now worth knowing your cards for."
    else:
        return Decision(menu["bet"], "Nobody has shown strength, and blind you pay half.", chance)
    if pinned and "see" in menu:
        pot, price = sum(view.pots), menu["see"].cost
        after_looking = fmean([max(0, each * (pot + 2 * price) - 2 * price) for each in chances])
        if chance * (pot + price) - price > LOOK_WORTH * after_looking:
            return Decision(menu["see"], "Seeing at half price is worth more than a look.", chance)
    return Decision(menu["look"], why_look, chance)


def _play_open(
    view: BragView, menu: Menu, reading: Reading, chance: float, luck: float
) -> tuple[Move, str]:
    bet, showdown = menu.get("bet"), first_of(menu, "see", "cover")
    pot = sum(view.pots)
    higher = max(2 * view.stake, round(pot * RAISE_POT))
    if bet and _can_bet_on(view, bet):
        if chance > RAISE_WITH and luck > SLOW_PLAYS:
            return _raise_to(view, bet, higher), "You are very likely ahead, so build the pot."
        if showdown and chance > BET_ON_WITH:
            return bet, "You are likely ahead: bet, and let them pay double to see."
    if showdown:
        if chance * (pot + showdown.cost) >= showdown.cost:
            return showdown, "The pot is worth the price of a showdown, but no more bets."
    elif bet and _worth_going_on(view, bet, reading, chance):
        return bet, "Your hand is worth this bet and those likely to follow."
    if bet and _may_bluff(view, reading) and luck < BLUFFS:
        bluff = _raise_to(view, bet, higher) if luck < BLUFFS * BLUFF_RAISES else bet
        return bluff, "A bluff: one open player might fold."
    if not (bet or showdown):
        return FOLD, "You can't pay to stay in, unless someone lends you the chips."
    return FOLD, "You win too seldom to pay what a showdown would cost."


def _worth_going_on(view: BragView, bet: Move, reading: Reading, chance: float) -> bool:
    """Whether to bet when no showdown can be bought, and so more bets will follow."""
    seat, rivals = own_seat(view), rivals_of(view)
    blind = [reading.ranges[rival] for rival in rivals if view.players[rival].blind]
    # The longer a hand has lasted, the longer it is likely to last.
    turns = HORIZON + HORIZON_GROWTH * reading.ranges[seat].open_bets
    turns += BLIND_GROWTH * max((read.blind_bets for read in blind), default=0) ** 2
    outlay = min(view.players[seat].stack, bet.cost * turns)
    matched = (1 - len(blind) / len(rivals) / 2) * (1 + FOLLOWERS * (len(rivals) - 1))
    return chance * (sum(view.pots) + outlay * (1 + matched)) > outlay


def _may_bluff(view: BragView, reading: Reading) -> bool:
    rival, *others = rivals_of(view)
    can_fold = not (view.players[rival].blind or view.players[rival].covered)
    return can_fold and not others and reading.ranges[rival].open_bets < 3


def _can_bet_on(view: BragView, bet: Move) -> bool:
    """Where nobody may cover, a bet must leave the chips to see with."""
    return view.rules.short != "borrow" or view.players[own_seat(view)].stack >= 5 * bet.cost


def _raise_to(view: BragView, bet: Move, stake: int) -> Move:
    raised = nearest(bet, stake)
    return raised if _can_bet_on(view, raised) else bet
