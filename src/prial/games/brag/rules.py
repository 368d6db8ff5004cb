"""The rules of Brag that a host can set."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from prial.engine.rules import AnyCase, Chips, Rules, SomeChips


class BragRules(Rules):
    ante: SomeChips = Field(
        2, title="Ante", description="Everyone pays it, and it is the opening stake."
    )
    cards: int = Field(
        3, strict=True, ge=3, le=5, title="Cards", description="Dealt to each; the best three play."
    )
    blind: StrictBool = Field(
        True,
        title="Blind play",
        description="Everyone starts blind, and bets at half price until they look.",
    )
    raise_limit: Chips = Field(
        0,
        title="Raise limit",
        description="The most that one bet may lift the stake; 0 is no limit.",
    )
    short: Annotated[Literal["cover", "see", "borrow"], AnyCase] = Field(
        "cover",
        title="Short of chips",
        description="Cover the pot with all you have, do so only to see, or borrow. A coverer can"
        " win more than they matched; under the other two a big stack can price a small one out."
        " Both are traditional, and a raise limit tames them.",
    )
    shuffle: Annotated[Literal["after_prial", "every_hand"], AnyCase] = Field(
        "after_prial",
        title="Shuffle",
        description="By tradition the pack is shuffled only after a prial is shown.",
    )
    gather: Annotated[Literal["loose", "in_order"], AnyCase] = Field(
        "loose",
        title="Gathering",
        description="How used cards go under the pack. In order, someone who keeps notes knows"
        " about 95% of the cards by hand 30.",
    )
