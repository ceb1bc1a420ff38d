from math import ceil

from django import template

from decks.playtests.full_readout import percent

register = template.Library()
register.filter(percent)

SHADES = 5


@register.filter
def shade(share: float) -> int:
    """From 0 for never to SHADES, for a table cell's colour."""
    return ceil(share * SHADES)
