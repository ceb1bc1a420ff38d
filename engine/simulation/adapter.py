"""The adapter through which the lab plays and measures a game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeAlias

from engine.simulation.arena import MATCHUP, Arena, Deck, Game, Terms
from engine.simulation.deck_report import DeckReport, Record

Report = dict[str, Any]


class SimulationAdapter(ABC, Generic[Deck, Game]):
    """Plays and measures games between `Deck`s of one pool. It is pickled for other processes."""

    # Raise it whenever a seed would give another game. Each game's lab tests notice when.
    version: ClassVar[int]
    # The versions before it whose games `at_version` can still play.
    earlier_versions: ClassVar[Collection[int]] = ()
    # How a deck wins by each route, to follow "won".
    route_words: ClassVar[Mapping[str, str]]
    # What has been done with a card that `invoked_by_turn` counts.
    invoked_word: ClassVar[str]
    draw_words: ClassVar[str] = "ended in a draw"
    # The milestones that a comparison reports, each under its name there.
    compared_milestones: ClassVar[Mapping[str, str]] = {}

    def at_version(self, version: int) -> "SimulationAdapter[Deck, Game]":
        """Return the adapter that plays as one of `earlier_versions` did."""
        return self

    @abstractmethod
    def arena(self, decks: Sequence[Deck], seed: int, terms: Terms = MATCHUP) -> Arena[Deck, Game]:
        """Return an arena for two decks, or refuse decks that cannot be played."""

    @abstractmethod
    def record(self, game: Game, seat: int) -> Record: ...

    @abstractmethod
    def uses(self, game: Game, seat: int) -> Mapping[str, int]:
        """Return how often a seat played each card or used its abilities, by slug."""

    @abstractmethod
    def deck_report(self, deck: Deck, place: int) -> DeckReport[Game]: ...

    @abstractmethod
    def listed(self, deck: Deck) -> Collection[str]:
        """Return the slugs of the deck's own cards."""

    @abstractmethod
    def involved(self, decks: Sequence[Deck]) -> Mapping[str, str]:
        """Return the name of each card that can take part in their games, by slug."""

    @abstractmethod
    def ignored(self, decks: Sequence[Deck]) -> list[dict[str, str]]:
        """Return each `text` that prints on such a `card` and is not played."""

    @abstractmethod
    def what_decides(self, decks: Sequence[Deck]) -> object:
        """Return all that these decks' games depend on, without the rules of deck building."""

    @abstractmethod
    def goldfish_remarks(self, deck: Report) -> list[str]:
        """Return the game's own sentences for the summary of the deck's part of the report."""

    @abstractmethod
    def matchup_remarks(self, decks: Sequence[Report], names: Sequence[str]) -> list[str]:
        """Return the game's own sentences for the summary. The deck that won less comes last."""


AnyAdapter: TypeAlias = SimulationAdapter[Any, Any]
