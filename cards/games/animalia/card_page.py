"""What Animalia adds to the catalog's pages: a card's food web and tokens, and the glossary."""

from typing import Any

from cards.catalog.game_pages import CardPage, tiles
from cards.games.animalia.food_web.neighbours import eaters_of, foods_of
from cards.games.animalia.glossary import keyword_meaning
from cards.games.animalia.tokens import token_index
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard

MOST_MAKERS = 30


def _context(release: OpenRelease, card: PoolCard) -> dict[str, Any]:
    pool, tokens = release.pool, token_index(release.pool)
    makers = tokens.makers.get(card.slug, [])
    keywords = card.record.values.get("keywords") or ()
    return {
        "reminders": [(keyword, keyword_meaning(keyword)) for keyword in keywords],
        "foods": foods_of(pool, card),
        "eaters": eaters_of(pool, card),
        "tokens": tiles(release, [pool.cards[s] for s in tokens.made_by.get(card.slug, ())]),
        "makers": [pool.cards[slug] for slug in makers[:MOST_MAKERS]],
        "more_makers": len(makers[MOST_MAKERS:]),
    }


CARD_PAGE = CardPage("games/animalia/card.html", _context)
