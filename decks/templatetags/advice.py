from django import template

from cards.releases.resolved import PoolCard
from decks.construction.advice import Advice
from decks.sources import LoadedDeck

register = template.Library()


@register.filter
def suggested_cards(advice: Advice, deck: LoadedDeck) -> list[PoolCard]:
    return [deck.release.pool.cards[slug] for slug in advice.suggestions]
