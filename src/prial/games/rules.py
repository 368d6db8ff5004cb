"""What every game's rules have in common: checked, unchangeable, and able to explain themselves.

Each field's title and description are what the host reads on the rule form.
"""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from prial.errors import PrialError, explain, unknown

MOST_CHIPS = 1_000_000_000

Chips = Annotated[int, Field(strict=True, ge=0, le=MOST_CHIPS)]
SomeChips = Annotated[int, Field(strict=True, ge=1, le=MOST_CHIPS)]


def as_word(value: object) -> object:
    """Read "Every hand" or "every-hand" as "every_hand"."""
    if not isinstance(value, str):
        return value
    return "_".join(value.lower().replace("-", " ").split())


AnyCase = BeforeValidator(as_word)


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")
    _noun: ClassVar[str] = "rule"  # what an error calls one field

    @model_validator(mode="before")
    @classmethod
    def _known_names(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            raise ValueError("should be a table of names and values")
        named = {as_word(name): value for name, value in given.items()}
        for name in named:
            if name not in cls.model_fields:
                raise ValueError(unknown(cls._noun, name, cls.model_fields))
        return named

    def changed(self, changes: Mapping[str, object]) -> Self:
        """These rules with some replaced. An impossible one is refused by name."""
        try:
            return self.model_validate({**self.as_dict(), **changes})
        except ValidationError as error:
            raise PrialError(explain(error)) from None

    def as_dict(self) -> dict[str, Any]:
        """Every rule spelt out, as TOML and JSON hold them."""
        return self.model_dump(mode="json", exclude_none=True)
