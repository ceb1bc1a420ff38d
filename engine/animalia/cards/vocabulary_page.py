"""Writes docs/designers/vocabulary.md from the terms themselves. `make docs` runs it."""

import sys
from collections.abc import Iterable, Sequence
from inspect import cleandoc
from typing import Any, get_args

import msgspec
from msgspec import inspect as shapes

from engine.animalia.cards import costs, filters, keywords
from engine.animalia.cards.abilities import Ability, Effect
from engine.animalia.cards.conditions import Condition
from engine.animalia.cards.effects.base import DURATIONS
from engine.animalia.cards.format import Format
from engine.animalia.cards.statics import BANS, PERMITS
from engine.animalia.cards.triggers import Trigger
from engine.core.schema import LARGEST_NUMBER

_FAMILIES = {"Abilities": Ability, "Triggers": Trigger, "Conditions": Condition, "Effects": Effect}
_TERM_NOUNS = {
    "kind": "ability",
    "event": "trigger",
    "check": "condition",
    "do": "effect",
    "measure": "amount",
}
# These sets of words have a section of their own, so a field only names them.
_WORD_NOUNS = {
    frozenset(filters.REFERENCE_SOURCES): "target word",
    frozenset(DURATIONS): "duration",
    frozenset(BANS): "ban",
    frozenset(PERMITS): "permit",
}
# Many terms have these fields, so the page explains them once.
_USUAL_FIELDS = {
    "count": "amount; default `1`",
    "card": "filter",
    "other": "filter",
    "affects": "`host`, `self` or filter",
    "target": "target",
    "effects": "effect list",
    "condition": "condition",
    "until": "duration; default `turn`",
}
# The text above a family's table explains these.
_INHERITED_FIELDS = {
    "kind": ("proposed",),
    "check": ("negated",),
    "measure": filters.Computed.__struct_fields__,
}
_FAMILY_NOTES = {
    "Abilities": "Each also takes the flag `proposed`, which marks a stand-in for an unknown one.",
    "Triggers": "A trigger about a card watches the card that has the ability. With `card` it "
    "watches every card that fits, and with `host` the card that it is attached to.",
    "Conditions": "Each also takes the flag `negated`.",
    "Effects": "A list of effects happens in order.",
}

_INTRODUCTION = """\
# Card vocabulary

<!-- Generated from engine/animalia/cards/ by `make docs`. Change the code, not this page. -->

A card's `abilities` are a list of the terms on this page. A wording is read into them, the engine
plays them, and a card without a wording gets its text from them. Any term can go on any card where
it could act; where it could not, the card is refused with the path of the bad field. Try a new card
with [the judge](judge.md).

```yaml
abilities:
  - kind: triggered
    when: {event: enters, card: {yields: [Bird], controller: you, other: true}}
    optional: true
    effects:
      - do: boost
        target: self
        damage: {measure: cards, card: {yields: [Bird], controller: you}, at_most: 3}
        until: your_next_turn
```

**Bold** fields are required. A flag is `true` or `false`, and is false by default. Unless a term
says otherwise, these fields take:"""

_COSTS = """\
## Costs

A cost is a row of columns, each with an optional count: `2[Kelp] [Aquatic+Bird] [Aquatic]`.
No source pays twice."""

_AMOUNTS = f"""\
An amount is a whole number up to {LARGEST_NUMBER}, or one of these measures, worked out in play.
A measure is divided by `per`, rounding down unless it has the flag `round_up`, and multiplied by
`times`. Then `plus` is added, and `at_most` caps it. A change of Damage, Defense or Corpse Value
may be below 0, or a measure with the flag `negative`."""


def reference_page() -> str:
    meanings = keywords.RULE_KEYWORDS | keywords.ABILITY_KEYWORDS
    reminders = [(f"{k} N" if k == keywords.VENOM else k, text) for k, text in meanings.items()]
    usual = [(f"`{name}`", takes) for name, takes in _USUAL_FIELDS.items()]
    limits = _words(word for word, ban in BANS.items() if ban.party is not None)
    parts = [_INTRODUCTION, _table(("Field", "Takes"), usual)]
    for title, family in _FAMILIES.items():
        parts += [f"## {title}", _FAMILY_NOTES[title], _term_table(family)]
    parts += [
        *("## Filters", *_describe(filters.Filter)),
        *("### Comparisons", *_describe(filters.Comparison)),
        *("## Targets", "A target is one of these words, or a selection."),
        _word_table("Means", filters.REFERENCE_SOURCES.items()),
        *("### Selections", *_describe(filters.Selection)),
        *("## Amounts", _AMOUNTS, _term_table(filters.Quantity)),
        "## Durations",
        _word_table("It lasts", ((word, said[0]) for word, said in DURATIONS.items())),
        *("## Bans", "A static ability lists these under `cannot`."),
        _word_table("The Animalia cannot", ((word, ban.words) for word, ban in BANS.items())),
        f"A `limit` can name the other card for {limits}.",
        *("## Permits", "A static ability lists these under `can`."),
        _word_table("The Animalia", ((word, permit.words) for word, permit in PERMITS.items())),
        *(_COSTS, _table(("Symbol", "Payment"), _cost_rows())),
        *("## Keywords", _table(("Keyword", "Meaning"), reminders)),
    ]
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


def _term_table(family: object) -> str:
    terms = get_args(family)
    rows = [
        (f"`{term.__struct_config__.tag}`", " ".join(_help(term).split()), _fields(term))
        for term in terms
    ]
    return _table((f"`{terms[0].__struct_config__.tag_field}`", "Meaning", "Fields"), rows)


def _describe(term: type[msgspec.Struct]) -> list[str]:
    return [_help(term), f"Fields: {_fields(term)}"]


def _help(term: type[msgspec.Struct]) -> str:
    assert term.__doc__, f"{term.__name__} needs a docstring."
    return cleandoc(term.__doc__)


def _fields(term: type[msgspec.Struct]) -> str:
    shape = shapes.type_info(term)
    assert isinstance(shape, shapes.StructType)
    inherited = _INHERITED_FIELDS.get(shape.tag_field or "", ())
    own = [field for field in shape.fields if field.name not in inherited]
    fields = ", ".join(_field(field) for field in own if field.default is not False)
    flags = _words(field.encode_name for field in own if field.default is False)
    return " ".join(f"{text}." for text in (fields, flags and f"Flags: {flags}") if text)


def _field(field: shapes.Field) -> str:
    name = f"**`{field.encode_name}`**" if field.required else f"`{field.encode_name}`"
    takes = _kind(field.type) + _default(field)
    return name if _USUAL_FIELDS.get(field.encode_name) == takes else f"{name} ({takes})"


def _kind(shape: shapes.Type) -> str:
    match shape:
        case shapes.UnionType():
            return _either([p for p in shape.types if not isinstance(p, shapes.NoneType)])
        case shapes.VarTupleType():
            item = _kind(shape.item_type)
            return f"list of {item}" if "`" in item else f"{item} list"
        case shapes.LiteralType():
            return _WORD_NOUNS.get(frozenset(map(str, shape.values))) or _words(shape.values)
        case shapes.IntType():
            return f"{shape.ge} to {shape.le}"
        case shapes.StructType():
            return _TERM_NOUNS.get(shape.tag_field or "", shape.cls.__name__.lower())
        case shapes.BoolType():
            return "`true` or `false`"
    return "text"


def _either(parts: Sequence[shapes.Type]) -> str:
    kinds = list(dict.fromkeys(map(_kind, parts)))
    if kinds == ["ability"]:
        tags = (part.tag for part in parts if isinstance(part, shapes.StructType))
        return f"ability of kind {_words(tags)}"
    if "selection" in kinds:
        return "target"
    return "amount" if "amount" in kinds else " or ".join(kinds)


def _default(field: shapes.Field) -> str:
    default = None if field.required else msgspec.to_builtins(field.default)
    if not default:
        return ""
    shown = default if isinstance(default, str) else msgspec.json.encode(default).decode()
    return f"; default `{shown}`"


def _words(words: Iterable[object]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _word_table(heading: str, meanings: Iterable[tuple[str, str]]) -> str:
    return _table(("Word", heading), [(f"`{word}`", text) for word, text in meanings])


def _table(headings: tuple[str, ...], rows: list[Any]) -> str:
    lines = [headings, ("---",) * len(headings), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


if __name__ == "__main__":
    sys.stdout.buffer.write(reference_page().encode())
