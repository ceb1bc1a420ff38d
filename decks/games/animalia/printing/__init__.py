"""An Animalia kit: both decks, the Deckend, and the tokens and counters that the cards make."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from cards.faces.face import Face
from cards.games.animalia.catalog import ANIMALIA
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.games.animalia.printing.changes import changed_values, says_the_same
from decks.games.animalia.printing.counters import counter_look
from decks.games.animalia.printing.tokens import deckends, supplies_for, table_counters
from decks.games.animalia.printing.write_ins import WRITE_INS
from decks.printing.interface import COUNTER, Printing
from decks.printing.sheets.job import CounterLook
from decks.validation.placement import home_zone
from engine.animalia.cards.effects import COUNTER_BONUSES

if TYPE_CHECKING:
    from decks.printing.sheets.aid import Aid


class _Printing:
    parts: Mapping[str, str] = {
        "main": "Main Deck",
        "alien": "Alien Deck",
        "deckend": "Deckend",
        "token": "Tokens",
        "counter": "Counters",
    }
    leavable: Mapping[str, str] = {
        "no_basics": "Basic Resources",
        "no_tokens": "tokens",
        "no_counters": "counters",
    }
    counter_noun = "counter"
    counts_heading = "Token and counter counts"
    owner_mark_help = "An owner's mark on every card sends captured cards home after a game."

    def part_of(self, card: PoolCard) -> str:
        if card.is_token:
            return "deckend" if ANIMALIA.definition_of(card).type == "deckend" else "token"
        return home_zone(card)

    def supplies(self, listed: Mapping[str, int], pool: ResolvedPool) -> dict[str, int]:
        return dict.fromkeys(deckends(pool), 1) | supplies_for(listed, pool)

    def countable(self, pool: ResolvedPool) -> list[str]:
        tokens = [slug for slug, card in pool.cards.items() if card.is_token]
        bonuses = [COUNTER + label for label in COUNTER_BONUSES]
        return [*tokens, *WRITE_INS, *table_counters(pool), *bonuses]

    def describe_supply(self, key: str) -> tuple[str, str]:
        return WRITE_INS[key].card.name, "token"

    def supply_face(self, key: str, release: OpenRelease) -> Face:
        return WRITE_INS[key].face(release)

    def counter_look(self, label: str) -> CounterLook:
        return counter_look(label)

    def changed(
        self, then: PoolCard, now: PoolCard, old: ResolvedPool, new: ResolvedPool
    ) -> list[str]:
        if then.digest == now.digest:
            return []
        values = changed_values(ANIMALIA.definition_of(then), ANIMALIA.definition_of(now))
        return values if says_the_same(then, now, old, new) else [*values, "text"]

    def aid(self, release: OpenRelease) -> "Aid":
        from decks.games.animalia.printing.aid import basic_abilities, player_aid

        return player_aid(ANIMALIA.format_of(release.pool), basic_abilities(release.pool))


PRINTING: Printing = _Printing()
