"""Deck memory: where in the Brag pack a player can tell that the cards they saw now lie.

A memory maps a card to the places it could be, one bit each, with the top of the pack as bit 0.
It is worked out from that player's views alone, and never from the pack.
"""

from prial.cards import PACK, UNSEEN
from prial.games.brag.hand import gathering_order
from prial.games.brag.view import BragView

Memory = dict[str, int]


def remember(memory: Memory, view: BragView) -> Memory:
    """The memory once the finished hand in `view` has gone under the pack."""
    seats, each = len(view.players), view.rules.cards
    used = seats * each
    bottom = _span(len(PACK) - used, used)
    order = gathering_order([seat for seat, move in view.history if move.verb == "fold"], seats)

    def lands(seat: int, first: int, count: int) -> int:
        if view.rules.gather == "loose":
            return bottom
        return _span(len(PACK) - used + order.index(seat) * each + first, count)

    # A blind player whose hand was shown saw it sorted, like everyone else.
    own = None if view.seat is None or view.players[view.seat].blind else view.seat
    after = {}
    for card, places in memory.items():
        after[card] = places >> used
        for place in range(used):
            seat = place % seats
            # A card that the player didn't find in their own hand can't have been dealt there.
            if places >> place & 1 and seat != own:
                after[card] |= lands(seat, place // seats, 1)
    for seat, player in enumerate(view.players):
        after |= {card: lands(seat, 0, each) for card in player.cards if card is not UNSEEN}
    if own is not None:
        after |= {card: lands(own, place, 1) for place, card in enumerate(view.cards)}
    return after


def recall(memory: Memory, dealt: int) -> tuple[list[str], list[str]]:
    """The cards sure to be among the top `dealt`, and those with half their places there."""
    due, maybe = [], []
    for card in reversed(PACK):
        if places := memory.get(card, 0):
            inside = (places & _span(0, dealt)).bit_count()
            if inside == places.bit_count():
                due.append(str(card))
            elif 2 * inside >= places.bit_count():
                maybe.append(str(card))
    return due, maybe


def _span(first: int, count: int) -> int:
    return ((1 << count) - 1) << first
