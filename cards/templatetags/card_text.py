import re

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()

_SYMBOL = re.compile(r"(\d*\[[^\[\]\n]{1,60}\])")


@register.filter
def with_symbols(text: str) -> SafeString:
    """Escapes text, and sets each symbol such as `2[Kelp]` in a bubble."""
    parts = enumerate(_SYMBOL.split(text))
    return format_html_join("", "{}", ([_bubble(part) if i % 2 else part] for i, part in parts))


def _bubble(symbol: str) -> SafeString:
    count, _, name = symbol.removesuffix("]").partition("[")
    times = format_html("<b>{}</b> ", count) if count else ""
    return format_html('<span class="symbol">{}{}</span>', times, name)
