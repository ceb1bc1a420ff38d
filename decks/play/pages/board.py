"""Renders the table or the replay viewer on its game's own board."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.plugins.registry import find_game
from cards.pools.draft_access import may_read_draft
from cards.web.visited_game import note_game
from decks.play.interface import SCENARIOS


def render_board(
    request: HttpRequest, template: str, game: str, context: dict[str, Any]
) -> HttpResponse:
    note_game(request, game)
    board = {
        "board": f"games/{game}/table.html",
        "game_script": f"play/{game}/game.js",
        "has_draft": may_read_draft(game),
        "has_scenarios": bool(SCENARIOS.find(find_game(game))),
    }
    return render(request, template, context | board)
