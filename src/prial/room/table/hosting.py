"""What only the host may do. None of it shows the host a card."""

import secrets
from collections.abc import Sequence

from prial.games.casino.rules import CasinoRules
from prial.room.protocol import commands
from prial.room.refusal import Refused, log
from prial.room.settings import Game, Settings
from prial.room.table import dealing, keys, seating
from prial.room.table.model import Person, Table, now
from prial.room.table.night import Night

_LARGEST_PRIZE = 10**12  # keeps stacks within the numbers that a browser holds exactly


def open_table(wanted: commands.NewTable) -> tuple[Table, str]:
    """A new table, and its host's token."""
    games = [Game(game=wanted.game, rules=wanted.rules), *wanted.other_games]
    buy_in = {} if wanted.buy_in is None else {"buy_in": wanted.buy_in}
    settings = Settings(title=f"{wanted.name}'s table").changed(wanted.settings | buy_in)
    # In hex, so that no link ends in a mark that a chat app would take for punctuation.
    table = Table(secrets.token_hex(12), _checked(games, settings), settings, Night(1, now()))
    token = seating.join(table, wanted.name)
    for level in wanted.bots:
        seating.add_bot(table, level)
    return table, token


def _checked(games: Sequence[Game], settings: Settings) -> list[Game]:
    for game in games:
        if (least := dealing.least_to_play(game)) > settings.buy_in:
            raise Refused(
                "bad_request",
                f"buy_in ({settings.buy_in}) is under the {least} that it takes to ante in"
                f" {game.preset.title}",
            )
        if isinstance(rules := game.preset.rules, CasinoRules):
            odds = [*rules.ante_bonus.as_dict().values(), *rules.pair_plus.as_dict().values()]
            if max(odds, default=0) * rules.max_bet > _LARGEST_PRIZE:
                raise Refused("limit", "At those odds max_bet could win over a trillion chips")
    return [game.spelt_out() for game in games]


def start(table: Table) -> None:
    if table.status == "ended":
        raise Refused("not_now", "The night has ended: open the next one first")
    if table.status == "lobby":
        if not dealing.choices(table):
            raise Refused("not_now", str(dealing.obstacle(table, table.games[0])))
        log.info("Table %.6s started night %d", table.id, table.night.number)
    if table.status == "playing" and table.ending:
        table.ending = False
        table.say("The night goes on after all.")
    table.status = "playing"


def pause(table: Table) -> None:
    if table.status != "playing":
        raise Refused("not_now", "The table isn't playing")
    table.status = "paused"


def end(table: Table) -> None:
    if not table.in_play:
        dealing.end_night(table)
    elif not table.ending or table.status == "paused":
        table.status, table.ending = "playing", True
        table.say("This is the last hand of the night.")


def again(table: Table) -> None:
    """Open the next night: the bots and whoever is here sit down to fresh stacks."""
    if table.status != "ended":
        raise Refused("not_now", "End this night first")
    staying = [person for person in table.seated if person.bot or person.id in table.present]
    table.unsaved.append(table.night)
    table.night = Night(table.night.number + 1, now(), chip_value=table.night.chip_value)
    table.status, table.play, table.brag_pack = "lobby", None, None
    table.resting = table.locked = False
    for person in list(table.people.values()):
        seating.clear_chair(person)
        person.removed, person.time_outs = False, 0
        if person.bot and person not in staying:
            del table.people[person.id]
    for person in staying[: max(game.preset.table_sizes[-1] for game in table.games)]:
        seating.take_chair(table, person)
    table.say(f"Night {table.night.number} is open.")


def remove(table: Table, person: Person) -> None:
    if person.id == table.acting_host:
        raise Refused("not_now", "You can't remove yourself: leave instead")
    table.say(f"The host removed {person.label}.")
    if person.chair is not None:
        seating.leave(table, person)
    # A stand-in can free the host's chair, but not keep the host out.
    person.removed = person.id != table.host


def answer_rebuy(table: Table, person: Person, approve: bool) -> None:
    if not person.wants_rebuy:
        raise Refused("not_now", f"{person.name} isn't asking to rebuy")
    if approve:
        seating.rebuy(table, person)
    else:
        person.wants_rebuy = False
        table.say(f"The host turned down {person.name}'s rebuy.")


def correct(table: Table, person: Person, chips: int) -> None:
    stack = table.sitting(person).stack + person.correction
    if stack + chips < 0:
        raise Refused("bad_request", f"{person.name} has only {stack}")
    person.correction += chips
    if table.is_in_hand(person):
        table.say(
            f"The host will correct {person.label}'s stack by {chips:+} after this hand.",
            lasting=True,
        )
    else:
        seating.apply_correction(table, person)


def change_settings(table: Table, change: commands.ChangeSettings) -> None:
    before, games_before = table.settings, table.games
    table.settings = before.changed(change.settings)
    table.games = _checked(change.games or table.games, table.settings)
    if table.settings.time_bank != before.time_bank:
        for person in table.people.values():
            person.bank = table.settings.time_bank
    if table.games != games_before:
        table.next_game = 0
        table.say("The host changed the games or their rules, from the next hand.", lasting=True)
    if changed := [
        str(field.title).lower()
        for name, field in Settings.model_fields.items()
        if getattr(before, name) != getattr(table.settings, name)
    ]:
        table.say(f"The host changed these settings: {', '.join(changed)}.")


def settle(table: Table, terms: commands.Settle) -> None:
    backer = _human(table.person(terms.backer)) if terms.backer else None
    if backer and not table.last_sitting(backer):
        raise Refused("not_now", f"{backer.name} hasn't played tonight")
    if terms.backer != table.night.backer:
        who = f"{backer.name} stands" if backer else "Everyone stands equally"
        table.say(f"{who} behind the bots and the house.")
    table.night.backer, table.night.chip_value = terms.backer, terms.chip_value


def reclaim(table: Table, person: Person) -> str:
    table.say(f"The host made a link to reclaim {_human(person).name}'s seat.", lasting=True)
    return keys.issue_link(person, by_host=True)


def sit_player_out(table: Table, person: Person) -> None:
    if _human(person).id in table.present:
        raise Refused("not_now", f"{person.name} is connected")
    seating.step_away(table, person)
    table.say(f"The host sat {person.name} out.")


def make_host(table: Table, person: Person) -> None:
    if _human(person).removed:
        raise Refused("not_now", f"{person.name} has been removed")
    if table.stand_in:
        table.stand_in = None if person.id == table.host else person.id
    else:
        table.host = person.id
    table.say(f"{person.name} now has the host's job.")


def successor(table: Table) -> Person | None:
    """Who should take over the host's job: the host, back again, or someone who is here."""
    if table.host in table.present:
        return table.people[table.host] if table.stand_in else None
    if table.stand_in in table.present:
        return None
    here = (person for person in table.people.values() if person.id in table.present)
    return next((person for person in here if not person.removed), None)


def pass_the_job(table: Table) -> None:
    if person := successor(table):
        is_host = person.id == table.host
        table.stand_in = None if is_host else person.id
        table.say(f"{person.name} is {'back as' if is_host else 'standing in for'} the host.")


def _human(person: Person) -> Person:
    if person.bot:
        raise Refused("bad_request", f"{person.name} is a bot")
    return person
