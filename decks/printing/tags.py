"""Template tags for the print controls on other features' pages."""

from django import template

from decks.printing.sheets.paper import PAPERS, Size

register = template.Library()


@register.simple_tag
def papers() -> dict[str, Size]:
    return PAPERS
