"""What every page's header and footer need."""

from urllib.parse import urlencode

from django.http import HttpRequest

from cards.games import DEFAULT_GAME, GAMES
from cards.games.base import Game
from cards.games.parts import Part
from cards.games.visiting import game_visited

# A section of the site is linked for the games that have its part.
_SECTIONS: dict[str, Part[object]] = {
    "decks": Part("decks.games", "construction"),
    "lab": Part("decks.games", "lab"),
    "play": Part("decks.games", "table"),
    "print": Part("decks.games", "printing"),
    "editor": Part("cards.games", "editor"),
    "files": Part("cards.games", "files"),
    "glossary": Part("cards.games", "glossary"),
    "rules": Part("cards.games", "reference"),
}


def navigation(request: HttpRequest) -> dict[str, object]:
    """`scope` is "" or a query string that keeps the chosen game and release on a link."""
    game, release = game_visited(request), request.GET.get("release", "")
    section, is_read = request.path.split("/")[1], request.method == "GET"
    return game_navigation(game) | {
        "scope": _query(game, release),
        "section": section,
        # An account page may be a one-time link, and the answer to a form has no address.
        "way_back": request.get_full_path() if is_read and section != "accounts" else "",
    }


def game_navigation(game: Game) -> dict[str, object]:
    offers = {name: part.find(game) is not None for name, part in _SECTIONS.items()}
    return {
        "site_game": game,
        "is_default_game": game.slug == DEFAULT_GAME,
        "offers": offers | {"food_web": game.slug == DEFAULT_GAME},
        "scope": _query(game),
        "game_scope": _query(game),
        "other_games": [(other, _query(other)) for other in GAMES.values() if other is not game],
    }


def _query(game: Game, release: str = "") -> str:
    chosen = {"game": "" if game.slug == DEFAULT_GAME else game.slug, "release": release}
    query = urlencode({key: value for key, value in chosen.items() if value})
    return f"?{query}" if query else ""
