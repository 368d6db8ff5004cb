"""A model's fields as a form or a page shows them, so that a new rule needs no new markup."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from prial.cards import RANK_NAMES, RANKS
from prial.engine.rules import Rules

Schema = dict[str, Any]

# Any other choice is shown as it is spelt.
_WORDING = {
    "against_bots": "Alone against bots",
    "after_prial": "After a prial is shown",
    "any": "Any low",
    "ask": "Ask the host",
    "cover": "Cover the pot",
    "dealer": "Dealer's choice",
    "eight": "Eight or better",
    "rotate": "In rotation",
    "see": "Cover only to see",
} | {rank: f"{name.capitalize()} high" for rank, name in zip(RANKS, RANK_NAMES, strict=True)}


@dataclass(frozen=True)
class Option:
    name: str
    title: str
    description: str
    kind: str  # a JSON Schema type
    value: Any
    optional: bool
    least: float | None
    most: float | None
    choices: dict[str, str]  # each value's wording
    parts: list["Option"]  # of a list or a table

    @property
    def shown(self) -> str:
        """The value in words."""
        match self.kind:
            case "boolean":
                return "Yes" if self.value else "No"
            case "array":
                return ", ".join(part.shown for part in self.parts)
            case "object":
                listed = [part for part in self.parts if part.value is not None]
                return ", ".join(f"{part.title} {part.shown}" for part in listed) or "None"
            case "integer" | "number":
                return f"{self.value:,}"
        return self.choices.get(self.value, str(self.value))


def options(rules: Rules) -> list[Option]:
    schema = _schema(type(rules))
    return _option("", schema, rules.as_dict(), schema.get("$defs", {})).parts


@cache
def _schema(model: type[Rules]) -> Schema:
    return model.model_json_schema()


def _option(name: str, field: Schema, value: Any, definitions: Schema) -> Option:
    optional = "anyOf" in field
    if optional:
        field = field["anyOf"][0] | field
    if "$ref" in field:
        field = definitions[field["$ref"].rpartition("/")[2]] | field
    parts = [
        _option(key, part, value.get(key), definitions)
        for key, part in field.get("properties", {}).items()
    ]
    if field["type"] == "array":
        parts = [
            _option(str(place), field["items"] | {"title": str(place)}, item, definitions)
            for place, item in enumerate(value, 1)
        ]
    return Option(
        name,
        field.get("title", name),
        field.get("description", ""),
        field["type"],
        int(value) if isinstance(value, float) and value.is_integer() else value,
        optional,
        field.get("minimum"),
        field.get("maximum"),
        {word: _WORDING.get(word, _spelt(word)) for word in field.get("enum", ())},
        parts,
    )


def _spelt(word: str) -> str:
    return word.replace("_", " ").capitalize()
