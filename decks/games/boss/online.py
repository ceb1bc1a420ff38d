"""The Boss game in Tabletop Simulator and Cockatrice."""

from collections import Counter
from collections.abc import Mapping

from cards.games.boss.catalog import BOSS
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.library.loading import LoadedDeck
from decks.online.interface import Online, Pile, labelled
from engine.boss.cards import starting_hp

_BOSS_ROW, _ANIMAL_ROW = 1, 2


class BossOnline(Online):
    set_code = "BOSSGAME"
    contents = "cards"
    sideboard_step = "The Boss is its sideboard."
    cockatrice_step = "In a game, play the Boss from the sideboard, and count its HP in counters."
    tabletop_step = (
        "Shuffle the deck, lay the Boss face up, and count its HP on a die or a counter."
    )

    def piles(self, deck: LoadedDeck, listed: Mapping[str, Counter[str]]) -> list[Pile]:
        return [Pile("Main Deck", listed["main"], is_face_up=False), Pile("Boss", listed["boss"])]

    def values(self, card: PoolCard, pool: ResolvedPool) -> list[str]:
        own, lines = BOSS.definition_of(card), labelled(card, ("power", "endanger_level", "hp"))
        if own.type == "boss" and own.hp is None:
            lines.append(f"HP: {BOSS.format_of(pool).boss_hp}")
        return lines

    def properties(self, card: PoolCard, pool: ResolvedPool) -> dict[str, str]:
        """Return bare numbers, because Cockatrice sorts and adds them. The text has the marks."""
        own = BOSS.definition_of(card)
        properties = {"pt": "?" if own.power is None else str(own.power)}
        if own.endanger_level is not None:
            properties |= dict.fromkeys(("manacost", "cmc"), str(own.endanger_level))
        if own.type == "boss":
            properties["loyalty"] = str(starting_hp(own, BOSS.format_of(pool)))
        return properties

    def table_row(self, card: PoolCard) -> int:
        return _BOSS_ROW if BOSS.definition_of(card).type == "boss" else _ANIMAL_ROW


ONLINE = BossOnline()
