"""For the parts of a deck's history that other pages include."""

from django import template
from django.template import RequestContext

from decks.history.changed_cards import changed_cards
from decks.sources import LoadedDeck
from decks.viewers import viewer_of

register = template.Library()
register.simple_tag(changed_cards)


@register.simple_tag(takes_context=True)
def owns(context: RequestContext, deck: LoadedDeck) -> bool:
    return deck.is_owned_by(viewer_of(context.request))
