"""The template tag that shows a passage of a guide."""

from itertools import groupby

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cards.pools.resolved import PoolCard
from cards.reference.book import Line, TextSpan, lines_of
from cards.reference.card_text import search_url, with_symbols
from cards.search.syntax import EXACT_NAME, quoted

register = template.Library()


@register.simple_tag(takes_context=True)
def passage(context: template.Context, text: str, about: PoolCard | None = None) -> SafeString:
    """Render paragraphs and lists, with a link on each card but the one that they are about."""

    def inline(line: Line) -> SafeString:
        return format_html_join("", "{}", ([_marked(context, part)] for part in line.spans))

    blocks = []
    lines = lines_of(context["book"], text, about)
    for is_list, group in groupby(lines, key=lambda line: line.is_bullet):
        shape = "<li>{}</li>" if is_list else "<p>{}</p>"
        block = format_html_join("", shape, ([inline(line)] for line in group))
        blocks.append([format_html("<ul>{}</ul>", block) if is_list else block])
    return format_html_join("", "{}", blocks)


def _marked(context: template.Context, span: TextSpan) -> SafeString:
    if not span.cards:
        return with_symbols(span.text)
    card, *others = span.cards
    if others:
        address, hint = search_url(context, EXACT_NAME, quoted(card.name)), "Several versions"
    else:
        address = reverse("card-detail", args=[card.slug]) + str(context.get("scope", ""))
        hint = card.text or card.type_line
    return format_html('<a class="mention" href="{}" title="{}">{}</a>', address, hint, span.text)
