"""A new card's slug: its name in lower-case ASCII, whatever script the name is in."""

import re
from collections.abc import Iterator
from itertools import count

from anyascii import anyascii

from cards.names import fold

# Fixed words of addresses that stand where a card's slug does, and a few that may come to.
ROUTE_WORDS = frozenset(
    {"autocomplete", "batch", "collection", "export", "food-web", "gaps", "glossary", "help"}
    | {"images", "named", "new", "preview", "random", "search", "syntax"}
)
_LONGEST_STEM = 80


def slug_choices(name: str, token: bool) -> Iterator[str]:
    """Best first, and without end. A token that finds its name taken gets `-token`."""
    words = re.findall(r"[a-z0-9]+", fold(anyascii(name)))
    stem = "-".join(words)[:_LONGEST_STEM].strip("-") or "card"
    if stem not in ROUTE_WORDS:
        yield stem
    if token or stem in ROUTE_WORDS:
        stem += "-token" if token else "-card"
        yield stem
    yield from (f"{stem}-{number}" for number in count(2))
