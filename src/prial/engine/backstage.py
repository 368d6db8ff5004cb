"""The dealer's side of a hand, which records and the room need and players never do."""

from collections.abc import Sequence

from prial.cards import UNSEEN, Card, Cards, check_cards, shuffled
from prial.engine.game import Preset
from prial.engine.hand import Hand, chance
from prial.engine.moves import Move, seat_name
from prial.engine.view import Action, Deal, place_name
from prial.errors import IllegalMove


def whole_log(hand: Hand) -> list[Action | Deal]:
    """Every deal and move, secrets included."""
    return list(hand._log)


def log_seen_by(hand: Hand, seat: int | None) -> list[Action | Deal]:
    """The deals and moves as far as `seat` knows them now. None is a spectator."""
    if seat is not None:
        hand._check_seat(seat)
    return hand._log_seen_by(seat)


def secrets(hand: Hand, seat: int) -> tuple[Cards, Move | None]:
    """What `hand.view(seat)` adds to a spectator's view: its `cards` and `pending`."""
    return hand._secrets(seat)


def cards_drawn(hand: Hand) -> int:
    return hand._drawn


def barred(hand: Hand, seat: int) -> dict[str, str]:
    """Why the seat to act can't make each usual move that isn't listed."""
    return hand._barred(seat)


def play_checked(hand: Hand, seat: int, move: Move) -> None:
    """Play what `hand.check` or `hand.moves` has just returned, without checking it again."""
    hand._make(seat, move)


class Redeal:
    """Plays a hand again with no pack, taking each deal as it is named."""

    def __init__(self, preset: Preset, stacks: Sequence[int]) -> None:
        self._pack = preset.pack
        self._dealt: list[Card] = []
        self.hand = preset.referee(preset.rules, stacks, None)

    def take(self, step: Action | Deal) -> None:
        """Raises PrialError for a wrong step, after which the hand is of no use."""
        hand = self.hand
        if hand.over:
            raise IllegalMove("The hand is over", "nothing more can happen")
        if not hand._due:
            if isinstance(step, Deal):
                waiting = " and ".join(map(seat_name, hand.to_act))
                raise hand._refusal(hand.to_act[0], f"No cards are due, as {waiting} must move")
            hand.play(*step)
            return
        to, count = hand._due[0]
        expected = f"deal {place_name(to)} {count} card{'s' * (count > 1)}"
        if isinstance(step, Action):
            raise IllegalMove("The cards are still being dealt", expected)
        if (step.to, len(step.cards)) != (to, count):
            raise IllegalMove("That is not the deal that is due", expected)
        for card in step.cards:
            if card is not UNSEEN:
                if card in self._dealt:
                    raise IllegalMove(f"{card} is dealt twice", f"{expected} from those left")
                check_cards([card], self._pack)
            self._dealt.append(card)
        hand._deal(step.cards)

    def finish(self) -> Hand:
        """The hand so far. After any further move, deals come at random from the unnamed cards."""
        self.hand._stock = shuffled([c for c in self._pack if c not in self._dealt], chance(None))
        self.hand._has_gaps = UNSEEN in self._dealt
        return self.hand
