"""A card's definition, and its checks.

None is a value that nobody knows. An empty text or list means that the card is known to have none.
"""

from contextlib import suppress
from typing import Any

import msgspec

from engine.animalia.cards import costs
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.effects import UnstatedEffect
from engine.animalia.cards.format import Format
from engine.animalia.cards.keywords import keyword_named
from engine.animalia.cards.placement import check_placement, references_of
from engine.animalia.cards.reading import Reading, current_reading
from engine.animalia.cards.statics import UnstatedAbility
from engine.animalia.cards.terms import CardType, Scope, check_all, terms_in
from engine.animalia.cards.triggers import UnstatedTrigger
from engine.core.schema import (
    LARGEST_NUMBER,
    Amount,
    Count,
    DefinitionError,
    Label,
    Record,
    Slug,
    convert,
    convert_stored,
)

# The copy limit of a card that has none, since no deck is larger.
ANY_NUMBER = LARGEST_NUMBER

_COMMON = ("name", "type", "cost", "traits", "abilities")
_ANIMAL = ("damage", "defense", "corpse_value", "yield", "keywords", "family", "species")
_RESOURCE = ("resource_types", "basic")
_TOKEN_TYPES = ("animalia", "deckend", "trophy")


class CardDefinition(Record, frozen=True, kw_only=True, omit_defaults=False):
    slug: Slug
    name: Label
    type: CardType | None = None
    cost: str | None = None
    damage: Amount | None = None
    defense: Amount | None = None
    corpse_value: Amount | None = None
    yields: dict[str, Count] | None = msgspec.field(default=None, name="yield")
    keywords: tuple[Label, ...] | None = None
    family: str | None = None
    species: str | None = None
    traits: tuple[Label, ...] | None = None
    resource_types: tuple[Label, ...] | None = None
    basic: bool | None = None
    token: bool = False
    abilities: tuple[Ability, ...] | None = None
    free_text: str | None = None
    copy_limit: Amount | None = None
    retired: bool = False
    reading: Reading | None = None


def value_fields(card_type: str | None) -> tuple[str, ...]:
    """Return the JSON names of the fields that a card of this type has a value for."""
    if card_type == "animalia":
        return _COMMON + _ANIMAL
    if card_type == "trophy":
        return ("name", "type", "corpse_value")
    return _COMMON + _RESOURCE if card_type == "resource" else _COMMON


def field_value(card: CardDefinition, field: str) -> Any:
    return getattr(card, "yields" if field == "yield" else field)


def missing_values(card: CardDefinition) -> list[str]:
    """Return the fields that must be known, and are not, before the card can be played."""
    needed = ["type", "damage", "defense", "corpse_value", "yield", "resource_types"]
    if not card.token or card.type == "deckend":
        needed.append("cost")
    missing = [f for f in value_fields(card.type) if f in needed and field_value(card, f) is None]
    if is_unstated(card.abilities):
        missing.append("abilities")
    return missing


def is_unstated(abilities: object) -> bool:
    """Return whether any part of an ability, or of a tuple of them, is known only by a hint."""
    unstated = UnstatedAbility | UnstatedEffect | UnstatedTrigger
    return any(isinstance(term, unstated) for term in terms_in(abilities))


def parse_definition(raw: object, format: Format) -> CardDefinition:
    """Check a card's JSON, and return its definition with canonical spelling.

    A bad value raises DefinitionError with the field's path.
    """
    slug = raw.get("slug") if isinstance(raw, dict) else None
    path = slug if isinstance(slug, str) else "card"
    card = convert(raw, CardDefinition, path)
    _check_fields_fit_type(card, path)
    card = msgspec.structs.replace(card, **_canonical_values(card, format, path))
    check_placement(card.type, card.abilities or (), f"{path}.abilities")
    card = msgspec.structs.replace(card, reading=_canonical_reading(card, format))
    if card.token and costs.PARAGON in (card.yields or ()):
        raise DefinitionError(f"{path}.yield", "a token cannot have Paragon Yield.")
    return card


def stored_definition(values: dict[str, Any], format: Format) -> CardDefinition:
    """Return the definition that `definition_to_json` wrote, without checking it again."""
    card = convert_stored(values, CardDefinition, values["slug"])
    if card.yields and len(card.yields) > 1:
        # Storage need not keep the order. A Yield that the format has since lost comes last.
        ordered = {name: card.yields[name] for name in format.yields if name in card.yields}
        card = msgspec.structs.replace(card, yields=ordered | card.yields)
    if card.reading and not current_reading(card):
        return msgspec.structs.replace(card, reading=None)
    return card


def definition_to_json(card: CardDefinition) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(card))
    return plain


def _check_fields_fit_type(card: CardDefinition, path: str) -> None:
    if card.type is None:
        return
    for field in (*_ANIMAL, *_RESOURCE):
        value = field_value(card, field)
        if field not in value_fields(card.type) and (value or type(value) is int):
            raise DefinitionError(f"{path}.{field}", f"a card of type {card.type} has no {field}.")
    if card.token and card.type not in _TOKEN_TYPES:
        raise DefinitionError(f"{path}.token", f"a card of type {card.type} cannot be a token.")
    if not card.token and card.type in ("deckend", "trophy"):
        raise DefinitionError(f"{path}.token", f"a card of type {card.type} is always a token.")


def _canonical_values(card: CardDefinition, format: Format, path: str) -> dict[str, Any]:
    values: dict[str, Any] = {}
    if card.cost:
        values["cost"] = costs.format_cost(costs.parse_cost(card.cost, format, f"{path}.cost"))
    if card.yields:
        named = {format.yield_named(w, f"{path}.yield"): n for w, n in card.yields.items()}
        if len(named) < len(card.yields):
            raise DefinitionError(f"{path}.yield", "one Yield is given twice.")
        # A fixed order, because databases do not keep the order of an object's keys.
        values["yields"] = {name: named[name] for name in format.yields if name in named}
    if card.keywords:
        keywords = (keyword_named(word, format, f"{path}.keywords") for word in card.keywords)
        values["keywords"] = tuple(dict.fromkeys(keywords))
    if card.resource_types:
        where = f"{path}.resource_types"
        types = (format.resource_type_named(word, where) for word in card.resource_types)
        values["resource_types"] = tuple(dict.fromkeys(types))
    if card.abilities:
        scope = Scope(format, references_of(card.type, card.abilities))
        values["abilities"] = check_all(card.abilities, scope, f"{path}.abilities")
    return values


def _canonical_reading(card: CardDefinition, format: Format) -> Reading | None:
    """Return the reading spelt as the card's abilities are, or None if it no longer holds."""
    reading = card.reading
    if reading and reading.abilities != (card.abilities or ()):
        scope = Scope(format, references_of(card.type, reading.abilities))
        with suppress(DefinitionError):
            reading = msgspec.structs.replace(
                reading, abilities=check_all(reading.abilities, scope, "")
            )
    return reading and current_reading(msgspec.structs.replace(card, reading=reading))
