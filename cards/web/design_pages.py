"""What the designers' views all ask of a request."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from cards.plugins.registry import find_game
from cards.web.addresses import game_query


def game_of(request: HttpRequest) -> str:
    return find_game(request.GET.get("game")).slug


def author_of(request: HttpRequest) -> Any:
    """The signed-in user, whose model `cards` may not import."""
    return request.user


def design_url(request: HttpRequest, name: str, *arguments: str) -> str:
    return reverse(name, args=arguments) + game_query(game_of(request))
