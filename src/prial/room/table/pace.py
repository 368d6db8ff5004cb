"""How long bots pause, in units of `bot_delay`.

A pause is set before the bot decides, from what a spectator can see, so it tells nothing of the
cards.
"""

from itertools import takewhile

from prial.engine.moves import FOLD
from prial.room.refusal import Refused
from prial.room.table.model import Person, Play, Table

_FREE, _CHEAP, _BIG = 0.5, 0.7, 2.0
_BIG_SHARE = 0.25  # of the bot's stack
# Once no person is left in, each move is a little quicker than the last, since some hands are long.
_BRISK, _QUICKENING, _BRISKEST = 0.3, 0.85, 0.08


def pause(table: Table, play: Play, bot: Person) -> float:
    seat = play.seats.index(bot.id)
    if play.skipped or _has_just_looked(play, seat):
        return 0
    if is_left_to_bots(table, play):
        return max(_BRISK * _QUICKENING ** _bots_moves_in_a_row(table, play), _BRISKEST)
    game, hand = play.preset.game, play.hand
    staying = [move for move in hand.moves(seat) if move != FOLD and not game.verb(move).optional]
    if not (price := min((move.cost for move in staying), default=0)):
        return _FREE
    return _CHEAP + (_BIG - _CHEAP) * min(price / (_BIG_SHARE * hand.stacks[seat]), 1)


def _has_just_looked(play: Play, seat: int) -> bool:
    """Or made any other move that leaves the turn theirs."""
    if not play.moves or play.moves[-1][0] != seat:
        return False
    game = play.preset.game
    return game.verb(game.read_move(play.moves[-1][1])).optional


def _bots_moves_in_a_row(table: Table, play: Play) -> int:
    movers = (table.people[play.seats[seat]] for seat, _ in reversed(play.moves[-30:]))
    return len(list(takewhile(lambda person: person.bot, movers)))


def is_left_to_bots(table: Table, play: Play) -> bool:
    return all(
        player.folded or table.people[who].bot or who in play.absent
        for who, player in zip(play.seats, play.hand.view(None).players, strict=True)
    )


def may_skip(table: Table, person: Person) -> bool:
    """Only when no other player is there, who might be watching the hand."""
    if table.present != {person.id} or table.status != "playing":
        return False
    return (play := table.in_play) is not None and not play.skipped and is_left_to_bots(table, play)


def skip(table: Table, person: Person) -> None:
    if not table.in_play or table.in_play.skipped:
        return  # the bots got there first
    if not may_skip(table, person):
        raise Refused("not_now", "You can skip a hand that you are out of, when alone with bots")
    table.in_play.skipped = True
