"""What a player would read differently on two versions of an Animalia card."""

from typing import Any

from msgspec.structs import replace

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.printing.interface import words_of
from engine.animalia.cards.definition import CardDefinition, field_value, value_fields
from engine.animalia.cards.wording import tokens_made


def changed_values(then: CardDefinition, now: CardDefinition) -> list[str]:
    fields = [*value_fields(then.type), *value_fields(now.type)]
    fields += ["token", "copy_limit", *(() if now.type else value_fields("animalia"))]
    return [
        field
        for field in dict.fromkeys(fields)
        if field not in ("name", "abilities") and _value(then, field) != _value(now, field)
    ]


def says_the_same(then: PoolCard, now: PoolCard, old: ResolvedPool, new: ResolvedPool) -> bool:
    if words_of(then) == words_of(now):
        return True
    if then.definition.free_text or now.definition.free_text:
        return False
    return _meaning(then, old) == _meaning(now, new)


def _value(card: CardDefinition, field: str) -> object:
    """Order says nothing, and nor do labels that a face shows as blank either way."""
    value = field_value(card, field)
    if field == "species" and value == card.name:
        return None
    if field in ("keywords", "traits", "family", "species") and not value:
        return None
    return frozenset(value) if isinstance(value, tuple) else value


def _meaning(card: PoolCard, pool: ResolvedPool) -> tuple[Any, ...]:
    """All that generated text is made from: it also gives a token's name and numbers."""
    abilities = ANIMALIA.definition_of(card).abilities or ()
    made = (pool.cards[slug] for slug in tokens_made(abilities) if slug in pool.cards)
    return (
        [replace(ability, proposed=False) for ability in abilities],
        [(token.name, token.damage, token.defense) for token in map(ANIMALIA.definition_of, made)],
    )
