"""What the designers' views all ask of a request."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest
from django.urls import reverse

from cards.games import DEFAULT_GAME, find_game


def game_of(request: HttpRequest) -> str:
    return find_game(request.GET.get("game")).slug


def author_of(request: HttpRequest) -> Any:
    """The signed-in user, whose model `cards` may not import."""
    return request.user


def design_url(request: HttpRequest, name: str, *arguments: str) -> str:
    game = game_of(request)
    query = "" if game == DEFAULT_GAME else f"?{urlencode({'game': game})}"
    return reverse(name, args=arguments) + query
