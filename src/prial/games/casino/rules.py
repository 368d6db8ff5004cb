"""The rules of Casino Brag that a host can set."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from prial.cards import RANK_NAMES, RANKS
from prial.engine.figures import read_figures
from prial.engine.rules import Chips, Rules, SomeChips, as_word

_TYPED_RANKS = dict(zip(RANK_NAMES, RANKS, strict=True)) | {"10": "T"}
_EXAMPLES = "such as 5-4-1 or {prial=5}"


class PayTable(Rules):
    """Odds "to 1". A hand that isn't listed loses Pair Plus, or earns no bonus."""

    _noun: ClassVar[str] = "hand"

    prial: Chips | None = Field(None, title="Prial")
    running_flush: Chips | None = Field(None, title="Running flush")
    run: Chips | None = Field(None, title="Run")
    flush: Chips | None = Field(None, title="Flush")
    pair: Chips | None = Field(None, title="Pair")
    high_card: Chips | None = Field(None, title="High card")

    @model_validator(mode="before")
    @classmethod
    def _from_figures(cls, given: Any) -> Any:
        """Read the short form, such as "5-4-1": best hand first, and down to a pair at most."""
        if isinstance(given, Mapping):
            return given
        figures = _figures(given)
        if len(figures) > 5:
            raise ValueError(f"takes at most five figures, from prial down to pair, {_EXAMPLES}")
        # The top two may come either way round: the running flush ranks lower, but is the rarer.
        if sorted(figures[:2], reverse=True) + figures[2:] != sorted(figures, reverse=True):
            raise ValueError(f"should list the best hand's odds first, {_EXAMPLES}")
        return dict(zip(cls.model_fields, figures, strict=False))

    def odds(self, kind: str) -> int | None:
        """What a kind of hand, such as "running flush", pays."""
        odds: int | None = getattr(self, kind.replace(" ", "_"))
        return odds


def _figures(given: object) -> list[int]:
    if given == [] or as_word(given) == "none":
        return []
    text = "-".join(map(str, given)) if isinstance(given, list | tuple) else str(given)
    if not isinstance(figures := read_figures(text), list):
        raise ValueError(f"should be none, or whole odds {_EXAMPLES}")
    return figures


def _as_rank(value: object) -> str:
    text = str(value).strip().lower()
    return _TYPED_RANKS.get(text, text.upper())


Rank = Literal["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"]


class CasinoRules(Rules):
    min_bet: SomeChips = Field(
        1, title="Least bet", description="For each of the Ante and Pair Plus."
    )
    max_bet: Chips = Field(
        500,
        validate_default=True,
        title="Largest bet",
        description="For each of the Ante and Pair Plus.",
    )
    qualifier: Annotated[Rank, BeforeValidator(_as_rank)] = Field(
        "Q", title="Dealer qualifies with", description="The dealer needs this high card or better."
    )
    ante_bonus: PayTable = Field(
        PayTable(prial=5, running_flush=4, run=1),
        title="Ante Bonus",
        description="Odds to 1 on the Ante of a hand that plays, whatever the dealer holds.",
    )
    pair_plus: PayTable = Field(
        PayTable(prial=40, running_flush=30, run=6, flush=4, pair=1),
        title="Pair Plus",
        description="Odds to 1 on your own three cards. A hand that isn't listed loses.",
    )

    @field_validator("max_bet")
    @classmethod
    def _limits_in_order(cls, most: int, info: ValidationInfo) -> int:
        if most < (least := info.data.get("min_bet", 0)):
            raise ValueError(f"can't be under the least bet, which is {least:,}")
        return most
