"""Finds and describes recorded games for those who may read them: their authors, and designers."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest

from cards.plugins.registry import DEFAULT_GAME
from cards.pools.draft_access import is_closed_draft
from cards.web.access import is_designer
from cards.web.addresses import game_query, release_query
from cards.web.visit import note_game
from decks.lab.core.interface import require_lab
from decks.paper.endings import DRAW, wins_in
from decks.paper.models import PaperGame
from decks.paper.recording import no_such_game
from decks.paper.sides import ShownSide, shown_side
from decks.viewers import Viewer, viewer_of


def all_games() -> QuerySet[PaperGame]:
    return PaperGame.objects.select_related("owner").prefetch_related("sides__deck", "card_notes")


def own_games(viewer: Viewer) -> QuerySet[PaperGame]:
    return all_games().filter(viewer.owns)


def of_requested_game(games: QuerySet[PaperGame], request: HttpRequest) -> QuerySet[PaperGame]:
    require_lab(request)
    return games.filter(catalog=request.GET.get("game") or DEFAULT_GAME)


def find_game(request: HttpRequest, pk: UUID) -> PaperGame:
    """Return a game that the caller may read, and so may also remove."""
    games = all_games() if is_designer(request.user) else own_games(viewer_of(request))
    if game := games.filter(pk=pk).first():
        note_game(request, game.catalog_id)
        return game
    raise no_such_game(pk)


@dataclass(frozen=True)
class GameRecord:
    """A game as one viewer reads it."""

    game: PaperGame
    viewer: Viewer

    @cached_property
    def sides(self) -> list[ShownSide]:
        return [shown_side(side, self.viewer) for side in self.game.sides.all()]

    @property
    def is_own(self) -> bool:
        return self.game.is_owned_by(self.viewer)

    @property
    def release_query(self) -> str:
        """Return the query string for its links: its own release, unless that is a closed draft."""
        game, release = self.game.catalog_id, self.game.release
        return game_query(game) if is_closed_draft(game, release) else release_query(game, release)

    @property
    def title(self) -> str:
        return " against ".join(self._names)

    @property
    def result(self) -> str:
        game = self.game
        if game.winner is None:
            words = "A draw" if game.route == DRAW else "Not finished"
        else:
            words = f"{self._name_of(game.winner)} won"
            words += f" by {wins_in(game.catalog_id)[game.route]}" if game.route else ""
        return words + (f", on turn {game.turns}" if game.turns else "")

    @property
    def went_first(self) -> str:
        return "" if self.game.first is None else self._name_of(self.game.first)

    @property
    def _names(self) -> list[str]:
        return [side.name for side in self.sides]

    def _name_of(self, place: int) -> str:
        if self._names[0] != self._names[1]:
            return self._names[place]
        return ("The recorder's deck", "The opponent's deck")[place]
