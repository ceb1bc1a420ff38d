"""The games that the site holds. Each registers one plugin, in `CardsConfig.ready`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from cards.plugins.game import Game, Values
from engine.core.errors import NotFoundError

if TYPE_CHECKING:
    from cards.catalog.views import CardPage
    from cards.draft.card_controls import Editor
    from cards.draft.editing.batch import Batch
    from cards.draft.editing.draft_changes import DraftChanges
    from cards.faces.face import FaceDesign
    from cards.files.reading.dialect import CardFiles
    from cards.pools.layering import CardStack
    from cards.pools.resolved import PoolCard, ResolvedPool
    from cards.pools.rulings import GuideReader
    from cards.reference.glossary import Glossary
    from cards.reference.interface import Reference
    from cards.search.table import SearchTable

DEFAULT_GAME = "animalia"

P = TypeVar("P")
T = TypeVar("T")


class ScenarioResult(Protocol):
    """What happened in one rules scenario, for the `judge` command to print."""

    @property
    def passed(self) -> bool: ...
    def to_json(self) -> dict[str, Any]: ...
    def lines(self) -> list[str]: ...


@dataclass(frozen=True, kw_only=True)
class WordingReader:
    """Reads a designer's wording into what games play."""

    # Records in a change what its wordings give. Each edit has its slug. A revert has no batch.
    on_save: "Callable[[DraftChanges, Batch | None], None]"
    # Completes the values that a what-if tries on a card, and gives the cards that they need.
    on_try: "Callable[[PoolCard, Values, ResolvedPool, str], tuple[Values, list[CardStack]]]"


@dataclass(frozen=True, kw_only=True)
class CardPlugin:
    """What a game gives the card features. A feature that it leaves out is not offered."""

    game: Game
    face: "FaceDesign"
    search: "SearchTable | None" = None
    card_page: "CardPage | None" = None
    editor: "Editor | None" = None
    files: "CardFiles | None" = None
    glossary: "Glossary | None" = None
    guide: "GuideReader | None" = None
    reference: "Reference | None" = None
    reader: WordingReader | None = None
    # Plays the rules scenarios in a text.
    judge: "Callable[[str, ResolvedPool], Sequence[ScenarioResult]] | None" = None


@dataclass(frozen=True)
class GameFeature(Generic[P, T]):
    """Looks up one field of the games' plugins."""

    plugins: Mapping[str, P]
    field: Callable[[P], T | None]
    # Follows the game's name in a refusal.
    lacking: str = "does not have this."

    def find(self, game: Game) -> T | None:
        """Return the game's feature, or None if it has none."""
        plugin = self.plugins.get(game.slug)
        return None if plugin is None else self.field(plugin)

    def of(self, game: Game) -> T:
        """Return the game's feature, or refuse with `not_for_this_game`."""
        if (feature := self.find(game)) is None:
            raise game.refusal(self.lacking)
        return feature


GAMES: dict[str, Game] = {}
CARD_PLUGINS: dict[str, CardPlugin] = {}
READERS = GameFeature(CARD_PLUGINS, lambda plugin: plugin.reader)


def register(plugin: CardPlugin) -> None:
    GAMES[plugin.game.slug] = plugin.game
    CARD_PLUGINS[plugin.game.slug] = plugin


def find_game(slug: str | None) -> Game:
    """Return the game with this slug, or the default game for none."""
    if game := GAMES.get(slug or DEFAULT_GAME):
        return game
    message = f"There is no game “{slug}”. Choose from: {', '.join(GAMES)}."
    raise NotFoundError("unknown_game", message, choices=list(GAMES))
