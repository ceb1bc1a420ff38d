"""Reads a designer's request: its game and its author."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from cards.plugins.registry import find_game
from cards.web.addresses import game_query


def game_of(request: HttpRequest) -> str:
    return find_game(request.GET.get("game")).slug


def author_of(request: HttpRequest) -> Any:
    """Return the signed-in user, untyped because `cards` may not import that model."""
    return request.user


def design_url(request: HttpRequest, name: str, *arguments: str) -> str:
    return reverse(name, args=arguments) + game_query(game_of(request))
