"""The decks that a request names for a simulation."""

from django.http import HttpRequest

from cards.plugins.registry import find_game
from decks.lab.interface import LABS


def require_lab(request: HttpRequest) -> None:
    """Before any deck is looked for, so that a game without an engine says so."""
    LABS.of(find_game(request.GET.get("game")))
