"""For the parts of a deck's history that other pages include."""

from datetime import datetime, timedelta

from django import template
from django.template import RequestContext
from django.template.defaulttags import querystring
from django.utils import timezone
from django.utils.timesince import timesince

from decks.history.changed_cards import changed_cards
from decks.sources import LoadedDeck
from decks.viewers import viewer_of

register = template.Library()
register.simple_tag(changed_cards)


@register.simple_tag(takes_context=True)
def owns(context: RequestContext, deck: LoadedDeck) -> bool:
    return deck.is_owned_by(viewer_of(context.request))


@register.simple_tag(takes_context=True)
def page_address(context: RequestContext, parameter: str, number: int) -> str:
    """For a page that has several pagers."""
    return querystring(context, None, **{parameter: number})


@register.filter
def appended(scope: str) -> str:
    """A query string as the end of another."""
    return scope.replace("?", "&", 1)


@register.filter
def ago(moment: datetime) -> str:
    """In one unit: "3 days ago"."""
    is_fresh = timezone.now() - moment < timedelta(minutes=1)
    return "just now" if is_fresh else f"{timesince(moment, depth=1)} ago"
