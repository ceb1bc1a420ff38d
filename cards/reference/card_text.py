"""Template tags that show card text and a guide's passages, with symbols and links."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from urllib.parse import urlencode

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cards.pools.resolved import PoolCard
from cards.reference.book import PassageLine, TextSpan, lines_of
from cards.reference.glossary import SYMBOLS, GlossaryEntry
from cards.search.syntax import EXACT_NAME, quoted

register = template.Library()

_SYMBOL = re.compile(r"(\d*\[[^\[\]\n]{1,60}\])")


@register.filter
def with_symbols(text: str) -> SafeString:
    """Escape text, and set each symbol such as `2[Kelp]` in a bubble."""
    return _replaced(text, _SYMBOL, symbol_bubble)


@register.simple_tag(takes_context=True)
def with_glossary(
    context: template.Context, text: str, entries: Sequence[GlossaryEntry]
) -> SafeString:
    """Do as `with_symbols`, and link symbols and each term's first use to the glossary."""
    if not entries:
        return with_symbols(text)
    page = reverse("glossary") + str(context.get("scope", ""))
    symbols = {entry.term: entry for entry in entries if entry.section == SYMBOLS}
    terms = {w: e for e in entries if e.section != SYMBOLS for w in (e.term, *e.also)}
    longest_first = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    linked: set[GlossaryEntry] = set()

    def mark(found: str) -> str:
        if found not in terms:
            return symbol_bubble(found, lambda name: _link(page, name, symbols.get(name)))
        entry = None if terms[found] in linked else terms[found]
        linked.add(terms[found])
        return _link(page, found, entry)

    return _replaced(text, re.compile(rf"({_SYMBOL.pattern[1:-1]}|\b(?:{longest_first})\b)"), mark)


@register.simple_tag(takes_context=True)
def search_url(context: template.Context, *parts: str) -> str:
    """Return the address of a search for the parts joined together, in this page's release."""
    scope = str(context.get("scope", "")).replace("?", "&", 1)
    return f"{reverse('card-list')}?{urlencode({'q': ''.join(parts)})}{scope}"


@register.filter
def as_value(text: str) -> str:
    """Quote the text as the value of a search term."""
    return quoted(text)


def _replaced(text: str, pattern: re.Pattern[str], mark: Callable[[str], str]) -> SafeString:
    parts = enumerate(pattern.split(text))
    return format_html_join("", "{}", ([mark(part) if i % 2 else part] for i, part in parts))


def symbol_bubble(symbol: str, mark: Callable[[str], str] = str) -> SafeString:
    count, _, names = symbol.removesuffix("]").partition("[")
    times = format_html("<b>{}</b> ", count) if count else ""
    marked = format_html_join("+", "{}", ([mark(name)] for name in names.split("+")))
    return format_html('<span class="symbol">{}{}</span>', times, marked)


def _link(page: str, words: str, entry: GlossaryEntry | None) -> str:
    if entry is None:
        return words
    link = '<a class="term" href="{}#{}" title="{}">{}</a>'
    return format_html(link, page, entry.slug, entry.meaning, words)


@register.simple_tag(takes_context=True)
def passage(context: template.Context, text: str, about: PoolCard | None = None) -> SafeString:
    """Render paragraphs and lists, with a link on each card but the one that they are about."""

    def inline(line: PassageLine) -> SafeString:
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
