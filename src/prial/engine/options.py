"""A model's fields as a form or a page shows them, so that a new rule needs no new markup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from prial.engine.rules import Rules

Schema = dict[str, Any]


def on_form(
    *,
    leading: bool = False,
    heading: str = "",
    choices: Mapping[Any, str] | None = None,
    usual: Mapping[str, Sequence[str]] | None = None,
    zero: str = "",
    when: Mapping[str, Sequence[object]] | None = None,
    titles: Mapping[str, Mapping[str, str]] | None = None,
    at_showdown: bool = False,
) -> Schema:
    """How a field is offered. Pass it to `Field` as `json_schema_extra`.

    A `leading` field is in plain sight, and the rest are folded away, each under its `heading`.
    `choices` words a value; one that it leaves out is shown as it is spelt. `usual` names the
    common values of a list that may also be typed. `zero` is what 0 means, such as "No limit".
    `when` lists the values that other fields must have for this one to apply, and `titles`
    gives it another title for some value of another field. A rule that is `at_showdown` changes
    which hand wins, so the odds depend on it.
    """
    return {
        "form": {
            "leading": leading,
            "heading": heading,
            "choices": [list(pair) for pair in (choices or {}).items()],
            "usual": {name: list(items) for name, items in (usual or {}).items()},
            "zero": zero,
            "when": {name: list(values) for name, values in (when or {}).items()},
            "titles": {name: dict(by_value) for name, by_value in (titles or {}).items()},
            "at_showdown": at_showdown,
        }
    }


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
    parts: list["Option"]  # of a table, or of a list of fixed length
    leading: bool
    heading: str
    choices: dict[Any, str]  # each value's wording
    usual: dict[str, list[str]]
    zero: str
    when: dict[str, list[Any]]
    titles: dict[str, dict[str, str]]
    at_showdown: bool

    @property
    def shown(self) -> str:
        """The value in words."""
        match self.kind:
            case "boolean":
                return "Yes" if self.value else "No"
            case "array":
                names = (name for name, items in self.usual.items() if {*items} == {*self.value})
                return next(names, ", ".join(map(_plain, self.value)) or "None")
            case "object":
                listed = [part for part in self.parts if part.value is not None]
                return ", ".join(f"{part.title} {part.shown}" for part in listed) or "None"
        if self.value == 0 and self.zero:
            return self.zero
        return self.choices.get(self.value) or _plain(self.value) or "None"


def options(rules: Rules) -> list[Option]:
    schema = _schema(type(rules))
    return _option("", schema, rules.as_dict(), schema.get("$defs", {})).parts


def in_force(rules: Rules) -> list[Option]:
    """The options that apply, given the others."""
    values = rules.as_dict()
    return [
        option
        for option in options(rules)
        if all(values.get(name) in allowed for name, allowed in option.when.items())
    ]


def changes(before: Rules, after: Rules) -> list[str]:
    """A line for each difference, such as "Ante 5 → 6"."""
    return [
        f"{new.title} {old.shown} → {new.shown}"
        for old, new in zip(options(before), options(after), strict=True)
        if old.shown != new.shown
    ]


@cache
def _schema(model: type[Rules]) -> Schema:
    return model.model_json_schema(mode="serialization")


def _option(name: str, field: Schema, value: Any, definitions: Schema) -> Option:
    optional = "anyOf" in field
    if optional:
        field = field["anyOf"][0] | field
    if "$ref" in field:
        field = definitions[field["$ref"].rpartition("/")[2]] | field
    parts = [
        _option(key, part, (value or {}).get(key), definitions)
        for key, part in field.get("properties", {}).items()
    ]
    if "minItems" in field and field["minItems"] == field.get("maxItems"):
        parts = [
            _option(str(place), field["items"] | {"title": str(place)}, item, definitions)
            for place, item in enumerate(value, 1)
        ]
    form = (on_form() | field)["form"]
    spelt = {word: _spelt(str(word)) for word in field.get("enum", ())}
    return Option(
        name,
        field.get("title", name),
        field.get("description", ""),
        field["type"],
        int(value) if isinstance(value, float) and value.is_integer() else value,
        optional,
        field.get("minimum"),
        field.get("maximum"),
        parts,
        **form | {"choices": spelt | dict(form["choices"])},
    )


def _spelt(word: str) -> str:
    return word[0].upper() + word[1:].replace("_", " ")


def _plain(value: object) -> str:
    if value is None:
        return ""
    return f"{value:,}" if isinstance(value, int | float) else str(value)
