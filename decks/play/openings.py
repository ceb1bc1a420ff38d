"""How a game begins: its cards, and its lists and seed or else a scenario's position."""

from collections.abc import Sequence
from typing import Any

import msgspec

from cards.plugins.registry import DEFAULT_GAME, find_game
from decks.lab.tried_cards import Cards
from decks.play.interface import TABLES, GameTable
from decks.play.models import Table
from engine.core.protocol import SEATS
from engine.table.sitting import HUMAN, PASSIVE

BOT = "default"
OPPONENTS = (BOT, PASSIVE, HUMAN)


class Seat(msgspec.Struct, frozen=True):
    """`deck` is the fields of its game's Decklist."""

    name: str
    slug: str | None = None
    deck: dict[str, Any] | None = None


class Opening(msgspec.Struct, frozen=True, kw_only=True):
    """A stored format. `shows_seed` is for one that the player chose.

    A game is played to its end by the `engine_version` that it began with.
    """

    game: str = DEFAULT_GAME
    cards: Cards
    seats: tuple[Seat, Seat]
    seed: int = 0
    shows_seed: bool = False
    first: int | None = None
    mulligans: bool = True
    scenario: str | None = None
    warnings: tuple[str, ...] = ()
    engine_version: int = 1

    @property
    def rules(self) -> GameTable[Any]:
        return TABLES.of(find_game(self.game))

    def deal(self, players: Sequence[str]) -> Any:
        """The engine's state, before it has started to run."""
        return self.rules.deal(self, players.index(PASSIVE) if PASSIVE in players else None)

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
