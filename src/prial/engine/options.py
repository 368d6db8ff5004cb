"""A model's fields as a form or a page shows them, so that a new rule needs no new markup."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any

from prial.engine.rules import Rules

Schema = dict[str, Any]
_Part = tuple[str, Schema, Any]  # a name, its field and its value

NO_LIMIT = "No limit"  # how a limit that is off is shown


def on_form(
    *,
    leading: bool = False,
    heading: str = "",
    choices: Mapping[Any, str] | None = None,
    usual: Mapping[str, Sequence[object]] | None = None,
    zero: str = "",
    example: str = "",
    when: Mapping[str, Sequence[object]] | None = None,
    unless: Mapping[str, object] | None = None,
    titles: Mapping[str, Mapping[str, str]] | None = None,
    demoted: Mapping[str, object] | None = None,
    at_showdown: bool = False,
) -> Schema:
    """How a field is offered. Pass it to `Field` as `json_schema_extra`.

    A `leading` field is in plain sight, and the rest are folded away, each under its `heading`.
    `choices` words a value; one that it leaves out is shown as it is spelt. `usual` names the
    common values of a list that may also be typed. `zero` is what 0 means, such as "No limit",
    and `example` is shown in an empty field.
    `when` lists the values that other fields must have for this one to apply, and `unless`
    those that together stop it applying. `titles` gives it another title for some value of
    another field. A table's part changes places with the next while other fields have the values
    in `demoted`. A rule that is `at_showdown` changes which hand wins, so the odds depend on it.
    """
    return {
        "form": {
            "leading": leading,
            "heading": heading,
            "choices": [list(pair) for pair in (choices or {}).items()],
            "usual": {name: list(items) for name, items in (usual or {}).items()},
            "zero": zero,
            "example": example,
            "when": {name: list(values) for name, values in (when or {}).items()},
            "unless": dict(unless or {}),
            "demoted": dict(demoted or {}),
            "titles": {name: dict(by_value) for name, by_value in (titles or {}).items()},
            "at_showdown": at_showdown,
        }
    }


@dataclass(frozen=True)
class Option:
    name: str
    title: str
    description: str
    kind: str  # a JSON Schema type, or "date-time"
    value: Any
    optional: bool
    least: float | None
    most: float | None
    parts: list["Option"]  # of a table, or of a list of fixed length
    applies: bool
    leading: bool
    heading: str
    choices: dict[Any, str]  # each value's wording
    usual: dict[str, list[Any]]
    zero: str
    example: str
    at_showdown: bool

    @property
    def shown(self) -> str:
        """The value in words."""
        match self.kind:
            case "boolean":
                return "Yes" if self.value else "No"
            case "date-time" if self.value:
                return f"{datetime.fromisoformat(self.value).astimezone(UTC):%H:%M} UTC"
            case "array":
                return self.usual_name or ", ".join(map(_plain, self.value)) or "None"
            case "object":
                listed = [part for part in self.parts if part.value is not None]
                return ", ".join(f"{part.title} {part.shown}" for part in listed) or "None"
        if self.value == 0 and self.zero:
            return self.zero
        return self.choices.get(self.value) or _plain(self.value) or "None"

    @property
    def usual_name(self) -> str:
        same = (name for name, items in self.usual.items() if sorted(items) == sorted(self.value))
        return next(same, "")


def options(rules: Rules, edits: Mapping[str, object] | None = None) -> list[Option]:
    """`edits` are values not yet checked. They decide only what applies, and its titles."""
    schema, values = _schema(type(rules)), rules.as_dict()
    return _option("", schema, values, schema.get("$defs", {}), values | dict(edits or {})).parts


def applying(rules: Rules) -> list[Option]:
    return [option for option in options(rules) if option.applies]


def in_force(rules: Rules) -> list[Option]:
    """Limits that are off are left out: "No limit" would seem to deny one that is on."""
    return [option for option in applying(rules) if option.shown != NO_LIMIT]


def changes(before: Rules, after: Rules) -> list[str]:
    """A line for each difference, such as "Ante 5 → 6" or "Pot limit: no limit → 3"."""
    return [
        _change(old, new)
        for old, new in zip(options(before), options(after), strict=True)
        if _differ(old, new)
    ]


def differences(usual: Rules, rules: Rules) -> str:
    """How `rules` differ, in a line such as "Ante 5 · No blind play · Wild cards: deuces"."""
    pairs = zip(options(usual), options(rules), strict=True)
    return " · ".join(_briefly(old, new) for old, new in pairs if new.applies and _differ(old, new))


def _change(old: Option, new: Option) -> str:
    before, after = old.shown, new.shown
    if before[0].isdigit() and after[0].isdigit():
        return f"{new.title} {before} → {after}"
    is_typed = new.kind == "string" and not new.choices
    if not is_typed and new.kind != "object":
        before, after = _uncapitalised(before), _uncapitalised(after)
    return f"{new.title}: {before} → {after}"


def _briefly(old: Option, new: Option) -> str:
    if new.kind == "boolean":
        return new.title if new.value else f"No {_uncapitalised(new.title)}"
    if new.kind == "object" and not new.value:
        return f"No {new.title}"
    if new.kind == "object":
        was = {part.name: part for part in old.parts}
        parts = [part for part in new.parts if _differ(was[part.name], part)]
        return f"{new.title}: " + ", ".join(f"{part.title} {part.shown}".lower() for part in parts)
    if new.shown[0].isdigit():
        return f"{new.title} {new.shown}"
    return f"{new.title}: {_uncapitalised(new.shown)}"


def _differ(old: Option, new: Option) -> bool:
    """Neither a new title for a part nor a list's order is a difference."""
    return bool(old.value != new.value) and old.shown != new.shown


@cache
def _schema(model: type[Rules]) -> Schema:
    return model.model_json_schema(mode="serialization")


def _option(name: str, field: Schema, value: Any, definitions: Schema, others: Schema) -> Option:
    optional = "anyOf" in field
    if optional:
        field = field["anyOf"][0] | field
    if "$ref" in field:
        field = definitions[field["$ref"].rpartition("/")[2]] | field
    inside = [
        (key, part, (value or {}).get(key)) for key, part in field.get("properties", {}).items()
    ]
    if "minItems" in field and field["minItems"] == field.get("maxItems"):
        inside = [
            (str(place), field["items"] | {"title": str(place + 1)}, item)
            for place, item in enumerate(value)
        ]
    form = dict((on_form() | field)["form"])
    when, unless, titles = form.pop("when"), form.pop("unless"), form.pop("titles")
    del form["demoted"]
    retitled = (by_value.get(str(others.get(other))) for other, by_value in titles.items())
    spelt = {word: _spelt(str(word)) for word in field.get("enum", ())}
    form["choices"] = spelt | dict(form["choices"])
    return Option(
        name,
        next(filter(None, retitled), field.get("title", name)),
        field.get("description", ""),
        "date-time" if field.get("format") == "date-time" else field["type"],
        int(value) if isinstance(value, float) and value.is_integer() else value,
        optional,
        field.get("minimum"),
        field.get("maximum"),
        [_option(*part, definitions, others) for part in _in_order(inside, others)],
        all(others.get(other) in allowed for other, allowed in when.items())
        and not _all_hold(unless, others),
        **form,
    )


def _in_order(parts: list[_Part], others: Schema) -> list[_Part]:
    ordered = parts.copy()
    for place, (_, field, _) in enumerate(parts):
        if _all_hold(field.get("form", {}).get("demoted", {}), others):
            ordered.insert(place + 1, ordered.pop(place))
    return ordered


def _all_hold(values: Schema, others: Schema) -> bool:
    return bool(values) and all(others.get(name) == value for name, value in values.items())


def _spelt(word: str) -> str:
    return word[0].upper() + word[1:].replace("_", " ")


def _uncapitalised(words: str) -> str:
    """Unless it begins with a rank or a card, such as "A" or "Jh"."""
    return words if re.match(r"[TJQKA][cdhs]?\b(?! [a-z])", words) else words[0].lower() + words[1:]


def _plain(value: object) -> str:
    if value is None:
        return ""
    return f"{value:,}" if isinstance(value, int | float) else str(value)
