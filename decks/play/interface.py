"""What a game provides so that it can be played at a table, and the `Opening` that it deals from.

Each game builds a `GameTable` in `decks/games/<slug>/table.py`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from cards.plugins.registry import DEFAULT_GAME, GameFeature, find_game
from cards.pools.resolved import PoolCard
from decks.lab.core.tried_cards import TriedCards
from decks.play.models import Table
from decks.play.printed_cards import PrintedCards
from decks.plugins import DECK_PLUGINS
from engine.core.protocol import GameState
from engine.simulation.arena import EXPERT
from engine.table.record import View
from engine.table.session import HUMAN, PASSIVE, GameSession

State = TypeVar("State", bound=GameState)

BOT = "default"
OPPONENTS = (BOT, EXPERT, PASSIVE, HUMAN)


class Seat(msgspec.Struct, frozen=True):
    """One side of a game. `deck` has the fields of its game's Decklist."""

    name: str
    slug: str | None = None
    deck: dict[str, Any] | None = None


class Opening(msgspec.Struct, frozen=True, kw_only=True):
    """How a game begins: its cards, and its lists and seed or else a scenario's position.

    This is a stored format. `shows_seed` is set if the player chose the seed. A game is played to
    its end by the `engine_version` that it began with.
    """

    game: str = DEFAULT_GAME
    cards: TriedCards
    seats: tuple[Seat, Seat]
    seed: int = 0
    shows_seed: bool = False
    first: int | None = None
    mulligans: bool = True
    scenario: str | None = None
    warnings: tuple[str, ...] = ()
    engine_version: int = 1
    # In a comparison's game, the earlier lists, whose shuffles the seats' decks follow.
    paired_with: tuple[dict[str, Any], ...] = ()

    @property
    def game_table(self) -> "GameTable[Any]":
        return TABLES.of(find_game(self.game))

    def deal(self, players: Sequence[str]) -> Any:
        """Return the engine's state, before it has started to run."""
        return self.game_table.deal(self, players.index(PASSIVE) if PASSIVE in players else None)

    def session(self, state: Any, players: Sequence[str], seed: int = 0) -> GameSession[Any, Any]:
        return self.game_table.new_session(state, players, seed)


def opening_of(table: Table) -> Opening:
    return msgspec.convert(table.opening, Opening)


def players_by_seat(seat: int, opponent: str) -> tuple[str, str]:
    return (opponent, HUMAN) if seat else (HUMAN, opponent)


def players_of(table: Table) -> tuple[str, str]:
    return players_by_seat(table.seat, table.opponent)


@dataclass(frozen=True, kw_only=True)
class GameTable(Generic[State]):
    """One game's part in a table.

    Its board is `templates/games/<slug>/table.html`, with `static/play/<slug>/game.js`.
    """

    # The version of the rules that a new game is played by.
    engine_version: int = 1
    # Kinds of decision that only finish a move. An undo after the move takes it all back.
    steps_of_a_move: Sequence[str]
    # Given the passive seat, if any, returns the state of a game that has not started to run.
    deal: Callable[[Opening, int | None], State]
    # Seats players at a game. The seed is for bots that choose at random.
    new_session: Callable[[State, Sequence[str], int], GameSession[State, Any]]
    # What is printed on every card that can appear in a newly dealt game.
    printed_cards: Callable[[State, TriedCards], PrintedCards]
    # Every card that a view shows.
    cards_in: Callable[[View], list[dict[str, Any]]]
    # Counts every card of a seat's stored deck, by slug.
    copies: Callable[[Mapping[str, Any]], Mapping[str, int]]
    # Ranks a card. The lobby shows a deck by the picture of its highest.
    prominence: Callable[[PoolCard], int]


class Scenarios(Protocol):
    """Reads and writes positions as judge scenarios, for a game that has a judge."""

    def name_of(self, text: str) -> str: ...

    def has_script(self, text: str) -> bool:
        """Whether it has steps besides its position. A faulty scenario is refused."""

    def write(self, state: Any, viewer: int | None, cards: TriedCards) -> str: ...


SCENARIOS = GameFeature(
    DECK_PLUGINS,
    lambda plugin: plugin.scenarios,
    lacking="has no judge scenarios. Its games start from decks.",
)
TABLES = GameFeature(
    DECK_PLUGINS,
    lambda plugin: plugin.table,
    lacking="cannot be played here. It is a card reference with no base rules, so there is no "
    "engine to play it.",
)
