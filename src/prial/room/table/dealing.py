"""From one hand to the next: who deals what to whom, and what a result does to the ledger."""

from typing import cast

from prial.cards import shuffled
from prial.engine.hand import chance
from prial.engine.rules import MOST_CHIPS
from prial.engine.view import Result
from prial.games.brag.hand import shows_a_prial
from prial.games.brag.rules import BragRules
from prial.games.brag.view import BragView
from prial.games.casino.rules import CasinoRules
from prial.records.story import NO_WINNER, tell_payout
from prial.room.refusal import Refused, log
from prial.room.settings import Game
from prial.room.table import keys, memory, seating
from prial.room.table.model import Finished, Person, Play, Slip, Table, now
from prial.room.table.night import Outcome


def _button(table: Table, game: Game) -> str:
    """Rotating games have a button each, or the same players could always deal the same game."""
    return game.preset.game if table.settings.choice == "rotate" else "any"


def _line_up(table: Table, game: Game) -> list[Person]:
    """Those who want cards and can pay for them, from the dealer's left to the dealer."""
    stacks = table.stacks
    least, last_dealer = game.preset.least_stack(False), table.buttons.get(_button(table, game), -1)
    players = [p for p in table.seated if not p.sitting_out and stacks[p.id] >= least]
    players.sort(key=lambda person: (person.chair or 0) <= last_dealer)
    for place, dealer in enumerate(players, 1):
        if stacks[dealer.id] >= game.preset.least_stack(True):
            return players[place:] + players[:place]
    return []


def least_to_play(game: Game) -> int:
    """The chips it takes to ante from any seat. At the casino that includes the Play bet."""
    rules = game.preset.rules
    return 2 * rules.min_bet if isinstance(rules, CasinoRules) else game.preset.least_stack(True)


def too_big_for(table: Table, game: Game) -> str | None:
    most = game.preset.table_sizes[-1]
    if len(table.people) > most and (count := len(_line_up(table, game))) > most:
        return f"{game.preset.title} seats {most}, and {count} are playing"
    return None


def obstacle(table: Table, game: Game) -> str | None:
    """Why `game` can't be dealt now."""
    least = game.preset.table_sizes[0]
    if len(_line_up(table, game)) < least:
        return f"{game.preset.title} needs {least} player{'s' * (least > 1)} with chips"
    return too_big_for(table, game)


def choices(table: Table) -> dict[str, Game]:
    """The games that can be dealt now, by the move that picks each."""
    names = [game.game for game in table.games]
    return {
        f"choose {game.game}" + (f" {place + 1}" if names.count(game.game) > 1 else ""): game
        for place, game in enumerate(table.games)
        if not obstacle(table, game)
    }


def deal_next(table: Table) -> None:
    """Deal, or ask the dealer which game, or put up a notice of why neither is possible."""
    _top_up_bots(table)
    playable = list(choices(table).values())
    table.notice = None if playable else obstacle(table, table.games[0])
    asked, table.choosing = table.choosing, None
    if not playable:
        return
    if table.settings.choice == "dealer" and len(playable) > 1:
        dealer = _line_up(table, playable[0])[-1]
        if dealer.bot:
            deal(table, chance(None).choice(playable))
            return
        table.choosing = dealer.id
        if dealer.id != asked:
            table.prompt += 1
            dealer.prompt()
        return
    while (game := table.games[table.next_game % len(table.games)]) not in playable:
        if why := too_big_for(table, game):
            table.say(f"Passing over a game: {why}.")
        table.next_game += 1
    table.next_game += 1
    deal(table, game)


def _top_up_bots(table: Table) -> None:
    needed = max(map(least_to_play, table.games))
    for person in table.seated:
        if person.bot and table.sitting(person).stack < needed:
            seating.rebuy(table, person)


def deal(table: Table, game: Game) -> None:
    players, preset = _line_up(table, game), game.preset
    pack = table.brag_pack if _keeps_order(game) else None
    if preset.game == "brag" and not pack:
        _forget_pack(table)
    table.hands += 1
    table.prompt += 1
    table.choosing = None
    table.buttons[_button(table, game)] = players[-1].chair or 0
    table.play = Play(
        table.hands,
        game,
        seats=[person.id for person in players],
        names=[person.label for person in players],
        stacks=[min(table.sitting(person).stack, MOST_CHIPS) for person in players],
        pack=pack or " ".join(shuffled(preset.pack, chance(None))),
        shuffled=table.brag_pack_age if pack else 0,
        window=[Slip() for _ in players] if preset.game == "casino" else None,
    )
    for person in players:
        person.spend_turn()


def _forget_pack(table: Table) -> None:
    table.brag_pack, table.brag_pack_age = None, 0
    for person in table.people.values():
        person.memory = {}


def finish(table: Table, play: Play, result: Result) -> None:
    """Put a hand's result on the ledger, and do what was waiting for the hand to end."""
    players = [table.people[person_id] for person_id in play.seats]
    sittings = [table.sitting(person) for person in players]
    nets = [after - before for before, after in zip(play.stacks, play.hand.stacks, strict=True)]
    if play.game.preset.game == "casino":
        table.night.house -= sum(nets)
    stacks = {}
    for sitting, net in zip(sittings, nets, strict=True):
        stacks[sitting.player] = sitting.stack, sitting.stack + net
        sitting.stack += net
    for debt in result.debts:
        # An unpaid loan is chips that the lender took out and the borrower bought.
        sittings[debt.borrower].buy_in += debt.chips
        sittings[debt.lender].buy_out += debt.chips
        nets[debt.borrower] -= debt.chips
        nets[debt.lender] += debt.chips
    wins = [payout for payout in result.payouts if payout.chips > 0]
    outcome = Outcome(
        play.game.preset.title,
        pot=sum(payout.chips for payout in wins),
        summary=" ".join(tell_payout(win, play.names) for win in wins) or NO_WINNER,
        nets=dict(zip(play.seats, nets, strict=True)),
        stacks=stacks,
    )
    table.unsaved.append(Finished(table.night.number, play, outcome))
    if play.game.preset.game == "brag":
        _gather(table, play, result)
    for person in players:
        keys.change_key(person)
        seating.apply_correction(table, person)
        if person.leaving:
            seating.cash_out(table, person)
    table.resting = True
    table.prompt += 1
    if table.ending:
        end_night(table)


def _gather(table: Table, play: Play, result: Result) -> None:
    if shows_a_prial(result) or not _keeps_order(play.game):
        _forget_pack(table)
        return
    table.brag_pack, table.brag_pack_age = " ".join(play.hand.next_pack()), play.shuffled + 1
    for person in table.seated:
        if table.settings.deck_memory:
            view = cast(BragView, play.hand.view(play.seat_of(person)))
            person.memory = memory.remember(person.memory, view)
        else:
            person.memory = {}


def _keeps_order(game: Game) -> bool:
    rules = game.preset.rules
    return isinstance(rules, BragRules) and rules.shuffle == "after_prial"


def end_night(table: Table) -> None:
    if table.status == "ended":
        raise Refused("not_now", "The night has already ended")
    table.status, table.ending, table.choosing, table.notice = "ended", False, None, None
    table.night.end = now()
    for sitting in table.night.sittings:
        sitting.end = sitting.end or table.night.end
    table.say("The night has ended.")
    log.info("Table %.6s ended night %d at hand %d", table.id, table.night.number, table.hands)
