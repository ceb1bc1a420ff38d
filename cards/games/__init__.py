"""The games that the catalog holds. What differs between them sits in one package each."""

from cards.games.animalia.catalog import ANIMALIA
from cards.games.base import Game
from cards.games.boss.catalog import BOSS
from cards.games.oceans.catalog import OCEANS
from engine.errors import NotFoundError

DEFAULT_GAME = ANIMALIA.slug
_ALL: list[Game] = [ANIMALIA, BOSS, OCEANS]
GAMES = {game.slug: game for game in _ALL}


def find_game(slug: str | None) -> Game:
    if game := GAMES.get(slug or DEFAULT_GAME):
        return game
    message = f"There is no game “{slug}”. Choose from: {', '.join(GAMES)}."
    raise NotFoundError("unknown_game", message, choices=list(GAMES))
