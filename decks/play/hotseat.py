"""Hides the hands when two players share one screen, until the right one says they are there."""

from django.http import HttpRequest

from cards.plugins.registry import find_game
from decks.play.interface import TABLES
from decks.play.replays import without_hands
from decks.play.responses import TableState
from engine.table.session import HUMAN


def seats_present(request: HttpRequest) -> list[int]:
    """Return the seat whose player is at the screen, which a page sends as `?seated=`, if any."""
    return [seat for seat in (0, 1) if request.GET.get("seated") == str(seat)]


def cover_hands(table: TableState, present: list[int]) -> TableState:
    """Take the hand, log and decision out of a game with both seats, if their player is absent."""
    view = table["view"]
    if table["opponent"] != HUMAN or table["pending"] is None or view["seat"] in present:
        return table
    view = without_hands(view)
    shown = {card["slug"] for card in TABLES.of(find_game(table["game"])).cards_in(view)}
    cards = {slug: card for slug, card in table["cards"].items() if slug in shown}
    return table | {"covered": True, "view": view, "cards": cards, "log": [], "pending": None}
