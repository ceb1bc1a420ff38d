"""With both seats on one screen, a hand is sent only once its player has said they are there."""

from django.http import HttpRequest

from cards.plugins.registry import find_game
from decks.play.interface import TABLES
from decks.play.playing import Json
from decks.play.replays import without_hands
from engine.table.sitting import HUMAN


def seats_present(request: HttpRequest) -> list[int]:
    """`seated` in the query is the seat whose player is at the screen."""
    return [seat for seat in (0, 1) if request.GET.get("seated") == str(seat)]


def for_screen(request: HttpRequest, table: Json) -> Json:
    view = table["view"]
    is_seated = view["seat"] in seats_present(request)
    if table["opponent"] != HUMAN or table["pending"] is None or is_seated:
        return table
    view = without_hands(view)
    in_sight = {card["slug"] for card in TABLES.of(find_game(table["game"])).cards_in(view)}
    cards = {slug: card for slug, card in table["cards"].items() if slug in in_sight}
    return table | {"covered": True, "view": view, "cards": cards, "log": [], "pending": None}
