"""Animalia at a table."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import PoolCard
from decks.games.animalia.scenarios import laid_out
from decks.games.animalia.table_cards import printed_cards
from decks.lab.tried_cards import Cards
from decks.play.interface import GameTable
from decks.play.openings import Opening
from decks.play.printed import Printed
from engine.animalia.cards.decklist import Decklist
from engine.animalia.rules.library import ENGINE_VERSION, Library
from engine.animalia.rules.setup import Lineup
from engine.animalia.rules.state import State
from engine.animalia.table.position import cards_in
from engine.animalia.table.sitting import Sitting
from engine.table.record import View


class AnimaliaTable(GameTable[State]):
    engine_version = ENGINE_VERSION
    steps_of_a_move = ("waiver", "pay", "source")

    def deal(self, opening: Opening, passive: int | None) -> State:
        pool = opening.cards.resolved()
        if opening.scenario is not None:
            return laid_out(opening.scenario, pool, passive, opening.engine_version)
        decks = [msgspec.convert(seat.deck, Decklist) for seat in opening.seats]
        lineup = Lineup(Library(ANIMALIA.engine_pool_of(pool), opening.engine_version), decks)
        lineup.require_zoos()
        return lineup.deal(
            opening.seed,
            first=opening.first,
            passive=passive,
            mulligans=opening.mulligans,
            keep_journal=True,
        )

    def sitting(self, state: State, players: Sequence[str], seed: int = 0) -> Sitting:
        return Sitting(state, players, seed)

    def printed(self, state: State, cards: Cards) -> Printed:
        return printed_cards(state, cards)

    def cards_in(self, view: View) -> list[dict[str, Any]]:
        return cards_in(view)

    def copies(self, deck: Mapping[str, Any]) -> Mapping[str, int]:
        return {**deck["main"], **deck["aliens"]}

    def prominence(self, card: PoolCard) -> int:
        return ANIMALIA.definition_of(card).corpse_value or 0


TABLE: GameTable[State] = AnimaliaTable()
