"""The Boss game's `GameTable`: how its games are dealt, and what is printed on their cards."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from cards.games.boss.catalog import BOSS
from cards.games.boss.face.design import COLOUR, FACE
from cards.pools.resolved import PoolCard
from decks.games.boss.habitats import is_boss
from decks.lab.core.tried_cards import TriedCards
from decks.play.interface import GameTable, Opening
from decks.play.printed_cards import PrintedCards, printed_card
from engine.boss.cards import Decklist
from engine.boss.rules.setup import Dealer
from engine.boss.rules.state import State
from engine.boss.table import DECLARATIONS, BossSession, cards_in
from engine.table.record import View

_VALUES = ("name", "type", "habitat", "power", "endanger_level", "keywords")


class BossTable(GameTable[State]):
    steps_of_a_move = DECLARATIONS

    def deal(self, opening: Opening, passive: int | None) -> State:
        decks = [msgspec.convert(seat.deck, Decklist) for seat in opening.seats]
        lineup = Dealer(BOSS.engine_pool_of(opening.cards.resolved()), decks)
        return lineup.deal(opening.seed, first=opening.first, passive=passive, keep_journal=True)

    def new_session(self, state: State, players: Sequence[str], seed: int = 0) -> BossSession:
        return BossSession(state, players, seed)

    def printed_cards(self, state: State, cards: TriedCards) -> PrintedCards:
        pool = cards.resolved()
        slugs = {piece.card.slug for p in state.players for piece in (p.boss, *p.hand, *p.deck)}
        return {
            card.slug: printed_card(card, _VALUES, cards, ignored=_ignored(card))
            | {"colour": FACE.extras(card, pool)[COLOUR]}
            for card in map(pool.cards.__getitem__, sorted(slugs))
        }

    def cards_in(self, view: View) -> list[dict[str, Any]]:
        return cards_in(view)

    def copies(self, deck: Mapping[str, Any]) -> Mapping[str, int]:
        return {**deck["main"], deck["boss"]: 1}

    def prominence(self, card: PoolCard) -> int:
        return is_boss(card)


def _ignored(card: PoolCard) -> list[str]:
    return [text] if (text := card.definition.free_text) else []


TABLE: GameTable[State] = BossTable()
