"""The food web's template tags."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cards.games.animalia.food_web.relation import Requirement
from cards.reference.card_text import symbol_bubble

register = template.Library()


@register.simple_tag
def requirement(need: Requirement, count: int = 1, proposed: bool = False) -> SafeString:
    """Show one requirement of a cost in a bubble."""
    bubble = symbol_bubble(f"{count if count > 1 else ''}[{need.label}]")
    return format_html('<span class="proposal">{}</span>', bubble) if proposed else bubble
