"""What a host chooses and what people type. Titles and descriptions appear on the host's form."""

import unicodedata
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool

from prial.engine.game import Preset
from prial.engine.options import on_form
from prial.engine.rules import AnyCase, Rules, SomeChips
from prial.games.registry import find_preset

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def _text(least: int, most: int) -> AfterValidator:
    def tidy(text: str) -> str:
        words = " ".join(unicodedata.normalize("NFC", text).split())
        # Joiners hold emoji and some scripts together. Other invisible characters only deceive.
        visible = (c for c in words if c in "\u200c\u200d" or not _is_control(c))
        text = "".join(visible).strip(" \u200c\u200d")
        if len(text) < least:
            raise ValueError("can't be empty")
        if len(text) > most:
            raise ValueError(f"can't be longer than {most} characters")
        return text

    return AfterValidator(tidy)


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs") or char in _BLANK_LETTERS


Name = Annotated[str, _text(1, 32)]
ChatText = Annotated[str, _text(1, 500)]
Seconds = Annotated[float, Field(strict=True, ge=0, le=3600)]


class Settings(Rules):
    _noun: ClassVar[str] = "setting"

    title: Annotated[str, _text(0, 60)] = Field(
        "",
        title="Table name",
        description="What your friends will see.",
        json_schema_extra=on_form(leading=True),
    )
    buy_in: SomeChips = Field(
        200,
        title="Buy-in",
        description="The chips each player starts with.",
        json_schema_extra=on_form(leading=True),
    )
    choice: Annotated[Literal["rotate", "dealer"], AnyCase] = Field(
        "rotate",
        title="Next game",
        description="With several games, they rotate or the dealer picks.",
        json_schema_extra=on_form(
            leading=True, choices={"rotate": "In rotation", "dealer": "Dealer's choice"}
        ),
    )
    clock: Seconds = Field(
        30,
        title="Turn clock",
        description="Seconds a turn; 0 is no clock.",
        json_schema_extra=on_form(leading=True, zero="No clock"),
    )
    time_bank: Seconds = Field(
        60, title="Time bank", description="Extra seconds for each player, to last the night."
    )
    betting_window: Seconds = Field(
        20,
        title="Casino betting window",
        description="Seconds to place bets; 0 waits until everyone is ready.",
    )
    result_pause: Seconds = Field(
        6, title="Pause after a hand", description="Seconds that a result stays on the table."
    )
    bot_delay: Seconds = Field(
        1, title="Bots' pace", description="Seconds that a bot waits before it moves."
    )
    host_timeout: Seconds = Field(
        60,
        title="Stand-in host",
        description="Seconds that the host may be away before another player stands in.",
    )
    rebuys: Annotated[Literal["free", "ask"], AnyCase] = Field(
        "free",
        title="Rebuys",
        description="Let rebuys through, or have players ask the host.",
        json_schema_extra=on_form(leading=True, choices={"ask": "Ask the host"}),
    )
    deck_memory: StrictBool = Field(
        False,
        title="Deck memory",
        description="In Brag, show each player which of the cards they have seen are due.",
    )
    coach: Annotated[Literal["against_bots", "on", "off"], AnyCase] = Field(
        "against_bots",
        title="Coach",
        description="Chances and a suggested move: for a lone player against bots, all, or none.",
        json_schema_extra=on_form(choices={"against_bots": "Alone against bots"}),
    )


class Game(BaseModel):
    """One of a table's games: a preset's name, and house rules."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    game: str
    rules: dict[str, Any] | None = None

    @cached_property
    def preset(self) -> Preset:
        return find_preset(self.game, self.rules)

    def spelt_out(self) -> "Game":
        """Checked, and with every rule stated, so that a later change of default can't alter it."""
        return Game(game=self.preset.name, rules=self.preset.rules.as_dict())


def as_plain(value: object) -> object:
    """What a table holds that orjson can't write by itself."""
    if isinstance(value, Game):
        return {"game": value.game, "rules": value.rules}
    if isinstance(value, Settings):
        return vars(value)
    if isinstance(value, Decimal):
        return str(value)
    raise TypeError
