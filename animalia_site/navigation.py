"""What every page's header and footer need."""

from urllib.parse import urlencode

from django.http import HttpRequest

from cards.plugins.game import Game
from cards.plugins.registry import CARD_PLUGINS, DEFAULT_GAME, GAMES
from cards.web.visit import game_visited
from decks.plugins import DECK_PLUGINS


def navigation(request: HttpRequest) -> dict[str, object]:
    """Return the context for every page's header and footer.

    `scope` is "" or a query string that keeps the chosen game and release on a link.
    """
    game, release = game_visited(request), request.GET.get("release", "")
    section, is_read = request.path.split("/")[1], request.method == "GET"
    return game_navigation(game) | {
        "scope": _query(game, release),
        "section": section,
        # An account page may be a one-time link, and the answer to a form has no address.
        "way_back": request.get_full_path() if is_read and section != "accounts" else "",
    }


def game_navigation(game: Game) -> dict[str, object]:
    return {
        "site_game": game,
        "is_default_game": game.slug == DEFAULT_GAME,
        "offers": _sections(game),
        "scope": _query(game),
        "game_scope": _query(game),
        "other_games": [(other, _query(other)) for other in GAMES.values() if other is not game],
    }


def _sections(game: Game) -> dict[str, bool]:
    """Say which sections of the site the game has, and so are linked."""
    cards, decks = CARD_PLUGINS[game.slug], DECK_PLUGINS.get(game.slug)
    features = {
        "decks": decks,
        "lab": decks and decks.lab,
        "play": decks and decks.table,
        "print": decks and decks.printing,
        "editor": cards.editor,
        "files": cards.files,
        "glossary": cards.glossary,
        "rules": cards.reference,
    }
    offered = {name: feature is not None for name, feature in features.items()}
    return offered | {"food_web": game.slug == DEFAULT_GAME}


def _query(game: Game, release: str = "") -> str:
    chosen = {"game": "" if game.slug == DEFAULT_GAME else game.slug, "release": release}
    query = urlencode({key: value for key, value in chosen.items() if value})
    return f"?{query}" if query else ""
