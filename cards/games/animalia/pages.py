"""What Animalia adds to the catalog's pages: a card's food web and tokens, and the glossary."""

from collections.abc import Iterator
from typing import Any

from cards.catalog.views import CardPage, tiles
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.food_web.relation import eaters_of, foods_of
from cards.games.animalia.played import played
from cards.games.animalia.tokens import token_index
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.reference.glossary import KEYWORDS, SYMBOLS, GlossaryEntry, written_entries
from cards.search.syntax import quoted
from engine.animalia.cards import costs, keywords

MOST_MAKERS = 30


def glossary_entries(pool: ResolvedPool) -> list[GlossaryEntry]:
    return [*_keywords(pool), *_symbols(pool), *written_entries(pool)]


def keyword_meaning(keyword: str) -> str:
    return keywords.reminder(keyword) or "It prints on the card, but games here do not play it."


def _keywords(pool: ResolvedPool) -> Iterator[GlossaryEntry]:
    for name in sorted(keywords.keywords_of(ANIMALIA.format_of(pool))):
        yield GlossaryEntry(name, KEYWORDS, keyword_meaning(name), _query("kw", name))


def _symbols(pool: ResolvedPool) -> Iterator[GlossaryEntry]:
    for name in ANIMALIA.format_of(pool).resource_types:
        yield GlossaryEntry(
            name, SYMBOLS, f"Exhaust a ready {name} Resource.", _query("cost", name)
        )
    for name in ANIMALIA.format_of(pool).yields:
        if name not in costs.SPECIAL_SYMBOLS:
            meaning = f"A Yield. In a cost, consume Animalia that yield {name}."
            yield GlossaryEntry(name, SYMBOLS, meaning, _query("y", name))
    for name, meaning in costs.SPECIAL_SYMBOLS.items():
        yield GlossaryEntry(name, SYMBOLS, meaning, _query("cost", name))
    for name, meaning in costs.ACTIVATION_SYMBOLS.items():
        yield GlossaryEntry(name, SYMBOLS, meaning, _query("o", name))


def _query(field: str, name: str) -> str:
    return f"{field}:{quoted(name.lower())}"


def _context(release: OpenRelease, card: PoolCard) -> dict[str, Any]:
    pool, tokens = release.pool, token_index(release.pool)
    makers = tokens.makers.get(card.slug, [])
    keywords = card.record.values.get("keywords") or ()
    return {
        "played": played(card, pool) if card.record.values["free_text"] else None,
        "reminders": [(keyword, keyword_meaning(keyword)) for keyword in keywords],
        "foods": foods_of(pool, card),
        "eaters": eaters_of(pool, card),
        "tokens": tiles(release, [pool.cards[s] for s in tokens.made_by.get(card.slug, ())]),
        "makers": [pool.cards[slug] for slug in makers[:MOST_MAKERS]],
        "more_makers": len(makers[MOST_MAKERS:]),
    }


CARD_PAGE = CardPage("games/animalia/card.html", _context)
