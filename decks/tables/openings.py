"""How a game begins: its cards, and its lists and seed or else a scenario's position."""

from collections.abc import Sequence

import msgspec

from cards.games.animalia.catalog import ANIMALIA
from cards.releases.resolved import ResolvedPool
from cards.rules_questions import slug_finder
from decks.tables.models import Table
from decks.whatif.setups import Cards
from engine.animalia.cards.decklist import Decklist
from engine.animalia.judge.position import build_position
from engine.animalia.judge.references import Naming
from engine.animalia.judge.scenario import Scenario, invalid, read_scenarios
from engine.animalia.judge.scenario_cards import ScenarioCards
from engine.animalia.rules.library import Library
from engine.animalia.rules.narration import SEATS
from engine.animalia.rules.setup import Lineup
from engine.animalia.rules.state import State
from engine.animalia.table.sitting import HUMAN, PASSIVE

BOT = "default"
OPPONENTS = (BOT, PASSIVE, HUMAN)


class Seat(msgspec.Struct, frozen=True):
    name: str
    slug: str | None = None
    deck: Decklist | None = None


class Opening(msgspec.Struct, frozen=True, kw_only=True):
    """A stored format. `shows_seed` is for one that the player chose."""

    cards: Cards
    seats: tuple[Seat, Seat]
    seed: int = 0
    shows_seed: bool = False
    first: int | None = None
    mulligans: bool = True
    scenario: str | None = None
    warnings: tuple[str, ...] = ()

    def deal(self, players: Sequence[str]) -> State:
        pool = self.cards.resolved()
        passive = players.index(PASSIVE) if PASSIVE in players else None
        if self.scenario is not None:
            return _laid_out(one_scenario(self.scenario), pool, passive)
        lineup = Lineup(
            Library(ANIMALIA.engine_pool_of(pool)), [s.deck for s in self.seats if s.deck]
        )
        lineup.require_zoos()
        return lineup.deal(
            self.seed,
            first=self.first,
            passive=passive,
            mulligans=self.mulligans,
            keep_journal=True,
        )

    def seats_to_json(self, players: Sequence[str]) -> list[dict[str, str | None]]:
        return [
            {"letter": letter, "name": seat.name, "deck": seat.slug, "player": player}
            for letter, seat, player in zip(SEATS, self.seats, players, strict=True)
        ]


def opening_of(table: Table) -> Opening:
    return msgspec.convert(table.opening, Opening)


def seated(seat: int, opponent: str) -> tuple[str, str]:
    return (opponent, HUMAN) if seat else (HUMAN, opponent)


def players_of(table: Table) -> tuple[str, str]:
    return seated(table.seat, table.opponent)


def one_scenario(text: str) -> Scenario:
    scenario, *more = read_scenarios(text)
    if more:
        raise invalid("", f"A table starts from one scenario, and this has {len(more) + 1}.")
    if "\\x00" in repr(scenario):
        raise invalid("", "The scenario holds a null character, which cannot be saved.")
    return scenario


def _laid_out(scenario: Scenario, pool: ResolvedPool, passive: int | None) -> State:
    cards = ScenarioCards(scenario, ANIMALIA.engine_pool_of(pool), slug_finder(pool))
    state = build_position(scenario, Naming(cards))
    state.asks_forced_choices = False
    if passive is not None:
        state.players[passive].passive = True
    return state
