"""Finds the game that a page is about, for its header and its links."""

from django.http import HttpRequest

from cards.plugins.game import Game
from cards.plugins.registry import DEFAULT_GAME, GAMES

_KEY = "animalia.game"


def note_game(request: HttpRequest, slug: str) -> None:
    """Set the game of a page whose deck, report or table decides it, whatever its address says."""
    request.META[_KEY] = slug


def game_visited(request: HttpRequest) -> Game:
    slug = request.META.get(_KEY) or request.GET.get("game") or DEFAULT_GAME
    return GAMES.get(slug, GAMES[DEFAULT_GAME])
