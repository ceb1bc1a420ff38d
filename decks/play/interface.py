"""What a table needs to know of a game: `decks/games/<slug>/table.py`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from cards.plugins.registry import GameFeature
from cards.pools.resolved import PoolCard
from decks.lab.tried_cards import Cards
from decks.play.printed import Printed
from decks.plugins import DECK_PLUGINS
from engine.table.record import View
from engine.table.sitting import Sitting, Standing

if TYPE_CHECKING:
    from decks.play.openings import Opening

State = TypeVar("State", bound=Standing)


class GameTable(ABC, Generic[State]):
    """Its board is `templates/games/<slug>/table.html`, with `static/play/<slug>/game.js`."""

    # What a new game is played by.
    engine_version = 1
    # Kinds of decision that only finish a move. An undo after the move takes it all back.
    steps_of_a_move: Sequence[str] = ()

    @abstractmethod
    def deal(self, opening: "Opening", passive: int | None) -> State:
        """A game that has not started to run."""

    @abstractmethod
    def sitting(self, state: State, players: Sequence[str], seed: int = 0) -> Sitting[State, Any]:
        """`seed` is for bots that choose at random."""

    @abstractmethod
    def printed(self, state: State, cards: Cards) -> Printed:
        """Of every card that can appear in a game that has just been dealt."""

    @abstractmethod
    def cards_in(self, view: View) -> list[dict[str, Any]]: ...

    @abstractmethod
    def copies(self, deck: Mapping[str, Any]) -> Mapping[str, int]:
        """Every card of a seat's stored deck, by slug."""

    @abstractmethod
    def prominence(self, card: PoolCard) -> int:
        """A deck is shown by the card that has most."""


class Scenarios(Protocol):
    """Judge scenarios as positions at a table, for a game that has a judge."""

    def name_of(self, text: str) -> str: ...

    def has_script(self, text: str) -> bool:
        """Whether it has steps besides its position. A faulty scenario is refused."""

    def write(self, state: Any, viewer: int | None, cards: Cards) -> str: ...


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
