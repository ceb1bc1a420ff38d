"""Template tags for the parts of a deck's pages, which other features include too."""

from datetime import datetime, timedelta

from django import template
from django.template import RequestContext
from django.template.defaulttags import querystring
from django.utils import timezone
from django.utils.timesince import timesince

from cards.pools.resolved import PoolCard
from decks.library.changed_cards import ChangedCard, changed_cards, fingerprint
from decks.library.display import DISPLAYS, DeckDisplay
from decks.library.loading import LoadedDeck
from decks.library.pins import is_in_own_release, refusal_in_default
from decks.validation.interface import Advice
from decks.validation.validator import Verdict
from decks.viewers import viewer_of

register = template.Library()
register.simple_tag(changed_cards)
register.filter(fingerprint)
register.filter(is_in_own_release)


@register.filter
def releases_seen_in(changes: list[ChangedCard]) -> list[str]:
    return sorted({change.seen.release for change in changes})


@register.simple_tag(takes_context=True)
def default_refusal(context: RequestContext, deck: LoadedDeck) -> Verdict | None:
    return refusal_in_default(deck, context.request)


@register.simple_tag(takes_context=True)
def owns(context: RequestContext, deck: LoadedDeck) -> bool:
    return deck.is_owned_by(viewer_of(context.request))


@register.simple_tag(takes_context=True)
def page_address(context: RequestContext, parameter: str, number: int) -> str:
    """Return the query string of another page, where one page has several pagers."""
    return querystring(context, None, **{parameter: number})


@register.filter
def appended(scope: str) -> str:
    """Turn a query string into the end of another."""
    return scope.replace("?", "&", 1)


@register.filter
def ago(moment: datetime) -> str:
    """Say how long ago, in one unit, as in "3 days ago"."""
    is_fresh = timezone.now() - moment < timedelta(minutes=1)
    return "just now" if is_fresh else f"{timesince(moment, depth=1)} ago"


@register.filter
def suggested_cards(advice: Advice, deck: LoadedDeck) -> list[PoolCard]:
    return [deck.release.pool.cards[slug] for slug in advice.suggestions]


@register.simple_tag
def display_of(deck: LoadedDeck) -> DeckDisplay:
    return DISPLAYS.of(deck.release.pool.game)


@register.filter
def facts_template(card: PoolCard) -> str:
    return DISPLAYS.of(card.game).facts_template


@register.filter
def figures(deck: LoadedDeck) -> object:
    return display_of(deck).figures(deck)
