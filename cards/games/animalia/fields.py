"""Animalia's field table, in the order of a card's page."""

from dataclasses import replace
from typing import Any, get_args

import msgspec

from cards.plugins.fields import (
    FREE_TEXT,
    NAME,
    RETIRED,
    Choice,
    FieldSpec,
    Flag,
    Number,
    Search,
    Special,
    Text,
    Words,
)
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.definition import ANY_NUMBER, value_fields
from engine.animalia.cards.terms import CardType
from engine.animalia.cards.wording import ability_text

TYPES: tuple[str, ...] = get_args(CardType)


class _CopyLimit(Number):
    def describe(self, value: Any) -> str:
        return "Any number" if value == ANY_NUMBER else super().describe(value)


def _yield_text(yields: dict[str, int]) -> str:
    return " ".join(f"{n if n > 1 else ''}[{name}]" for name, n in yields.items())


def ability_words(abilities: list[Any]) -> str:
    """Word abilities with no pool at hand, so that a token goes by its slug."""
    return " ".join(ability_text(a, {}) for a in msgspec.convert(abilities, tuple[Ability, ...]))


_TABLE = (
    NAME,
    Choice(
        "type",
        "Type",
        {name: name.capitalize() for name in TYPES},
        search=Search(
            "t type", "t:animalia", "A word of the type line: type, Resource type, family or trait."
        ),
    ),
    Special(
        "cost",
        "Cost",
        listed=True,
        search=Search(
            "cost diet c",
            "cost:kelp",
            "Asks for that symbol, as in kelp, 2[Kelp] (two or more) or aquatic+bird (in one "
            "column). A number compares the sum of its columns' counts.",
        ),
        columns="costs invocationcost invokecost playcost requirement requirements "
        "invocationrequirement invocationrequirements costdiet",
        hint="As in Kelp, Kelp, Small+Aquatic or 2[Kelp] [Small+Aquatic].",
        api_note="Such as `2[Kelp] [Aquatic+Bird]`.",
    ),
    Number(
        "damage",
        "Damage",
        listed=True,
        search=Search("dmg damage attack pow", "dmg>=3"),
        columns="attack atk att dmg power attackdamage",
    ),
    Number(
        "defense",
        "Defense",
        listed=True,
        search=Search("def defense defence tou", "def<dmg"),
        columns="defence def toughness health hp",
    ),
    Number(
        "corpse_value",
        "Corpse Value",
        listed=True,
        search=Search("cv corpse corpse_value", "cv<2"),
        columns="corpse corpsevalues corpsepoints cv carcass carcassvalue carcasspoints",
    ),
    Special(
        "yield",
        "Yield",
        _yield_text,
        listed=True,
        search=Search("y yield", "y:aquatic", "Has that Yield."),
        columns="yields foodyield yieldsymbols",
    ),
    Words("resource_types", "Resource types", columns="resourcetype provides produces"),
    Flag("basic", "Basic", columns="isbasic"),
    Words(
        "keywords",
        "Keywords",
        search=Search("kw keyword", "kw:dive", "Has that keyword.", label="Keyword"),
        columns="keyword keywordabilities",
    ),
    Special("abilities", "Abilities", ability_words, api_type=list[dict[str, Any]] | None),
    replace(
        FREE_TEXT,
        hint="The rules text, in English. It prints as typed, and is read into abilities.",
    ),
    Text(
        "family",
        "Family",
        search=Search("f family", "f:penguin", "Of that family."),
        columns="swarmfamily",
    ),
    Text("species", "Species", search=Search("species", "species:seal", "Of that species.")),
    Words("traits", "Traits", columns="trait subtype subtypes", hint="With commas between them."),
    _CopyLimit(
        "copy_limit",
        "Copy limit",
        optional=True,
        columns="maxcopies decklimit",
        api_note=f"Null: the format's limit. {ANY_NUMBER}: any number.",
    ),
    Flag(
        "token",
        "Token",
        optional=True,
        on_page=False,
        columns="istoken",
        hint="Made in play, never put in a deck.",
    ),
    RETIRED,
)


def _with_engine_types(field: FieldSpec) -> FieldSpec:
    """Take a field's card types from the engine, whose `value_fields` has all but optional ones."""
    types = [card_type for card_type in (*TYPES, None) if field.name in value_fields(card_type)]
    return replace(field, types=types) if types else field


FIELDS = tuple(map(_with_engine_types, _TABLE))
