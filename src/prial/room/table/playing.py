"""Moves at a table: whose they are, whether they are in time, and those made for people."""

from prial.engine.backstage import play_checked
from prial.engine.moves import Move
from prial.errors import IllegalMove, one_of
from prial.games.brag.rules import BragRules
from prial.room.refusal import Refused
from prial.room.table import dealing, seating, window
from prial.room.table.model import Person, Play, Table

_OPTIONAL = ("look", "lend")
_WHEN_TIME_IS_UP = ("check", "keep", "grab", "fold")


def awaited(table: Table) -> list[Person]:
    """Those whom the table is waiting for."""
    if table.choosing:
        return [table.people[table.choosing]]
    if (play := table.play) is None:
        return []
    return [table.people[play.seats[seat]] for seat in seats_to_act(play)]


def seats_to_act(play: Play) -> tuple[int, ...]:
    if play.window is None:
        return play.hand.to_act
    return tuple(seat for seat, slip in enumerate(play.window) if not slip.ready)


def moves(table: Table, seat: int) -> tuple[Move, ...]:
    """The referee's moves for a seat in the hand, less any that the room doesn't allow."""
    play = table.play
    if play is None or table.status != "playing" or play.seats[seat] in play.absent:
        return ()
    if play.window is not None:
        return window.moves(play, seat, play.window[seat])
    offered = play.hand.moves(seat)
    if not offered or not allows_loans(play):
        return offered
    return tuple([move for move in offered if not _is_bot_loan(table, seat, move)])


def allows_loans(play: Play) -> bool:
    rules = play.hand.rules
    return type(rules) is BragRules and rules.short == "borrow"


def _is_bot_loan(table: Table, seat: int, move: Move) -> bool:
    if move.to is None or table.play is None:
        return False
    return any(table.people[table.play.seats[party]].bot for party in (seat, move.to))


def make_move(table: Table, person: Person, turn: int, text: str, ready: bool = True) -> None:
    """A person's or a bot's own move, for the decision that `turn` names."""
    # The hand may come round to a player while their look is on its way.
    is_optional = text.strip().lower().startswith(_OPTIONAL)
    if not (person.turn_after_move if is_optional else person.turn) <= turn <= person.turn:
        raise Refused("stale", "That move was for another turn, so it wasn't made")
    if table.choosing == person.id:
        _check_playing(table)
        games = dealing.choices(table)
        if (game := games.get(" ".join(text.lower().split()))) is None:
            raise IllegalMove("It is your choice of game", one_of(list(games)))
        dealing.deal(table, game)
    else:
        play, seat = _place(table, person)
        if play.window is not None:
            window.confirm(play, seat, play.window[seat], text, ready)
        else:
            move = play.hand.check(seat, text)
            if _is_bot_loan(table, seat, move):
                raise IllegalMove("Bots neither lend nor borrow")
            _play(table, play, seat, move)
    person.time_outs = 0
    person.spend_turn()


def _check_playing(table: Table) -> None:
    if table.status == "paused":
        raise Refused("not_now", "The table is paused")


def _place(table: Table, person: Person) -> tuple[Play, int]:
    _check_playing(table)
    if (play := table.in_play) is None:
        raise Refused("not_now", "No hand is being played")
    if (seat := play.seat_of(person)) is None:
        raise Refused("not_now", "You aren't in this hand")
    if person.id in play.absent:
        raise Refused("not_now", "You have stepped away from this hand")
    return play, seat


def _play(table: Table, play: Play, seat: int, move: Move) -> None:
    """`move` comes from the referee: listed, or checked."""
    hand = play.hand
    still_asked = [s for s in hand.to_act if s != seat or move.verb in _OPTIONAL]
    play_checked(hand, seat, move)
    play.moves.append((seat, str(move)))
    if newly_asked := [s for s in hand.to_act if s not in still_asked]:
        table.prompt += 1
        for other in newly_asked:
            table.people[play.seats[other]].prompt()
    if play.loan_declined is not None and (newly_asked or not _lenders(table, play)):
        play.loan_declined = None
    if hand.result:
        dealing.finish(table, play, hand.result)


def move_for(table: Table, person: Person) -> None:
    """Make the harmless move for someone who hasn't."""
    play = table.in_play
    if play is None:
        dealing.deal(table, next(iter(dealing.choices(table).values())))
    elif play.window is not None:
        play.window[play.seats.index(person.id)].ready = True
    else:
        seat = play.seats.index(person.id)
        offered = play.hand.moves(seat)
        _play(table, play, seat, next(m for v in _WHEN_TIME_IS_UP for m in offered if m.verb == v))
    person.spend_turn()


def time_out(table: Table, person: Person) -> None:
    person.bank = 0.0
    person.time_outs += 1
    if person.time_outs == 1:
        table.say(f"{person.name} ran out of time.")
    else:
        table.say(f"{person.name} ran out of time twice, and is sitting out.")
        seating.step_away(table, person)
    if table.in_play or not person.sitting_out:
        move_for(table, person)


def close_window(table: Table) -> None:
    """Unconfirmed bets sit the round out, and that is no time-out."""
    if (play := table.play) and (slips := play.window):
        play.window = None
        for seat, slip in enumerate(slips):
            _play(table, play, seat, window.final_bet(play, seat, slip))
            table.people[play.seats[seat]].spend_turn()


def draft(table: Table, person: Person, ante: int, pair_plus: int) -> None:
    play, seat = _place(table, person)
    if play.window is None:
        raise Refused("not_now", "Betting has closed")
    window.draft(play, seat, play.window[seat], ante, pair_plus)


def be_ready(table: Table, person: Person) -> None:
    if (play := table.play) and play.hand.over:
        play.ready = list({*play.ready, person.id})
        if table.present.intersection(play.seats) <= set(play.ready) and person.id in play.seats:
            table.resting = False
        return
    play, seat = _place(table, person)
    if play.window is None:
        raise Refused("not_now", "There is nothing to be ready for")
    play.window[seat].ready = True


def _lenders(table: Table, play: Play) -> list[str]:
    return [
        person_id
        for seat, person_id in enumerate(play.seats)
        if any(move.verb == "lend" for move in moves(table, seat))
    ]


def may_ask_loan(table: Table, play: Play, seat: int) -> bool:
    if not allows_loans(play):
        return False
    return play.loan_declined is None and seat in play.hand.to_act and bool(_lenders(table, play))


def ask_loan(table: Table, person: Person) -> None:
    play, seat = _place(table, person)
    if not may_ask_loan(table, play, seat):
        raise Refused("not_now", "You can ask once a turn, when you are short and someone can lend")
    play.loan_declined = []


def decline_loan(table: Table, person: Person) -> None:
    play, _ = _place(table, person)
    if play.loan_declined is None or person.id not in _lenders(table, play):
        raise Refused("not_now", "Nobody is asking you for a loan")
    if person.id not in play.loan_declined:
        play.loan_declined.append(person.id)


def carry_on(table: Table) -> None:
    """Do everything that needs nobody's decision. This follows every change."""
    while table.status == "playing":
        if play := table.in_play:
            if not _take_forced_step(table, play):
                return
        elif table.resting or not table.present:
            # Nothing is dealt to an empty room: the pause starts over when someone is back.
            table.resting, table.choosing = True, None
            return
        else:
            dealing.deal_next(table)
            if not table.in_play:
                return


def _take_forced_step(table: Table, play: Play) -> bool:
    seats = seats_to_act(play)
    if not seats:
        close_window(table)
        return True
    for seat in seats:
        offered = play.hand.moves(seat)
        if play.seats[seat] in play.absent or (len(offered) == 1 and offered[0].verb == "grab"):
            move_for(table, table.people[play.seats[seat]])
            return True
    return False
