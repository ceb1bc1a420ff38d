"""Writes docs/designers/vocabulary.md from the terms themselves. `make docs` runs it."""

import sys
from inspect import cleandoc
from typing import Any, get_args

import msgspec
from msgspec import inspect as shapes

from engine.animalia.cards import costs, keywords
from engine.animalia.cards.abilities import Ability, Effect
from engine.animalia.cards.conditions import Condition
from engine.animalia.cards.filters import REFERENCE_SOURCES, Filter, Selection
from engine.animalia.cards.format import Format
from engine.animalia.cards.triggers import Trigger

_FAMILIES = {
    "Abilities": get_args(Ability),
    "Triggers": get_args(Trigger),
    "Conditions": get_args(Condition),
    "Effects": get_args(Effect),
}

# Many terms have these fields, so the page explains them once.
_USUAL_FIELDS = {
    "count": "1 to 999; default `1`",
    "card": "a filter",
    "target": "a target",
    "effects": "a list of effects",
    "condition": "a condition",
}
_MOST_FIELDS_IN_A_LINE = 7
_PLURALS = {"text": "names", "a filter": "filters", "an effect": "effects"}

_INTRODUCTION = """\
# Card vocabulary

<!-- Generated from engine/animalia/cards/ by `make docs`. Change the code, not this page. -->

A card's `abilities` are a list of the terms on this page. The engine plays them and the card's text
is worded from them. Any term can go on any card where it could act; where it could not, the card
is refused with the path of the bad field. Try a new card with [the judge](judge.md).

```yaml
abilities:
  - kind: triggered
    when: {event: enters, card: {yields: [Bird], controller: you, other: true}}
    optional: true
    effects: [{do: add_counters, target: self, counter: Fat}]
```

Every ability also takes `proposed: true`, which marks it as a stand-in for an unknown one.

Under each term are its fields, of which the **bold** ones are required. A flag is `true` or
`false`, and is false by default. Unless a term says otherwise:"""

_COSTS = """\
## Costs

A cost is a row of columns, each with an optional count: `2[Kelp] [Aquatic+Bird] [Aquatic]`.
No source pays twice."""


def reference_page() -> str:
    usual = "\n".join(f"- `{name}` is {takes}." for name, takes in _USUAL_FIELDS.items())
    parts = [_INTRODUCTION, usual, _COSTS, _table(("Symbol", "Payment"), _cost_rows())]
    meanings = keywords.RULE_KEYWORDS | keywords.ABILITY_KEYWORDS
    rows = [(f"{k} N" if k == keywords.VENOM else k, text) for k, text in meanings.items()]
    parts += ["## Keywords", _table(("Keyword", "Meaning"), rows)]
    parts += ["## Filters", *_describe(Filter)]
    parts += ["## Targets", "A target is one of these words, or a selection."]
    rows = [(f"`{word}`", source) for word, source in REFERENCE_SOURCES.items()]
    parts += [_table(("Word", "Means"), rows), *_describe(Selection)]
    for title, terms in _FAMILIES.items():
        parts.append(f"## {title}")
        for term in terms:
            config = term.__struct_config__
            parts += [f"### `{config.tag_field}: {config.tag}`", *_describe(term)]
    return "\n\n".join(parts) + "\n"


def _cost_rows() -> list[tuple[str, str]]:
    format = Format()
    activation = {s: f"{text} Abilities only." for s, text in costs.ACTIVATION_SYMBOLS.items()}
    special = costs.SPECIAL_SYMBOLS | activation
    yields = sorted(name for name in format.yields if name not in special)
    return [
        (_symbols(format.resource_types), "Exhaust a ready Resource of that type."),
        (_symbols(yields), "Consume Animalia whose Yield of that kind adds up to the count."),
        ("`[Small+Aquatic]`", "Consume one Animalia that has all the column's Yields."),
        *((f"`[{symbol}]`", text) for symbol, text in special.items()),
    ]


def _symbols(names: Any) -> str:
    return " ".join(f"`[{name}]`" for name in names)


def _describe(term: type[msgspec.Struct]) -> list[str]:
    shape = shapes.type_info(term)
    assert isinstance(shape, shapes.StructType) and term.__doc__
    fields = [_field(field) for field in shape.fields if field.name != "proposed"]
    text = cleandoc(term.__doc__)
    if len(fields) > _MOST_FIELDS_IN_A_LINE:
        return [text, "\n".join(f"- {field}" for field in fields)]
    return [text, f"Fields: {', '.join(fields)}."] if fields else [text]


def _field(field: shapes.Field) -> str:
    name = f"**`{field.encode_name}`**" if field.required else f"`{field.encode_name}`"
    takes = "flag" if field.default is False else _kind(field.type) + _default(field)
    return name if _USUAL_FIELDS.get(field.encode_name) == takes else f"{name} ({takes})"


def _kind(shape: shapes.Type) -> str:
    if isinstance(shape, shapes.UnionType):
        kinds = [_kind(part) for part in shape.types if not isinstance(part, shapes.NoneType)]
        return "a target" if "a selection" in kinds else " or ".join(dict.fromkeys(kinds))
    if isinstance(shape, shapes.VarTupleType):
        item = _kind(shape.item_type)
        return f"a list of {_PLURALS.get(item, item)}"
    if isinstance(shape, shapes.LiteralType):
        return ", ".join(f"`{value}`" for value in shape.values)
    if isinstance(shape, shapes.IntType):
        return f"{shape.ge} to {shape.le}"
    if isinstance(shape, shapes.StructType):
        field = shape.tag_field or ""
        names = {"do": "an effect", "event": "a trigger", "check": "a condition"}
        return names.get(field, f"a {shape.cls.__name__.lower()}")
    return "true or false" if isinstance(shape, shapes.BoolType) else "text"


def _default(field: shapes.Field) -> str:
    if field.required:
        return ""
    default = msgspec.to_builtins(field.default)
    if default is None or default in ((), [], ""):
        return ""
    return f"; default `{msgspec.json.encode(default).decode()}`"


def _table(headings: tuple[str, ...], rows: list[Any]) -> str:
    lines = [headings, ("---",) * len(headings), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


if __name__ == "__main__":
    sys.stdout.buffer.write(reference_page().encode())
