"""The decks that a request names for a simulation."""

from django.http import HttpRequest

from cards.plugins.registry import find_game
from decks.lab.interface import LABS


def require_lab(request: HttpRequest) -> None:
    """Refuse a game that has no lab.

    Call it before looking for decks, whose errors would hide that.
    """
    LABS.of(find_game(request.GET.get("game")))
