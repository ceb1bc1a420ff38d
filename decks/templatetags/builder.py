"""A game's own words and templates on the deck pages."""

from django import template

from cards.releases.resolved import PoolCard
from decks.sources import LoadedDeck
from decks.views.layout import BUILDERS, Builder

register = template.Library()


@register.simple_tag
def builder_of(deck: LoadedDeck) -> Builder:
    return BUILDERS.of(deck.release.pool.game)


@register.filter
def facts_template(card: PoolCard) -> str:
    return BUILDERS.of(card.game).facts_template


@register.filter
def figures(deck: LoadedDeck) -> object:
    work_out = builder_of(deck).figures
    return work_out(deck) if work_out else None
