"""Reads the wording of a what-if, which changes a resolved card and stores nothing."""

from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.layered_readings import reading_in
from cards.games.animalia.wordings.batch_reader import BatchReader
from cards.plugins.game import Values
from cards.pools.layering import CardStack, Patch
from cards.pools.resolved import PoolCard, ResolvedPool
from engine.animalia.cards.reading import WORD_FIELDS


def read_tried_wording(
    card: PoolCard, values: Values, pool: ResolvedPool, layer: str
) -> tuple[Values, list[CardStack]]:
    """Return a change's values with what its wording gives, and the new tokens, from `layer`."""
    old = card.record.values
    if "free_text" not in values or "abilities" in values:
        return values, []
    before, reading, tokens = reading_in(old), None, []
    if values["free_text"]:
        reader = BatchReader(
            map(ANIMALIA.definition_of, pool.cards.values()),
            ANIMALIA.format_of(pool),
            lambda slug: pool.cards[slug].record.values if slug in pool.cards else {},
        )
        reading = reader.read(old | values, before)
        tokens = [
            CardStack(slug, patches=(Patch(layer, description),))
            for slug, description in reader.tokens.items()
            if slug not in pool.cards
        ]
    elif before.get("by") != "reader":
        return values, []
    new = reading or {}
    given = {"reading": reading, "abilities": new.get("abilities", [])}
    for field in (field for field in WORD_FIELDS if field in before or field in new):
        own = [word for word in old[field] or () if word not in before.get(field, ())]
        given[field] = list(dict.fromkeys([*values.get(field, own), *new.get(field, ())]))
    return values | given, tokens
