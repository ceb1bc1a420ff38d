"""Template tags that show card text with its symbols and links."""

import re
from collections.abc import Callable, Sequence
from urllib.parse import urlencode

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cards.reference.glossary import SYMBOLS, Entry
from cards.search.syntax import quoted

register = template.Library()

_SYMBOL = re.compile(r"(\d*\[[^\[\]\n]{1,60}\])")


@register.filter
def with_symbols(text: str) -> SafeString:
    """Escape text, and set each symbol such as `2[Kelp]` in a bubble."""
    return _replaced(text, _SYMBOL, symbol_bubble)


@register.simple_tag(takes_context=True)
def with_glossary(context: template.Context, text: str, entries: Sequence[Entry]) -> SafeString:
    """Do as `with_symbols`, and link symbols and each term's first use to the glossary."""
    if not entries:
        return with_symbols(text)
    page = reverse("glossary") + str(context.get("scope", ""))
    symbols = {entry.term: entry for entry in entries if entry.section == SYMBOLS}
    terms = {w: e for e in entries if e.section != SYMBOLS for w in (e.term, *e.also)}
    longest_first = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    linked: set[Entry] = set()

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


def _link(page: str, words: str, entry: Entry | None) -> str:
    if entry is None:
        return words
    link = '<a class="term" href="{}#{}" title="{}">{}</a>'
    return format_html(link, page, entry.slug, entry.meaning, words)
