"""An Animalia kit: both decks, the Deckend, and the tokens and counters that the cards make."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from cards.faces.face import Face, FaceOf
from cards.games.animalia.catalog import ANIMALIA
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.games.animalia.printing.tokens import (
    WRITE_INS,
    counter_look,
    deckends,
    supplies_for,
    table_counters,
)
from decks.printing.interface import COUNTER, Printing, words_of
from engine.animalia.cards.definition import CardDefinition, field_value, value_fields
from engine.animalia.cards.keywords import USUAL_COUNTERS
from engine.animalia.cards.wording import tokens_made

if TYPE_CHECKING:
    from decks.printing.sheets.extras import Aid


def _changed_values(then: CardDefinition, now: CardDefinition) -> list[str]:
    fields = [*value_fields(then.type), *value_fields(now.type)]
    fields += ["token", "copy_limit", *(() if now.type else value_fields("animalia"))]
    return [
        field
        for field in dict.fromkeys(fields)
        if field not in ("name", "abilities") and _value(then, field) != _value(now, field)
    ]


def _same_text(then: PoolCard, now: PoolCard, old: ResolvedPool, new: ResolvedPool) -> bool:
    if words_of(then) == words_of(now):
        return True
    if then.definition.free_text or now.definition.free_text:
        return False
    return _meaning(then, old) == _meaning(now, new)


def _value(card: CardDefinition, field: str) -> object:
    """Return a field's value for comparing.

    Order does not count, and nor do labels that a face shows as blank either way.
    """
    value = field_value(card, field)
    if field == "species" and value == card.name:
        return None
    if field in ("keywords", "traits", "family", "species") and not value:
        return None
    return frozenset(value) if isinstance(value, tuple) else value


def _meaning(card: PoolCard, pool: ResolvedPool) -> tuple[Any, ...]:
    """Return all that generated text is made from: it also gives a token's name and numbers."""
    abilities = ANIMALIA.definition_of(card).abilities or ()
    made = (pool.cards[slug] for slug in tokens_made(abilities) if slug in pool.cards)
    return (
        [replace(ability, proposed=False) for ability in abilities],
        [(token.name, token.damage, token.defense) for token in map(ANIMALIA.definition_of, made)],
    )


class AnimaliaPrinting(Printing):
    categories = {
        "main": "Main Deck",
        "alien": "Alien Deck",
        "deckend": "Deckend",
        "token": "Tokens",
        "counter": "Counters",
    }
    omittable = {
        "no_basics": "Basic Resources",
        "no_tokens": "tokens",
        "no_counters": "counters",
    }
    counter_noun = "counter"
    counts_heading = "Token and counter counts"
    owner_mark_help = "An owner's mark on every card sends captured cards home after a game."
    counter_look = staticmethod(counter_look)

    def category_of(self, card: PoolCard) -> str:
        if card.is_token:
            return "deckend" if ANIMALIA.definition_of(card).type == "deckend" else "token"
        return super().category_of(card)

    def supplies(self, listed: Mapping[str, int], pool: ResolvedPool) -> dict[str, int]:
        return dict.fromkeys(deckends(pool), 1) | supplies_for(listed, pool)

    def countable(self, pool: ResolvedPool) -> list[str]:
        tokens = [slug for slug, card in pool.cards.items() if card.is_token]
        bonuses = [COUNTER + label for label in USUAL_COUNTERS]
        return [*tokens, *WRITE_INS, *table_counters(pool), *bonuses]

    def describe_supply(self, key: str) -> tuple[str, str]:
        return WRITE_INS[key].card.name, "token"

    def supply_face(self, key: str, release: OpenRelease) -> Face:
        card, text, without = WRITE_INS[key]
        card_format = ANIMALIA.format_of(release.pool)
        return FaceOf(card, text, {}, release.name, card_format, without=without)

    def changed(
        self, then: PoolCard, now: PoolCard, old: ResolvedPool, new: ResolvedPool
    ) -> list[str]:
        if then.digest == now.digest:
            return []
        values = _changed_values(ANIMALIA.definition_of(then), ANIMALIA.definition_of(now))
        return values if _same_text(then, now, old, new) else [*values, "text"]

    def aid(self, release: OpenRelease) -> "Aid":
        from decks.games.animalia.printing.aid import basic_abilities, player_aid

        return player_aid(ANIMALIA.format_of(release.pool), basic_abilities(release.pool))


PRINTING = AnimaliaPrinting()
