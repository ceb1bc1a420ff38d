"""Template tags for a deck's numbers."""

from collections.abc import Iterable

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from decks.games.animalia.analysis.figures import Figure
from decks.games.animalia.analysis.numbers import Balance

register = template.Library()


@register.filter
def figure(figure: Figure) -> SafeString:
    """Format a figure: 12, 12† with a proposal in it, 12+? if it may be more, or just ?."""
    if figure.unknown and not figure.at_least:
        return _spoken("?", "unknown")
    tone = "proposal" if figure.proposed else "stated"
    more = _spoken("+?", " or more") if figure.unknown else ""
    return format_html('<span class="{}">{}</span>{}', tone, figure.at_least, more)


@register.filter
def longest_bar(balances: Iterable[Balance]) -> int:
    return max((max(row.supply.at_least, row.demand.at_least) for row in balances), default=0)


@register.filter
def asked_for(balances: Iterable[Balance]) -> list[Balance]:
    return [row for row in balances if row.is_asked_for]


def _spoken(seen: str, heard: str) -> SafeString:
    marks = '<span aria-hidden="true">{}</span><span class="visually-hidden">{}</span>'
    return format_html(marks, seen, heard)
