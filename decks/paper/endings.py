"""Lists the ways in which a paper game can end. The ways to win are each game's own."""

from cards.plugins.registry import GAMES, find_game
from decks.lab.core.interface import LABS

DRAW, UNFINISHED = "draw", "unfinished"


def wins_in(game: str) -> dict[str, str]:
    """Return a game's ways to win, each with its label."""
    return {**LABS.of(find_game(game)).routes, "concession": "Concession"}


def endings_of_all_games() -> list[str]:
    routes = (route for slug, game in GAMES.items() if LABS.find(game) for route in wins_in(slug))
    return [*dict.fromkeys(routes), DRAW, UNFINISHED]
