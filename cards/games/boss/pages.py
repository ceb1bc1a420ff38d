"""What the Boss game adds to the catalog's pages: a card's HP and Bosses, and the glossary."""

from typing import Any

from cards.catalog.views import CardPage
from cards.games.boss.catalog import BOSS
from cards.names import fold
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.reference.glossary import KEYWORDS, GlossaryEntry, written_entries
from engine.boss import cards

MOST_BOSSES = 12


def _context(release: OpenRelease, card: PoolCard) -> dict[str, Any]:
    own = BOSS.definition_of(card)
    bosses = [
        other
        for other in release.pool.cards.values()
        if other.record.values["type"] == "boss"
        and fold(other.record.values["habitat"] or "") == fold(own.habitat or "")
        and other is not card
        and not other.record.values["retired"]
    ]
    takes_format_hp = own.type == "boss" and own.hp is None
    return {
        "habitat": own.habitat,
        "bosses": bosses[:MOST_BOSSES],
        "format_hp": BOSS.format_of(release.pool).boss_hp if takes_format_hp else None,
    }


CARD_PAGE = CardPage("games/boss/card.html", _context)


def glossary_entries(pool: ResolvedPool) -> list[GlossaryEntry]:
    keywords = [
        GlossaryEntry(name, KEYWORDS, meaning, f"kw:{name.lower()}")
        for name, meaning in sorted(cards.KEYWORDS.items())
    ]
    return keywords + written_entries(pool)
