"""Finds the wordings that nobody has yet compared with the abilities that the engine plays."""

from cards.models import StaleWording
from cards.plugins.game import Values
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import RESERVED_SOURCES


def unchecked_wordings(draft: ResolvedPool) -> list[PoolCard]:
    """Return the cards whose wording awaits a check. A game without abilities has none."""
    if "abilities" not in draft.game.field_labels:
        return []
    stale = dict(StaleWording.objects.filter(catalog=draft.game.slug).values_list("slug", "text"))
    return [
        card
        for card in draft.cards.values()
        if (text := card.record.values.get("free_text")) and not card.record.values.get("retired")
        if not designers_layer(card, "abilities") or stale.get(card.slug) == text
    ]


def designers_layer(card: PoolCard, field: str) -> str | None:
    source = card.sources.get(field)
    return None if source in RESERVED_SOURCES else source


def played_text(draft: ResolvedPool, values: Values) -> str:
    """Return the engine's own words for a card with these values, whatever its wording says."""
    game = draft.game
    printed = draft.format_values["print_only_keywords"]
    played = [keyword for keyword in values["keywords"] or () if keyword not in printed]
    unworded = values | {"free_text": None, "keywords": played}
    definition = game.parse_definition(unworded, draft.format)
    tokens = (draft.cards[slug] for slug in game.references(values) if slug in draft.cards)
    return game.wording(definition, {token.slug: token.definition for token in tokens})
