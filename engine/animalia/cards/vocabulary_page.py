"""Writes docs/designers/vocabulary.md from the terms themselves. `make docs` runs it."""

import sys
from inspect import cleandoc
from typing import Any, get_args

import msgspec
from msgspec import inspect as shapes

from engine.animalia.cards import costs, keywords
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.effects import Effect
from engine.animalia.cards.filters import REFERENCE_SOURCES, Filter, Selection
from engine.animalia.cards.format import Format
from engine.animalia.cards.triggers import Condition, Trigger

_FAMILIES = {
    "Abilities": get_args(Ability),
    "Triggers": get_args(Trigger),
    "Conditions": get_args(Condition),
    "Effects": get_args(Effect),
}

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

## Costs

A cost is a row of columns, each with an optional count: `2[Kelp] [Aquatic+Bird] [Aquatic]`.
No source pays twice."""


def reference_page() -> str:
    parts = [_INTRODUCTION, _table(("Symbol", "Payment"), _cost_rows())]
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
    rows = [
        (f"`{field.encode_name}`", _kind(field.type), _default(field))
        for field in shape.fields
        if field.name != "proposed"
    ]
    table = [_table(("Field", "Takes", "Default"), rows)] if rows else []
    return [cleandoc(term.__doc__), *table]


def _kind(shape: shapes.Type) -> str:
    if isinstance(shape, shapes.UnionType):
        kinds = [_kind(part) for part in shape.types if not isinstance(part, shapes.NoneType)]
        return "a target" if "a selection" in kinds else " or ".join(dict.fromkeys(kinds))
    if isinstance(shape, shapes.VarTupleType):
        return f"a list, each {_kind(shape.item_type)}"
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
        return "required"
    default = msgspec.to_builtins(field.default)
    if default is None or default in ((), [], ""):
        return ""
    return f"`{msgspec.json.encode(default).decode()}`"


def _table(headings: tuple[str, ...], rows: list[Any]) -> str:
    lines = [headings, ("---",) * len(headings), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


if __name__ == "__main__":
    sys.stdout.buffer.write(reference_page().encode())
