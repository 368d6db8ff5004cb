"""Ranking many hands at once."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prial.analysis.kernels.bitsets import Ints, bits
from prial.analysis.kernels.compiled import kernel, on_all_cores
from prial.analysis.showdowns.tables import RANKINGS, Table, look_up, table
from prial.cards import BUG_PACK, check_cards
from prial.engine.rules import as_word
from prial.errors import PrialError, unknown

_NOT_A_CARD = 1 << 15  # a bit that is in no lane
_ROWS_A_JOB = 1 << 19

_look_up = kernel(inline="always")(look_up)


def rank_many(cards: ArrayLike, ranking: str) -> NDArray[np.int32]:
    """The strength of each row of `cards`, higher winning. Only their order is promised.

    A card is 4 × rank + suit, with the deuce as rank 0, suits in the order cdhs and the joker 52.
    `ranking` is "brag" for 3 to 5 cards, or "poker" or "low" for 5 or 6.
    """
    name = str(as_word(ranking))
    if name not in RANKINGS:
        raise PrialError(unknown("ranking", ranking, RANKINGS))
    _, sizes, pack = RANKINGS[name]
    rows = _as_rows(cards, name, sizes)
    lookup = table(name, rows.shape[1])
    bit_of = np.full(256, _NOT_A_CARD, np.int64)
    bit_of[: len(pack)] = bits(pack)
    strengths = np.empty(len(rows), np.int32)

    def rank_from(first: int) -> None:
        part = slice(first, first + _ROWS_A_JOB)
        if (faulty := _rank_rows(rows[part], bit_of, lookup, strengths[part])) >= 0:
            _refuse(rows, first + faulty, name)

    if len(rows) <= _ROWS_A_JOB:
        rank_from(0)
    else:
        list(on_all_cores(rank_from, range(0, len(rows), _ROWS_A_JOB)))
    return strengths


def _as_rows(cards: ArrayLike, ranking: str, sizes: range) -> NDArray[np.uint8]:
    wanted = f"cards should be an (n, k) array with k from {sizes[0]} to {sizes[-1]} for {ranking}"
    try:
        rows = np.asarray(cards)
    except ValueError:
        raise PrialError(f"{wanted}, but its rows differ in length") from None
    if rows.ndim != 2 or rows.shape[1] not in sizes:
        raise PrialError(f"{wanted}, not one of shape {rows.shape}")
    if not np.issubdtype(rows.dtype, np.integer):
        raise PrialError(f"cards should hold whole numbers, ideally uint8, not {rows.dtype}")
    if rows.dtype != np.uint8:  # narrowing would turn 256 into a deuce
        for row in np.flatnonzero(((rows < 0) | (rows >= len(BUG_PACK))).any(axis=1)):
            _refuse(rows, int(row), ranking)
    narrowed = np.ascontiguousarray(rows, np.uint8).view()
    narrowed.flags.writeable = False  # or read-only input would need a kernel of its own
    return narrowed


def _refuse(rows: NDArray[np.integer], row: int, ranking: str) -> None:
    codes = rows[row].tolist()
    try:
        for code in codes:
            if not 0 <= code < len(BUG_PACK):
                raise PrialError(
                    f"{code} is not a card: they run from 0 to 51, and 52 is the joker"
                )
        check_cards([BUG_PACK[code] for code in codes], RANKINGS[ranking].pack)
    except PrialError as error:
        raise PrialError(f"Row {row}, {codes}: {error}") from None


@kernel()
def _rank_rows(rows: NDArray[np.uint8], bit_of: Ints, lookup: Table, out: NDArray[np.int32]) -> int:
    """Rank each row into `out`. Returns the first row that isn't a hand, or -1."""
    size = rows.shape[1]
    for row in range(len(rows)):
        hand = total = 0
        for place in range(6):  # a constant, so that the loop is unrolled
            if place < size:
                bit = bit_of[rows[row, place]]
                hand |= bit
                total += bit
        if total != hand or hand & _NOT_A_CARD:
            return row
        out[row] = _look_up(lookup, hand)
    return -1
