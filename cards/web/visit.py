"""Finds the game that a request is about, and the author of a designer's request."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from cards.plugins.game import Game
from cards.plugins.registry import DEFAULT_GAME, GAMES, find_game
from cards.web.addresses import game_query

_KEY = "animalia.game"


def note_game(request: HttpRequest, slug: str) -> None:
    """Set the game of a page whose deck, report or table decides it, whatever its address says."""
    request.META[_KEY] = slug


def game_visited(request: HttpRequest) -> Game:
    slug = request.META.get(_KEY) or request.GET.get("game") or DEFAULT_GAME
    return GAMES.get(slug, GAMES[DEFAULT_GAME])


def game_of(request: HttpRequest) -> str:
    return find_game(request.GET.get("game")).slug


def author_of(request: HttpRequest) -> Any:
    """Return the signed-in user, untyped because `cards` may not import that model."""
    return request.user


def design_url(request: HttpRequest, name: str, *arguments: str) -> str:
    return reverse(name, args=arguments) + game_query(game_of(request))
