"""What every game's rules have in common: checked, unchangeable, and able to explain themselves.

Each field's title and description are what the host reads on the rule form.
"""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from prial.cards import RANK_NAMES, RANKS, rank_plural, rank_symbol
from prial.engine.figures import read_whole
from prial.errors import PrialError, explain, quoted, unknown

MOST_CHIPS = 1_000_000_000

Json = dict[str, Any]
Chips = Annotated[int, Field(strict=True, ge=0, le=MOST_CHIPS), BeforeValidator(read_whole)]
SomeChips = Annotated[int, Field(strict=True, ge=1, le=MOST_CHIPS), BeforeValidator(read_whole)]


def as_word(value: object) -> object:
    """Read "Every hand" or "every-hand" as "every_hand"."""
    if not isinstance(value, str):
        return value
    return "_".join(value.lower().replace("-", " ").split())


AnyCase = BeforeValidator(as_word)


_TYPED_RANKS = {
    word: rank
    for place, rank in enumerate(RANKS)
    for word in (RANK_NAMES[place], rank_plural(place), rank_symbol(place))
}


def _as_rank(value: object) -> str:
    text = str(value).strip().lower()
    return _TYPED_RANKS.get(text, text.upper())


Rank = Annotated[
    Literal["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"],
    BeforeValidator(_as_rank),
]


def by_word(given: Mapping[str, Any], word: Callable[[str], object] = as_word) -> dict[str, Any]:
    """A table with each name as `word` spells it. Two names for one thing are refused."""
    names: dict[str, str] = {}
    for name in given:
        if (first := names.setdefault(str(word(name)), name)) != name:
            raise PrialError(f"{quoted(first)} and {quoted(name)} are the same: give only one")
    return {spelt: given[name] for spelt, name in names.items()}


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")
    _noun: ClassVar[str] = "rule"  # what an error calls one field

    @model_validator(mode="before")
    @classmethod
    def _known_names(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            raise ValueError("should be a table of names and values")
        named = by_word(given)
        for name in named:
            if name not in cls.model_fields:
                raise ValueError(unknown(cls._noun, name, cls.model_fields))
        return named

    def changed(self, changes: Mapping[str, object]) -> Self:
        """These rules with some replaced. An impossible one is refused by name."""
        try:
            return self.model_validate(self.as_dict() | by_word(changes))
        except ValidationError as error:
            raise PrialError(explain(error)) from None

    def as_dict(self) -> dict[str, Any]:
        """Every rule spelt out, as TOML and JSON hold them."""
        return self.model_dump(mode="json", exclude_none=True)


HouseRules = Mapping[str, object] | Rules | None  # as a caller gives them
