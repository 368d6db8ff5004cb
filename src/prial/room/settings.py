"""What a host chooses. Titles and descriptions appear on the host's form."""

from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool

from prial.engine.game import Preset
from prial.engine.options import on_form
from prial.engine.rules import AnyCase, Rules, SomeChips
from prial.engine.words import isolated
from prial.games.registry import find_preset, summary
from prial.room.money import ChipValue, Currency
from prial.room.text import tidied

Seconds = Annotated[float, Field(strict=True, ge=0, le=3600)]
GameTitle = Annotated[str, tidied(0, 32)]


class Settings(Rules):
    _noun: ClassVar[str] = "setting"

    title: Annotated[str, tidied(0, 60)] = Field(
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
    currency: Currency = Field(
        "",
        title="Currency",
        description="Optional: a sign or a code, such as £ or CHF.",
        json_schema_extra=on_form(leading=True),
    )
    chip_value: ChipValue = Field(
        None,
        title="Value of a chip",
        description="Optional: 0.05 or 5p. The summary then says who owes what in money.",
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
        title="Betting window",
        description="Seconds to place bets against the house; 0 waits until everyone is ready.",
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
        description="Where the pack isn't shuffled, show players which cards they saw are due.",
    )
    coach: Annotated[Literal["against_bots", "on", "off"], AnyCase] = Field(
        "against_bots",
        title="Coach",
        description="Chances and a suggested move: for a lone player against bots, all, or none.",
        json_schema_extra=on_form(choices={"against_bots": "Alone against bots"}),
    )


class TableGame(BaseModel):
    """One of a table's games: a preset's name, house rules, and any title that the host gave."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    game: str
    rules: dict[str, Any] | None = None
    title: GameTitle = ""

    @cached_property
    def preset(self) -> Preset:
        preset = find_preset(self.game, self.rules)
        return replace(preset, title=isolated(self.title)) if self.title else preset

    @cached_property
    def summary(self) -> str:
        return summary(self.preset)

    @cached_property
    def every_rule(self) -> dict[str, Any]:
        """Including any that are newer than the release which stored this."""
        return self.preset.rules.as_dict()

    def spelt_out(self) -> "TableGame":
        """Checked, and with every rule stated, so that a later change of default can't alter it."""
        return TableGame(game=self.preset.name, rules=self.every_rule, title=self.title)


def as_plain(value: object) -> object:
    """What a table holds that orjson can't write by itself."""
    if isinstance(value, TableGame):
        return {"game": value.game, "rules": value.rules, "title": value.title}
    if isinstance(value, Settings):
        return vars(value)
    if isinstance(value, Decimal):
        return str(value)
    raise TypeError
