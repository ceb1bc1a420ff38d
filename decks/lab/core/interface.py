"""What the lab needs to know of a game. Each implements it in `decks/games/<slug>/lab.py`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from django.http import HttpRequest

from cards.plugins.registry import GameFeature, find_game
from cards.pools.resolved import ResolvedPool
from decks.plugins import DECK_PLUGINS
from engine.simulation.adapter import AnyAdapter

if TYPE_CHECKING:
    from decks.lab.reports.deck_figures import DeckFigures
    from decks.lab.whatif.verbs import Verbs


class Measure(NamedTuple):
    key: str
    label: str
    meaning: str


WIN = Measure("win", "Win", "The turn when it won.")


class Lab(ABC):
    """A game's engine adapter, measures and wording for the lab."""

    adapter_type: type[AnyAdapter]
    figures_type: "type[DeckFigures]"
    verbs: "type[Verbs]"
    # At most three, in the order that they are shown in. The last is WIN.
    milestones: Sequence[Measure]
    # Under their headings.
    measure_groups: Mapping[str, Sequence[Measure]]
    # The labels of the ways to win, and of a comparison's milestones.
    routes: Mapping[str, str]
    compared_milestones: Mapping[str, str] = {}
    has_mulligan = False
    # The template of a report's own sections, which gets `decks`, and their ids and titles.
    sections_template: str
    sections: Mapping[str, str]

    # Under the table of endings, and under the terminal's table of measures.
    endings_note: str
    measures_note: str = ""
    # Follows what a comparison says of its passive opponent.
    speed_note = ""
    # Heads the games that nobody won.
    draw_label = "Drawn"
    # What a goldfish tells, and the label of its passive opponent's deck.
    goldfish_question: str
    opponent_label: str
    # What a log's `scores` are.
    score_word: str
    # What a report's count of proposals is of.
    counted_cards = "cards"

    @abstractmethod
    def adapter(self, pool: ResolvedPool) -> AnyAdapter: ...

    @abstractmethod
    def decklist(self, name: str, copies: Mapping[str, int], pool: ResolvedPool) -> Any:
        """Build the engine's decklist. Refuse a list that the rules could not begin to play."""

    def brought_in(self, slugs: Iterable[str], pool: ResolvedPool) -> Mapping[str, str]:
        """Return the role of each card that a list's games use though it does not name them."""
        return {}

    @property
    def measures(self) -> list[Measure]:
        return [measure for group in self.measure_groups.values() for measure in group]

    @property
    def engine_version(self) -> int:
        return self.adapter_type.version

    @property
    def invoked_label(self) -> str:
        return self.adapter_type.invoked_word.capitalize()


LABS = GameFeature(
    DECK_PLUGINS,
    lambda plugin: plugin.lab,
    lacking="has no playtest lab. It is a card reference with no base rules, so there is no "
    "engine to play it.",
)


def require_lab(request: HttpRequest) -> None:
    """Refuse a game that has no lab.

    Call it before looking for decks, whose errors would hide that.
    """
    LABS.of(find_game(request.GET.get("game")))
